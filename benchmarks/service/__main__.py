import click

from benchmarks.service.archive import archive
from benchmarks.service.latency import push, sockets
from benchmarks.service.neighbours import neighbours, vacation
from benchmarks.service.rest import rest
from benchmarks.service.scale import scale
from benchmarks.service.throughput import throughput

main = click.Group(
    commands=[throughput, sockets, neighbours, vacation, push, scale, archive, rest],
    help="Benchmarks of the service. Each starts its own Postgres, Redis and servers, on Linux.",
)

if __name__ == "__main__":
    main()
