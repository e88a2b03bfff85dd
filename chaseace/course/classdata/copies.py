"""Tells whether one file of hands is another, corrected, sorted or added to."""

from collections import Counter
from collections.abc import Sequence
from math import comb, log
from statistics import fmean

from chaseace.course.classdata.summaries import Played, TableKind

COINCIDENCE = 1 / 5_000  # Two files that luck would make this alike less often are one file.


def same_deals(short: Sequence[Played], long: Sequence[Played], game: TableKind) -> bool:
    """Whether `long` holds more of `short`, in order or not, than luck could explain."""
    size, ends = len(short), (long[: len(short)], long[-len(short) :])
    if short[0].final:  # From the card table, where nothing is corrected and a seed repeats deals.
        return short in ends and size >= game.fewest_hands
    dealt = [(row.place.seat, row.card) for row in short]
    for end in ends:
        pairs = zip(dealt, end, strict=True)
        matches = sum(one == (row.place.seat, row.card) for one, row in pairs)
        if _is_beyond_luck(matches, size, game.chance_of_a_match):
            return True
    # Moved round to other seats, the same cards show how many would match by luck alone.
    seats, held = sorted({seat for seat, _ in dealt}), Counter((r.place.seat, r.card) for r in long)
    found = []
    for turn in range(len(seats)):
        moved = dict(zip(seats, seats[turn:] + seats[:turn], strict=True))
        found.append((Counter((moved[seat], card) for seat, card in dealt) & held).total())
    luck = fmean(found[1:] or found) / size
    return _is_beyond_luck(found[0], size, max(luck, game.chance_of_a_match))


def _is_beyond_luck(matches: int, rows: int, luck: float) -> bool:
    """Up to a fifth of the rows may have been corrected. Each other would match with `luck`."""
    if matches < 0.8 * rows:
        return False
    return log(comb(rows, matches)) + matches * log(luck) < log(COINCIDENCE)
