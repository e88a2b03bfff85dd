"""Which exact route a table takes: the quickest that obeys its rules."""

from typing import cast

from chaseace.counts import Counts, MoveTable, Report, Setup
from chaseace.games import ChaseTheAce
from chaseace.odds.enumeration import count_by_enumeration
from chaseace.odds.listing import Listing, count_by_listing
from chaseace.odds.solver import Solver, checked_solver
from chaseace.odds.weights import change_tables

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
