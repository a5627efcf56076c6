"""Which games of a record a player has already, and what the record adds to them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from msgspec.structs import replace

from gomoku_async.records.dates import write_date
from gomoku_async.records.game import Game
from gomoku_async.records.notes import Note
from gomoku_async.records.reading import ReadGame
from gomoku_async.records.results import result_in_words
from gomoku_async.rules import FREE, Phrase, Rule


@dataclass(frozen=True, slots=True)
class KeptGame:
    match_id: str
    game: Game
    # Release 1.0 misread some names, and left others empty.
    is_from_first_release: bool


_Key = Callable[[Game], Hashable]

# From the closest likeness to the loosest: what is compared, and which kept games may be taken.
_LIKENESSES: tuple[tuple[_Key, Callable[[Game], bool]], ...] = (
    (lambda game: (write_date(game.played_at), game.outcome), lambda kept: True),
    (lambda game: write_date(game.played_at), lambda kept: kept.played_at is not None),
    (lambda game: game.outcome, lambda kept: kept.played_at is None),
    (lambda game: None, lambda kept: kept.played_at is None),
)


def recognise(games: Sequence[ReadGame], kept: Iterable[KeptGame]) -> list[KeptGame | None]:
    """The kept game, if any, that each one is: the same moves and names, and no other date.

    A kept game is taken once, so a record that has a game twice keeps it twice."""
    found: list[KeptGame | None] = [None] * len(games)
    plays = {_play(each.game) for each in games}
    free = {each.match_id: each for each in kept if _play(each.game) in plays}

    def pair(key: _Key, candidates: Iterable[KeptGame], numbers: Iterable[int], misread: bool) -> None:
        waiting = defaultdict(list)
        for each in reversed(list(candidates)):
            waiting[_play(each.game), (each.game.black, each.game.white), key(each.game)].append(each)
        for number in (number for number in numbers if waiting and found[number] is None):
            game = games[number].game
            names = _former_names(games[number]) if misread else [(game.black, game.white)]
            if alike := next(
                filter(None, (waiting.get((_play(game), two, key(game))) for two in names)), None
            ):
                found[number] = free.pop(alike.pop().match_id)

    everyone = range(len(games))
    for misread, (key, may_be_taken) in product((False, True), _LIKENESSES):
        candidates = (each for each in free.values() if each.is_from_first_release or not misread)
        pair(key, (each for each in candidates if may_be_taken(each.game)), everyone, misread)
    undated = [number for number in everyone if games[number].game.played_at is None]
    pair(lambda game: game.outcome, free.values(), undated, misread=False)
    pair(lambda game: None, free.values(), undated, misread=False)
    return found


def corrected(kept: Game, read: Game) -> tuple[Game, list[Note]]:
    """The record wins where it says something, and erases nothing where it is silent."""
    kept_answers = kept.opening_answers if read.opening in (FREE, kept.opening) else ()
    game = replace(
        read,
        outcome=read.outcome or kept.outcome,
        played_at=kept.played_at or read.played_at,
        opening=kept.opening if read.opening == FREE else read.opening,
        opening_stones=read.opening_stones or kept.opening_stones,
        opening_answers=read.opening_answers or kept_answers,
    )
    if kept.outcome is None or read.outcome == kept.outcome:
        return game, []
    before = result_in_words(kept.outcome)
    if read.outcome is None:
        return game, [Note("result", Phrase("reading.result_kept", result=before))]
    return game, [
        Note("result", Phrase("reading.result_changed", before=before, after=result_in_words(read.outcome)))
    ]


def _play(game: Game) -> Hashable:
    # Release 1.0 read Gomocup's rule 8 as caro.
    return Rule.CARO if game.rule.is_caro else game.rule, game.size, game.moves


def _former_names(read: ReadGame) -> list[tuple[str, str]]:
    black, white = read.former_names
    return [(black, white), ("", white), (black, ""), ("", "")]
