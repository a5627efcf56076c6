"""Who may become a player on an invite-only server."""

import re
from datetime import timedelta

from gomoku_async.rules import Refusal
from gomoku_async.service.context import Services
from gomoku_async.store import matches

WELCOME_LIFE = timedelta(days=7)

_LINK = re.compile(r"/(m|t|welcome)/(\w{1,64})/?(?:\?[^#]*)?#invite=(\w+)", re.ASCII)


def welcome_path(services: Services) -> str:
    """The operator's link, which lets the first members in. It carries its own expiry."""
    until = str(int((services.now() + WELCOME_LIFE).timestamp()))
    return f"/welcome/{until}#invite={services.keys.invite(_subject('welcome', until))}"


async def require_an_invite(services: Services, link: str | None) -> None:
    if not services.settings.invite_only:
        return
    if link is None:
        raise Refusal(
            "invalid_invite", "This server is by invitation. Ask a member to send you a link to a match."
        )
    form = _LINK.search(link)
    if form is None or not services.keys.is_invite(_subject(form[1], form[2]), form[3]):
        raise Refusal(
            "invalid_invite", "This invite isn't valid. It takes the whole link, with its #invite= part."
        )
    if not await _is_open(services, form[1], form[2]):
        raise Refusal("invalid_invite", "This invite has been used or has run out. Ask for a new one.")


def _subject(kind: str, name: str) -> str:
    return f"welcome/{name}" if kind == "welcome" else name


async def _is_open(services: Services, kind: str, name: str) -> bool:
    if kind == "welcome":
        return services.now().timestamp() < int(name)
    async with services.database.reading() as db:
        stored = await matches.load(db, name)
        return stored is not None and bool(stored.match.open_seats)
