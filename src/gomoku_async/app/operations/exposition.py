"""The service's figures in Prometheus's text format."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from itertools import accumulate

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.utils import floatToGoString

from gomoku_async.app.queries import ServiceStatus
from gomoku_async.platform.metrics import BOUNDS, Counted, Total

# Shown as 0 before they first happen, since `rate` can't see the step to a series' first value.
_STATUSES = ("2xx", "3xx", "4xx", "5xx")
_PUSH_RESULTS = ("accepted", "gone", "refused", "busy", "unreachable", "not_allowed")


@dataclass(frozen=True)
class Exposition:
    """What can't be read just now is left out."""

    status: ServiceStatus | None
    total: Total | None
    uses_redis: bool
    backup_age: timedelta | None

    def __bytes__(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily(
            "gomoku_database_up", "Whether the database answers.", self.status is not None
        )
        if self.uses_redis:
            yield GaugeMetricFamily("gomoku_redis_up", "Whether Redis answers.", self.total is not None)
        if self.backup_age is not None:
            seconds = self.backup_age.total_seconds()
            yield GaugeMetricFamily("gomoku_backup_age_seconds", "Since the server's last backup.", seconds)
        if self.status:
            yield from _from_status(self.status)
        if self.total:
            yield GaugeMetricFamily("gomoku_sockets", "Open live sockets.", self.total.sockets)
            yield _counter(self.total, "responses", "HTTP answers.", "status", _STATUSES)
            yield _counter(self.total, "pushes", "Attempts to send a push.", "result", _PUSH_RESULTS)
            yield _move_times(self.total)


def _from_status(status: ServiceStatus) -> Iterator[Metric]:
    lanes = status.lanes.items()
    ages = {name: lane.seconds_late for name, lane in lanes}
    yield _gauge("outbox_age_seconds", "How long the oldest due job has waited.", "lane", ages)
    jobs = GaugeMetricFamily("gomoku_outbox_jobs", "Jobs in the outbox.", labels=["lane", "state"])
    for name, lane in lanes:
        jobs.add_metric([name, "waiting"], lane.waiting - lane.failing)
        jobs.add_metric([name, "failing"], lane.failing)
        jobs.add_metric([name, "parked"], lane.parked)
    yield jobs
    yield GaugeMetricFamily(
        "gomoku_clock_lag_seconds", "How late the oldest reminder or deadline is.", status.clocks_seconds_late
    )
    yield _gauge("heartbeat_age_seconds", "Since any such process ran.", "role", status.seconds_since_beat)


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    gauge = GaugeMetricFamily(f"gomoku_{name}", meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge


def _counter(total: Total, what: Counted, meaning: str, label: str, keys: tuple[str, ...]) -> Metric:
    counter = CounterMetricFamily(f"gomoku_{what}", meaning, labels=[label])
    for key in keys:
        counter.add_metric([key], total.sums.get(f"{what}:{key}", 0))
    return counter


def _move_times(total: Total) -> Metric:
    counts = accumulate(total.sums.get(f"move:{bound}", 0) for bound in BOUNDS)
    return HistogramMetricFamily(
        "gomoku_move_seconds",
        "From the arrival of an accepted move to its answer.",
        buckets=list(zip(map(floatToGoString, BOUNDS), counts, strict=True)),
        sum_value=total.sums.get("move:seconds", 0),
    )
