"""Requests that arrive by the clock, however slowly earlier ones are answered."""

import asyncio
import gc
import random
import time
from statistics import quantiles

from benchmarks.service.wire import Wire

WARM_UP_SECONDS = 3

_CONNECTIONS = 100


async def at_a_rate(url, rate, seconds, send, is_over=lambda: False, warm_up=WARM_UP_SECONDS):
    """Calls `send(wire, number)` at random moments, `rate` a second on average, until `is_over()`.

    Gives what each call returned, when it was due and when it ended, leaving out the warm-up. Counting from
    when it was due charges a stall to every request that it held up."""
    wires, dice, results = asyncio.LifoQueue(), random.Random(1), []
    for _ in range(_CONNECTIONS):
        wires.put_nowait(await Wire.to(url))

    async def one(number, due):
        wire = await wires.get()
        subject = await send(wire, number)
        wires.put_nowait(wire)
        if number >= rate * warm_up:
            results.append((subject, due, time.perf_counter()))

    # A collection in this process would be counted against the server.
    gc.disable()
    async with asyncio.TaskGroup() as tasks:
        due = time.perf_counter()
        for number in range(rate * (warm_up + seconds)):
            if is_over():
                break
            due += dice.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            tasks.create_task(one(number, min(due, time.perf_counter())))
    gc.enable()
    while not wires.empty():
        wires.get_nowait().close()
    return results


def spread(label, seconds):
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "p99": cuts[98], "worst": max(seconds)}
    shown = "  ".join(f"{name} {value * 1000:6.1f} ms" for name, value in figures.items())
    return f"{label:<44}{shown}  of {len(seconds):,}"
