"""The previous release's own code, taken from this repository's history."""

import subprocess
import sys

from tests.support.programs import ROOT

COMMIT = "268d4a6"
GOMOKU = sys.executable, "-c", "from gomoku_async.cli import main; main()"
MISSING = f"This copy has no commit {COMMIT}: clone the repository with its history"


def is_in_history():
    return not subprocess.run(["git", "cat-file", "-e", f"{COMMIT}^{{commit}}"], cwd=ROOT).returncode


def unpack(folder):
    """Returns the variables under which `GOMOKU` is that release's command."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return {"PYTHONPATH": f"{folder / 'src'}:{folder}"}
