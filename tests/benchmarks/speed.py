"""Print docs/performance.md's tables: python -m tests.benchmarks.speed [part of a row's name]"""

import multiprocessing
import resource
import subprocess
import sys
from functools import partial
from statistics import median
from time import perf_counter

import chaseace as ca
from tests.benchmarks.baseline import plain_loop
from tests.benchmarks.cases import cases
from tests.benchmarks.slider import slider_seconds


def timed(work):
    start = perf_counter()
    result = work()
    return perf_counter() - start, result


def first_call(name):
    """Run in a new process: seconds for the case, seconds for L, and peak megabytes."""
    seconds, _ = timed(cases()[name].work)
    return seconds, timed(plain_loop)[0], resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(name):
    """The best of three runs for quick work, because a shared machine only ever adds time."""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = [pool.apply(first_call, [name])]
        if runs[0][0] < 1:
            runs += [pool.apply(first_call, [name]) for _ in range(2)]
    return map(min, zip(*runs, strict=True))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def figure(found, most=None):
    """In bold if it is past its floor."""
    written = f"{found:.0f}" if found >= 10 else f"{found:.2g}"
    return f"**{written}**" if most and found > most else written


def report(name, case):
    """Print a row, and return whether it met its floors, and L."""
    seconds, yardstick, megabytes = measure(name)
    limits = [
        (seconds, case.most_seconds, "s"),
        (seconds / yardstick, case.most_l, "L"),
        (megabytes, case.most_mb, "MB"),
    ]
    floors = ", ".join(f"{most:.3g} {unit}" for _, most, unit in limits if most)
    row(name, *(figure(found, most) for found, most, _ in limits), floors)
    return all(found <= most for found, most, _ in limits if most), yardstick


def import_seconds(module):
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(5))


def race():
    from tests.benchmarks import with_icepool  # Here, so that the other rows run without it.

    heading("Players", "icepool's model", "icepool, one seat", "`exact`, every seat", "Ratio")
    ca.exact(2)  # Neither side is timed loading its libraries.
    for players, model in ((5, "evaluator"), (5, "chain"), (10, "chain"), (15, "chain")):
        theirs, fraction = timed(partial(getattr(with_icepool, f"by_{model}"), players))
        ours, odds = timed(partial(ca.exact, players))
        row(players, model, f"{figure(theirs)} s", f"{figure(ours)} s", figure(theirs / ours))
        yield fraction == odds.loses(1)


def main(words):
    heading("Work", "Seconds", "In L", "MB", "Floor")
    rows = [report(name, case) for name, case in cases().items() if words in name]
    met = [passed for passed, _ in rows]
    if words in "import" or words in "slider":
        heading("By the clock", "Seconds", "Floor")
    if words in "import":
        ours, numpy = import_seconds("chaseace"), import_seconds("numpy")
        met.append(ours <= 2 * numpy)
        row("`import chaseace`", figure(ours, 2 * numpy), f"Twice NumPy's {figure(numpy)}")
    if words in "slider":
        step = median(slider_seconds())
        met.append(step <= 0.15)
        row("A step of the seat map's slider, in Chromium", figure(step, 0.15), 0.15)
    if words in "icepool":
        met.append(all(list(race())))
        print(f"\nThe fractions are {'equal' if met[-1] else '**not equal**'}.")
    if rows:
        print(f"\nL was {figure(median(yardstick for _, yardstick in rows))} s.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(" ".join(sys.argv[1:])))
