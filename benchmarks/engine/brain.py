"""`gomoku brain` for measuring: python -m benchmarks.engine.brain --help"""

import sys
from pathlib import Path
from unittest.mock import patch

import click

from benchmarks.engine.clock import on_processor_time
from gomoku_async.engine import searcher, workbench
from gomoku_async.engine.gomocup.brain import Brain


@click.command()
@click.option("--weights", type=click.Path(exists=True, path_type=Path), default=searcher.WEIGHTS)
@on_processor_time
def main(weights):
    """Plays at full strength. Its clock is processor time, so a busy machine doesn't shorten its searches."""
    with patch.object(workbench, "searcher", return_value=searcher.Searcher(weights)):
        for answer in Brain().converse(sys.stdin):
            click.echo(answer)


if __name__ == "__main__":
    main()
