"""What all the tables of one simulation share."""

import time
from collections import Counter
from dataclasses import dataclass, field

from gomoku_async.simulator.answers import Match, Tournament
from gomoku_async.simulator.checks.checker import SECONDS_TO_TELL
from gomoku_async.simulator.history import History, Sighting, fingerprint
from gomoku_async.simulator.push_service import PushService


@dataclass
class Run:
    history: History
    push_service: PushService
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def is_ending(self) -> bool:
        return bool(self.history.recovered_at)

    def is_too_late_to_tell(self, since: float) -> bool:
        return self.is_ending and time.time() > max(since, self.history.recovered_at) + SECONDS_TO_TELL

    def saw(self, match: Match) -> None:
        self.history.of(match.id).sightings.add(Sighting(match.turn, fingerprint(match.cells), match.outcome))

    def saw_rounds(self, tournament: Tournament) -> None:
        seen = ((round_.number, pair.pairing) for round_ in tournament.rounds for pair in round_.pairings)
        self.history.tournaments[tournament.id].sightings.update(seen)
