import asyncio
import time

_PATIENCE = 60
_PAUSE = 0.02


def wait_until(condition, what="the condition", timeout=_PATIENCE):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {timeout} s for {what}"
        time.sleep(_PAUSE)
    return value


async def eventually(condition, what="the condition", timeout=_PATIENCE):
    """`wait_until` for tests whose event loop must keep running."""
    return await asyncio.to_thread(wait_until, condition, what, timeout)
