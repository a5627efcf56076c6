"""The simulator's players on a stage, while its faults strike in a seeded order."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

from gomoku_async.simulator.simulation import simulate

_LONGEST_FAULT_SECONDS = 3


async def endure(stage, history, *, tables, faults, moves, watch=lambda *_: True):
    """Fills in `history`, and counts the faults by name. The moves are spread evenly between the faults.

    `watch` gets the simulation and the counts so far ten times a second, and says whether to go on."""
    random, loop = Random(history.seed), asyncio.get_running_loop()
    striking, struck, to_come = {}, Counter(), []

    def inflict(fault, seconds):
        try:
            fault.inflict(seconds)
        except Exception as error:
            history.surprises.append(f"The fault “{fault.name}” went wrong: {error!r}"[-2000:])

    options = {"tables": tables, "receivers": stage.receivers}
    async with simulate(stage.urls, stage.push_service, history, **options) as simulation:
        with ThreadPoolExecutor(len(stage.faults)) as threads:
            while watch(simulation, struck) and struck.total() < faults and simulation.tables_playing:
                await asyncio.sleep(0.1)
                striking = {future: fault for future, fault in striking.items() if not future.done()}
                # In shuffled rounds, so that a short run meets every fault.
                to_come = to_come or random.sample(stage.faults, len(stage.faults))
                busy = [target for fault in striking.values() for target in fault.targets]
                is_due = simulation.counts["moves"] >= moves * (struck.total() + 1) / faults
                if is_due and (fault := _first_free(to_come, busy)):
                    seconds = random.uniform(0.5, _LONGEST_FAULT_SECONDS)
                    striking[loop.run_in_executor(threads, inflict, fault, seconds)] = fault
                    to_come.remove(fault)
                    struck[fault.name] += 1
            await asyncio.gather(*striking)
    return struck


def _first_free(faults, busy):
    return next((fault for fault in faults if not any(target in busy for target in fault.targets)), None)
