"""Plays each level against the one below: python -m benchmarks.engine.levels --help"""

import time
from itertools import cycle, islice, pairwise
from statistics import fmean

import click

from benchmarks.engine.clock import on_processor_time
from benchmarks.engine.tally import Tally
from gomoku_async.engine import choose_move
from gomoku_async.play.terms import Level
from gomoku_async.rules import Color, Position, Rule


def play(position, levels, seed, seconds):
    while not position.ending:
        level, started = levels[position.to_move], time.process_time()
        position = position.play(choose_move(position, level, seed))
        seconds.setdefault(level, []).append(time.process_time() - started)
    return position.ending.winner


@click.command()
@click.argument("levels", nargs=-1, type=click.Choice([level.value for level in Level][1:]))
@click.option("--openings", type=click.File(encoding="utf-8-sig"), help="Default: the empty board.")
@click.option("--pairs", default=24, show_default=True, help="Games with each colour.")
@click.option("--rule", type=click.Choice([rule.value for rule in Rule]), default="freestyle")
@on_processor_time
def main(levels, openings, pairs, rule):
    """Measures LEVELS, or all of them."""
    empty = Position.start(Rule(rule), 15)
    starts = [empty.play_all(line.split()) for line in openings or [] if line.strip()] or [empty]
    choose_move(empty.play("h8"), Level.MEDIUM, 0)
    for weaker, stronger in pairwise(Level):
        if levels and stronger not in levels:
            continue
        tally, seconds = Tally(), {}
        for seed, start in enumerate(islice(cycle(starts), pairs)):
            for color in Color:
                winner = play(start, {color: stronger, color.other: weaker}, seed, seconds)
                tally.add(winner, color)
        mean, most = 1000 * fmean(seconds[stronger]), 1000 * max(seconds[stronger])
        click.echo(f"{stronger} against {weaker}: {tally}; {mean:.0f} ms of CPU a move, {most:.0f} at most")


if __name__ == "__main__":
    main()
