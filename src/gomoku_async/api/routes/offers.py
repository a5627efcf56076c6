from litestar import post
from litestar.params import FromPath, JSONBody

from gomoku_async.api.bodies import Body
from gomoku_async.api.call import Call
from gomoku_async.api.match_shapes import MatchView
from gomoku_async.play.match import OfferKind
from gomoku_async.service import acts

_OFFER = "/matches/{match_id:str}/offers/{offer_id:str}"


class NewOffer(Body):
    kind: OfferKind


@post(
    "/matches/{match_id:str}/offers",
    status_code=200,
    refuses=["not_seated", "match_over", "not_allowed"],
    example={"kind": "draw"},
)
async def make_offer(request: Call, match_id: FromPath[str], data: JSONBody[NewOffer]) -> MatchView:
    """Offer a draw or a rematch, or ask for a takeback. Two crossing draws or rematches are an agreement."""
    return request.view(
        await acts.perform(request.services, match_id, request.player_id, acts.offering(data.kind))
    )


@post(f"{_OFFER}/accept", status_code=200, refuses=["not_seated", "offer_gone"])
async def accept_offer(request: Call, match_id: FromPath[str], offer_id: FromPath[str]) -> MatchView:
    """Accept an offer. A rematch's id appears in `rematch`."""
    return request.view(
        await acts.perform(request.services, match_id, request.player_id, acts.accepting(offer_id))
    )


@post(f"{_OFFER}/decline", status_code=200, refuses=["not_seated", "offer_gone"])
async def decline_offer(request: Call, match_id: FromPath[str], offer_id: FromPath[str]) -> MatchView:
    """Decline an offer, or withdraw one's own."""
    return request.view(
        await acts.perform(request.services, match_id, request.player_id, acts.declining(offer_id))
    )


ROUTES = [make_offer, accept_offer, decline_offer]
