"""Print the speed table: python -m tests.benchmarks [words that a case's name must contain]"""

import multiprocessing
import resource
import sys
from statistics import median
from time import perf_counter

import icepool
import sympy

import chaseace as ca
from tests.benchmarks.baseline import final_cards, plain_loop
from tests.benchmarks.cases import at_the_limit, cases


def timed(work):
    start = perf_counter()
    result = work()
    return perf_counter() - start, result


def in_new_process(work):
    """Seconds and peak megabytes. The parent only imports, so the child has nothing cached."""
    context = multiprocessing.get_context("fork")
    queue = context.SimpleQueue()

    def measure():
        try:
            queue.put((timed(work)[0], resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024))
        except Exception as error:
            queue.put(error)

    child = context.Process(target=measure)
    child.start()
    child.join()
    if isinstance(found := queue.get(), Exception):
        raise found
    return found


def report(name, case, yardstick):
    runs = [in_new_process(case.work)]
    if runs[0][0] < 2:
        runs += [in_new_process(case.work) for _ in range(4)]
    seconds, megabytes = map(median, zip(*runs, strict=True))
    limits = [
        (seconds / yardstick, case.most_l, "L"),
        (seconds, case.most_seconds, "s"),
        (megabytes, case.most_mb, "MB"),
    ]
    targets = ", ".join(f"{most:g} {unit}" for _, most, unit in limits if most)
    met = all(found <= most for found, most, _ in limits if most)
    cells = [name, f"{seconds:.3f}", f"{seconds / yardstick:.3f}", f"{megabytes:.0f}", targets]
    print("|", " | ".join(cells), "|" if met else "**missed** |", flush=True)
    return met


def with_icepool(players):
    """Seat 1's chance of losing, from a direct model: every sequence of cards, played out."""

    def loses(pile):
        cards = final_cards(pile)
        return cards[0] == min(cards)

    deck = icepool.Deck(range(1, 14), times=4)
    return sympy.Rational(deck.sequence(players + 1).map(loses, star=False).probability(True))


def main(words):
    yardstick = median(timed(plain_loop)[0] for _ in range(5))
    print(f"L = {yardstick:.3f} s\n\n| Work | Seconds | L | MB | Target |\n|{' --- |' * 5}")
    met = [report(name, case, yardstick) for name, case in cases().items() if words in name]
    if words in "limit":
        met += [report(*at_the_limit(limit), yardstick) for limit in range(2, 13)]
    if words in "icepool":
        for players in (3, 4):
            theirs, fraction = timed(lambda players=players: with_icepool(players))
            ours, odds = timed(lambda players=players: ca.exact(players))
            met.append(fraction == odds.loses(1))
            print(
                f"\n{players} players: icepool {theirs:.2f} s for one seat, exact {ours:.3f} s for "
                f"the table, ratio {theirs / ours:.0f}; fractions equal: {met[-1]} ({fraction})"
            )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(" ".join(sys.argv[1:])))
