from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from gomoku_async.api.match_shapes import MatchView


class WebhookEvent(Struct):
    type: str
    timestamp: Annotated[datetime, Meta(description="When the event happened.")]
    data: Annotated[MatchView | None, Meta(description="The match as it stands when sent. Null in a test.")]
