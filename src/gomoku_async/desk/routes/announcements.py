"""What an organiser writes to all entrants."""

from litestar import delete, get, post
from litestar.params import FromPath, JSONBody

from gomoku_async.desk.service import announcements
from gomoku_async.desk.views import AnnouncementView, announcement_view
from gomoku_async.notifications.announcing import NewAnnouncement
from gomoku_async.platform.http import paging
from gomoku_async.platform.http.paging import USUAL_LIMIT, Cursor, Limit, Page, read_mark, write_mark
from gomoku_async.platform.http.request import ApiRequest, KeyHeader
from gomoku_async.tournaments.routes import TOURNAMENT

_ALL = TOURNAMENT + "/announcements"


@post(_ALL, rate="talk", example={"text": "The final is on Sunday."})
async def announce_to_entrants(
    request: ApiRequest, tournament_id: FromPath[str], data: JSONBody[NewAnnouncement], key: KeyHeader = None
) -> AnnouncementView:
    """Send a text to every entrant who has not left, on each of their channels."""
    made = await announcements.announce(
        request.services, tournament_id, request.player_id, data.text, request.idempotency(key, data)
    )
    return announcement_view(*made)


@get(_ALL)
async def list_tournament_announcements(
    request: ApiRequest, tournament_id: FromPath[str], limit: Limit = USUAL_LIMIT, cursor: Cursor = None
) -> Page[AnnouncementView]:
    """For the entrants and the organisers, latest first."""
    before = None if cursor is None else read_mark(cursor)
    found, authors = await announcements.of_tournament(
        request.services, tournament_id, request.player_id, before, limit + 1
    )
    return paging.page_of(
        found,
        limit,
        lambda each: write_mark((each.at, each.id)),
        lambda each: announcement_view(each, authors[each.author_id]),
    )


@delete(_ALL + "/{announcement_id:str}")
async def remove_tournament_announcement(
    request: ApiRequest, tournament_id: FromPath[str], announcement_id: FromPath[str]
) -> None:
    """Take an announcement off the tournament's page. Its notifications are not recalled."""
    await announcements.remove(request.services, tournament_id, request.player_id, announcement_id)


ROUTES = [announce_to_entrants, list_tournament_announcements, remove_tournament_announcement]
