"""Which exact route a table takes, to count it or to list its hands: the quickest that is right."""

from collections.abc import Iterator
from typing import cast

from chaseace.counts import Array, Counts, MoveTable, Report, Setup, Weighted, change_tables, merged
from chaseace.counts.arrays import Batch, Trades
from chaseace.games import ChaseTheAce
from chaseace.odds.enumeration import count_by_enumeration, enumerated_batches
from chaseace.odds.limits import TooBig
from chaseace.odds.listing import Listing, count_by_listing
from chaseace.odds.solver import Solver, checked_solver

# Rough times, from which a call that counts many tables can refuse at once.
SECONDS_AT_LIMIT, SECONDS_A_SEAT, SECONDS_A_DEAL = 20, 0.01, 1e-5


def count_exactly(setup: Setup, report: Report) -> Counts:
    if setup.rules.engine_only:
        return count_by_enumeration(setup, report)
    solver = solver_for(setup)
    return solver.count(report) if solver else count_by_listing(setup, report)


def solver_for(setup: Setup) -> Solver | None:
    """The solver, or None for a table that must be listed."""
    if not setup.rules.lowest_always_loses or setup.watches_kings:
        return None
    moves = MoveTable(cast(ChaseTheAce, setup.rules))
    return checked_solver(moves, change_tables(setup))


def seconds_to_count(setup: Setup) -> float:
    if solver := solver_for(setup):
        return SECONDS_AT_LIMIT * solver.share_of_limit + SECONDS_A_SEAT * setup.players
    return seconds_to_list(setup)


def seconds_to_list(setup: Setup) -> float:
    listing = Listing(setup)
    return float(SECONDS_AT_LIMIT * listing.share_of_limit + SECONDS_A_DEAL * listing.deals)


def every_hand(setup: Setup, report: Report, *, with_deals: bool) -> Iterator[Weighted]:
    """Without `with_deals`, hands that end their trading alike are one, and show any one deal."""
    if setup.rules.engine_only:
        return enumerated_batches(setup, report)
    try:
        return _listed(Listing(setup), report, with_deals)
    except TooBig as error:
        raise TooBig(setup.players, "here, as every hand must be listed", error.most) from None


def _listed(listing: Listing, report: Report, with_deals: bool) -> Iterator[Weighted]:
    for dealt, weight, trades in listing.trades(report):
        facts = [trades.cards, trades.drawing, *([dealt] if with_deals else [])]
        kept, weight = merged(facts, weight)
        yield from _finished(listing, dealt[:, kept], weight, Trades(*(t[:, kept] for t in trades)))


def _finished(listing: Listing, dealt: Array, weight: Array, trades: Trades) -> Iterator[Weighted]:
    for origin, ways, final, gained, lost in listing.showdowns.endings(
        trades.cards, trades.drawing
    ):
        hands = Batch(dealt[:, origin], final, trades.asked[:, origin], gained, lost)
        yield Weighted(hands, weight[origin] * ways.astype(listing.dtype))
