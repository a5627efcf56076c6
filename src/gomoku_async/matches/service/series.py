"""From any game of a run of rematches: finding the current game, listing them all, and ending a series."""

from gomoku_async.matches.models import MatchSnapshot
from gomoku_async.matches.queries import matches
from gomoku_async.matches.service import changes, rematches
from gomoku_async.platform.context import Services
from gomoku_async.play import series
from gomoku_async.play.change import Change


async def current_game(services: Services, match_id: str, player_id: str | None) -> MatchSnapshot:
    snapshot = (await changes.current(services, match_id)).require_visible_to(player_id)
    # Loading a game applies its deadline, which may begin one more.
    while player_id and snapshot.match.rematch:
        async with services.database.reading() as db:
            latest = await rematches.current_id(db, snapshot.match, player_id)
        if latest == snapshot.match.id:
            break
        snapshot = await changes.current(services, latest)
    return snapshot


async def game_ids(services: Services, match_id: str, player_id: str) -> list[str]:
    """Oldest first."""
    snapshot = await changes.current(services, match_id)
    snapshot.require_seat(player_id)
    async with services.database.reading() as db:
        return await rematches.games_of(db, snapshot.match, player_id)


async def load_games(services: Services, match_ids: list[str]) -> list[MatchSnapshot]:
    async with services.database.reading() as db:
        loaded = await matches.load_many(db, match_ids)
    return await changes.all_current(services, loaded)


async def end(services: Services, match_id: str, player_id: str) -> MatchSnapshot:
    def decide(snapshot: MatchSnapshot) -> Change:
        snapshot.require_seat(player_id)
        return series.end(snapshot.match)

    # The game may have ended while the player decided, and then it is the next one that must be the last.
    tried = None
    while True:
        game_id = (await current_game(services, match_id, player_id)).match.id
        last = await changes.change_match(services, game_id, player_id, decide)
        # The same game comes twice to a player who has no seat in the next.
        if not last.match.series_goes_on or game_id == tried:
            return last
        tried = match_id = game_id
