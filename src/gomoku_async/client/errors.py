from typing import Any


class GomokuError(Exception):
    """`code` is stable and meant for programs; `detail` is a sentence for people."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(f"{code}: {detail}")
        self.code = code
        self.detail = detail


class ApiError(GomokuError):
    """The server said no. `problem` is its whole answer, with extras such as `foul`."""

    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        super().__init__(problem["code"], problem["detail"])
        self.status = status
        self.problem = problem


class Unreachable(GomokuError):
    """No answer came from a Gomoku server, so a write may or may not have happened."""

    def __init__(self, detail: str) -> None:
        super().__init__("unreachable", detail)
