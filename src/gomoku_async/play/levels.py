from enum import StrEnum


class Level(StrEnum):
    """How well the computer plays, weakest first."""

    BEGINNER = "beginner"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    MASTER = "master"


# These need no compiled search.
PLAIN_LEVELS = (Level.BEGINNER, Level.EASY)
