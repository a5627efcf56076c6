import gc
import weakref
from types import SimpleNamespace

import pytest

from gomoku_async.app.garbage import CLOSED_SOCKETS_PER_COLLECTION, CROWD, Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def usual_thresholds():
    thresholds = gc.get_threshold()
    yield
    gc.set_threshold(*thresholds)


def test_in_a_crowd_old_garbage_waits_until_many_sockets_have_closed():
    hub = SimpleNamespace(open_sockets=CROWD + 1, closed_sockets=0)
    collector = Collector(hub)
    for _ in range(2):
        cycle = Cycle()
        old, young = weakref.ref(cycle), weakref.ref(Cycle())
        collector.tick()
        del cycle
        hub.closed_sockets += CLOSED_SOCKETS_PER_COLLECTION - 3
        collector.tick()
        assert (old() is None, young() is None) == (False, True)

        collector.tick()
        assert old() is None
