"""What an organiser writes to all members."""

from litestar import delete, get, post
from litestar.params import FromPath, JSONBody

from gomoku_async.clubs.routes import CLUB
from gomoku_async.clubs.service import announcements
from gomoku_async.clubs.views import ClubAnnouncement, announcement_view
from gomoku_async.notifications.announcing import NewAnnouncement
from gomoku_async.platform.http import paging
from gomoku_async.platform.http.paging import USUAL_LIMIT, Cursor, Limit, Page, read_mark, write_mark
from gomoku_async.platform.http.request import ApiRequest, KeyHeader

_ALL = CLUB + "/announcements"


@post(_ALL, rate="talk", example={"text": "The spring league starts on Monday."})
async def announce_to_members(
    request: ApiRequest, club_id: FromPath[str], data: JSONBody[NewAnnouncement], key: KeyHeader = None
) -> ClubAnnouncement:
    """Send a text to every member on each of their channels, and to the club's chats."""
    made = await announcements.announce(
        request.services, club_id, request.player_id, data.text, request.idempotency(key, data)
    )
    return announcement_view(*made)


@get(_ALL)
async def list_club_announcements(
    request: ApiRequest, club_id: FromPath[str], limit: Limit = USUAL_LIMIT, cursor: Cursor = None
) -> Page[ClubAnnouncement]:
    """For its members, latest first."""
    before = None if cursor is None else read_mark(cursor)
    found, named = await announcements.of_club(
        request.services, club_id, request.player_id, before, limit + 1
    )
    return paging.page_of(
        found,
        limit,
        lambda each: write_mark((each.at, each.id)),
        lambda each: announcement_view(each, named[each.author_id]),
    )


@delete(_ALL + "/{announcement_id:str}")
async def remove_club_announcement(
    request: ApiRequest, club_id: FromPath[str], announcement_id: FromPath[str]
) -> None:
    """Take an announcement off the club's page. What was sent is not recalled."""
    await announcements.remove(request.services, club_id, request.player_id, announcement_id)


ROUTES = [announce_to_members, list_club_announcements, remove_club_announcement]
