"""Standings as CSV."""

import csv
import io
import re
from collections.abc import Mapping

from gomoku_async.tournaments.standings import standings
from gomoku_async.tournaments.tournament import Tournament

_COLUMNS = ["rank", "name", "points", "sonneborn_berger", "wins", "draws", "losses", "seed", "exit"]
_FORMULA = "[=+@＝＋＠－-]"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# Where a spreadsheet would begin to read a formula, a number, a date or a truth value. Many countries'
# spreadsheets start a new cell after a semicolon.
_NEEDS_AN_APOSTROPHE = re.compile(
    rf"^(?={_FORMULA}|[\d.,($€£#']|{_MONTH}\W*\d|(?:true|false)$)|(?<=;)(?=[ \"]*{_FORMULA})", re.IGNORECASE
)


def standings_csv(tournament: Tournament, names: Mapping[str, str]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for each in standings(tournament):
        entrant = tournament.entrants[each.seed]
        name = _NEEDS_AN_APOSTROPHE.sub("'", names[entrant.player_id])
        scores = ["" if score is None else f"{score:g}" for score in (each.points, each.sonneborn_berger)]
        seed = each.seed + 1 if tournament.started_at else ""
        writer.writerow([each.rank, name, *scores, each.wins, each.draws, each.losses, seed, entrant.exit])
    # Without the byte order mark Excel garbles every name that isn't ASCII.
    return text.getvalue().encode("utf-8-sig")
