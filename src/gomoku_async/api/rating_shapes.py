from typing import Annotated

from msgspec import Meta, Struct

from gomoku_async.play.glicko import Rating


class RatingView(Struct):
    rating: float
    deviation: float
    provisional: Annotated[bool, Meta(description="The deviation is 110 or more.")]


def rating_fields(rating: Rating) -> tuple[float, float, bool]:
    return round(rating.rating, 2), round(rating.deviation, 2), rating.is_provisional
