import os
import threading

import structlog

_SECONDS_TO_STOP = 9


def limit_shutdown(seconds: float = _SECONDS_TO_STOP) -> None:
    """A database that has gone silent would hold up a clean stop, and leaving without one loses nothing."""

    def give_up() -> None:
        structlog.get_logger().warning("stopped without finishing the clean-up")
        os._exit(0)

    timer = threading.Timer(seconds, give_up)
    timer.daemon = True
    timer.start()
