"""The solver for Chase the Ace: a pass over the table for each card that a loser might hold."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import factorial, perm, prod
from typing import NamedTuple

import numpy as np

from chaseace.counts import Array, Counts, MoveTable, Report, weigh_moves
from chaseace.odds.arithmetic import Modulus, exactly, moduli_for
from chaseace.odds.chain import Chain, cheapest_split
from chaseace.odds.limits import TooBig, largest_table
from chaseace.odds.multisets import Multisets
from chaseace.odds.passes import Pass
from chaseace.odds.piles import Piles, likeness

MOST_WORK = 1_500_000_000  # Keeps the largest table allowed within about fifteen seconds.
MOST_IN_A_PASS = 145_000_000  # And within 400 MB.
ALWAYS_SOLVED, USUAL_RANKS = 10, 13  # Any strategy is accepted for this many players and ranks.


class _PassPlan(NamedTuple):
    piles: Piles
    split: int
    work: float


class Solver:
    """Counts weighted deals, out of `total`. `weights` and `scales` come from `weigh_moves`.

    `counts` gives the cards of each rank that could be dealt, if not a whole deck. Making a
    solver only plans the work, so ask whether it is `too_big` before you count.
    """

    def __init__(
        self, moves: MoveTable, weights: Array, scales: list[int], counts: Sequence[int] = ()
    ) -> None:
        self.moves, self.weights, self.scales = moves, weights, scales
        self.counts = np.array([0, *(counts or moves.rules.deck.values())], dtype=np.int64)
        self.total = perm(int(self.counts.sum()), len(weights)) * prod(scales)
        alike, players = likeness(weights, moves), len(weights) - 1
        # No card has to be lowest in the first plan, so it counts every deal.
        plans = (self._plan(alike, card) for card in [0, *np.flatnonzero(self.counts).tolist()])
        # At a large table, too few cards are above a high one for it ever to be lowest.
        self._plans = [plan for plan in plans if sum(plan.piles.chain_sizes) > players]
        self._work = sum(plan.work for plan in self._plans)
        self._multisets = lru_cache(maxsize=1)(Multisets)  # The first two passes often share.
        self._weights: dict[Modulus, Array] = {}
        usual = players <= ALWAYS_SOLVED and len(moves.rules.deck) <= USUAL_RANKS
        self.share_of_limit = sum(p.work * self._moduli_needed(p) for p in self._plans) / MOST_WORK
        over = self.share_of_limit > 1 or max(p.work for p in self._plans) > MOST_IN_A_PASS
        self.too_big = over and not usual

    def count(self, report: Report) -> Counts:
        """The ways to lose and not to lose, by card dealt and by final card."""
        players, ranks = len(self.weights) - 1, len(self.counts)
        by_dealt = np.zeros((players, ranks, 1, 2), dtype=object)
        by_final = np.zeros((players, ranks, 2), dtype=object)
        finals = self._plans[0].piles.share_cards(self._run(0, Pass.final_cards, report))
        for number, (piles, _, _) in enumerate(self._plans[1:], 1):
            risks = self._run(number, Pass.risks, report)
            seat, offer, card, changes = found = np.nonzero(risks)
            ways = risks[found] * self.weights[seat, offer, card, changes]
            losses = np.zeros((players, ranks), dtype=object)
            np.add.at(losses, (seat, card), ways)
            losses = piles.share_cards(losses)
            by_dealt[:, :, 0, 1] += losses
            by_final[:, piles.lowest, 1] = losses.sum(axis=1)
        dealt = self.counts.astype(object) * (self.total // int(self.counts.sum()))
        by_dealt[:, :, 0, 0] = dealt - by_dealt[:, :, 0, 1]
        by_final[:, :, 0] = finals - by_final[:, :, 1]
        return Counts(by_dealt[:, 1:], by_final[:, 1:])

    def risks(self, report: Report) -> Array:
        """For each seat and move, the ways to meet it and lose, were the seat sure to make it.

        They leave out the seat's own weight, so they are out of `total // scales[seat]`.
        """
        parts = (risks for _, risks in self.risks_by_final(report))
        return sum(parts, np.zeros_like(self.weights[:-1]))

    def risks_by_final(self, report: Report) -> Iterator[tuple[int, Array]]:
        """Each card that a seat might lose with, and that card's part of `risks`."""
        for number, (piles, _, _) in enumerate(self._plans[1:], 1):
            yield piles.lowest, piles.share_moves(self._run(number, Pass.risks, report))

    def visits(self, report: Report) -> Array:
        """For each step and move, the ways that a hand includes it."""
        return self._plans[0].piles.share_moves(self._run(0, Pass.visits, report))

    def _plan(self, alike: list[int], lowest: int) -> _PassPlan:
        """Ask the rules which cards an earlier and a later seat can hold if `lowest` is to lose."""
        cards, pay = list(self.moves.rules.deck), self.moves.rules.seats_that_pay
        earlier, later = np.ones((2, self.moves.width), dtype=bool)
        if lowest:
            earlier[1:] = [2 in pay((other, cards[lowest - 1])) for other in cards]
            later[1:] = [1 in pay((cards[lowest - 1], other)) for other in cards]
        piles = Piles(self.counts, alike, lowest, earlier, later)
        states = int(piles.dealt.sum()) + 1
        work, split = cheapest_split(piles.chain_sizes, len(self.weights), states)
        return _PassPlan(piles, split, work)

    def _moduli_needed(self, plan: _PassPlan) -> int:
        """With no split, like cards count as one, so no count passes the deck's orders by pile."""
        sizes = plan.piles.chain_sizes
        orders = factorial(sum(sizes)) // prod(map(factorial, sizes)) * prod(self.scales)
        whole = plan.split == len(self.weights)
        return len(moduli_for(min(orders, self.total) if whole else self.total))

    def _run(self, number: int, count: Callable[[Pass], Array], report: Report) -> Array:
        (piles, split, work), length = self._plans[number], len(self.weights)
        sets = self._multisets(tuple(piles.chain_sizes), split)
        factor, common = max(self.scales) * int(self.counts.sum()), sets.common_factor
        if split < length:
            factor, common = max(factor, max(piles.chain_sizes) ** split), 1
        moduli = moduli_for(self._bound(piles, count) // common, factor)
        done = sum(plan.work for plan in self._plans[:number])

        def count_with(modulus: Modulus) -> Array:
            if modulus not in self._weights:
                self._weights[modulus] = modulus.array(self.weights)
            share = (done + work * moduli.index(modulus) / len(moduli)) / self._work
            chain = Chain(sets, length, modulus, lambda: report(share))
            return count(Pass(self.moves, self._weights[modulus], piles, chain))

        total = self.total // common * (length - 1) if count is Pass.final_cards else None
        return exactly(count_with, moduli, total) * common

    def _bound(self, piles: Piles, count: Callable[[Pass], Array]) -> int:
        """The most that any one number from a pass can be."""
        if count is not Pass.risks:
            return self.total
        one_pile = self.total // int(self.counts.sum()) * int(piles.size.max())
        return one_pile // min(self.scales[:-1])


def checked_solver(moves: MoveTable, tables: Array) -> Solver:
    """The solver for these chances of changing, by [seat, gave, card], or else a refusal."""

    def solver_of(players: int) -> Solver:
        return Solver(moves, *weigh_moves(tables[:players], moves))

    if (solver := solver_of(len(tables))).too_big:
        most = largest_table(len(tables), lambda players: not solver_of(players).too_big)
        raise TooBig(len(tables), "with this strategy, though not with Stand()", most)
    return solver
