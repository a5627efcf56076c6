"""Sets the engine positions that the side to move wins: python -m benchmarks.engine.wins --help"""

import json
import time
from collections import Counter

import click

from benchmarks.engine.clock import on_processor_time
from gomoku_async.engine.limits import Limits
from gomoku_async.engine.scores import DECIDED
from gomoku_async.engine.workbench import searcher_at
from gomoku_async.rules import Position, Rule

_CHECK = Limits(nodes=20_000_000)


def verdict(case, position, point):
    """A move that the file doesn't list counts only if the sound solver proves that it wins too."""
    if str(point) in (case["best"], *case.get("vcf_first_moves", [])):
        return "listed"
    following = position.play(str(point))
    searcher = searcher_at(following, _CHECK.nodes)
    # The solver tries the search's winning moves first.
    believed = searcher.think(following.to_move, Limits(nodes=3_000_000, wants_score=True)).score < -DECIDED
    if searcher.prove(following.to_move, position.to_move, _CHECK):
        return "proved"
    return "unproved" if believed else "missed"


@click.command()
@click.argument("positions", type=click.File(encoding="utf-8-sig"))
@click.option("--seconds", default=1.0, show_default=True, help="Of processor time, for a position.")
@on_processor_time
def main(positions, seconds):
    """Each line of POSITIONS is JSON with `kind`, `moves` and `best`, in freestyle on 15×15."""
    verdicts, spans, limits = Counter(), [], Limits(seconds=seconds)
    for case in map(json.loads, filter(str.strip, positions)):
        position = Position.start(Rule.FREESTYLE, 15).play_all(case["moves"])
        searcher, started = searcher_at(position, limits.nodes), time.process_time()
        point = searcher.think(position.to_move, limits).point
        spans.append(time.process_time() - started)
        verdicts[case["kind"], verdict(case, position, point)] += 1
    for (kind, outcome), count in sorted(verdicts.items()):
        click.echo(f"{kind}: {count} {outcome}")
    click.echo(f"{1000 * sum(spans) / len(spans):.0f} ms of CPU a position, {1000 * max(spans):.0f} at most")


if __name__ == "__main__":
    main()
