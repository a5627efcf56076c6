import os

import pytest

# Read when Numba is first imported, here and in every server that the tests start.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")


@pytest.fixture
def searcher():
    from gomoku_async.engine import workbench

    found = workbench.searcher()
    found.forget()
    return found
