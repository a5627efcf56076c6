"""When a failed job runs again. None parks it, with its error, for the operator to see."""

import random

_FAULTS_BEFORE_PARKING = 8
# A quick retry for the first ten minutes, since most outages are short. Then a slow one for a day.
_QUICK_ATTEMPTS, _LONGEST_QUICK_WAIT = 30, 30
MOST_ATTEMPTS, _SLOW_WAIT = 150, 15 * 60


def after_passing_trouble(attempts: int, asked_for: float | None = None) -> float | None:
    if attempts >= MOST_ATTEMPTS:
        return None
    wait = min(2 ** (attempts - 1), _LONGEST_QUICK_WAIT) if attempts <= _QUICK_ATTEMPTS else _SLOW_WAIT
    return asked_for or wait * random.uniform(0.6, 1)


def after_a_fault(attempts: int) -> float | None:
    return None if attempts >= _FAULTS_BEFORE_PARKING else after_passing_trouble(attempts)
