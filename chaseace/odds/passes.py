"""One sweep forward and back over a Chase the Ace table, and the three things it can count."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from chaseace.counts.moves import Moves, MoveTable
from chaseace.odds.chain import Chain, Edges
from chaseace.odds.piles import Piles
from chaseace.players.lookup import Array

# Given a step's moves: which are allowed, and the states that they lead from and to.
Wiring = Callable[[Moves], tuple[Array, Array, Array]]


class Pass(NamedTuple):
    moves: MoveTable
    weights: Array  # [step, offer, card, changes]
    piles: Piles
    chain: Chain

    def risks(self) -> Array:
        """For each seat and move, the ways to meet the move and lose with the lowest card,
        were the seat sure to make it.

        An offer left open at the seat is watched until it is answered, by adding a tag to its
        state. The seat's own offer must get the lowest card. An earlier player's offer, which
        skipped the seat, must get a card that an earlier seat may hold.
        """
        width, lowest = self.moves.width, self.piles.lowest
        earlier, later = self.piles.earlier, self.piles.later
        only_lowest = np.arange(width) == lowest
        own, skipping = width, 2 * width
        can_be_skipped = self.moves.seat.skipped[:, lowest].any()

        def up_to_the_seat(m: Moves) -> tuple[Array, Array, Array]:
            return m.possible & earlier[m.asker_gets] & earlier[m.seat_keeps], m.offer, m.passed_on

        def at_the_seat(m: Moves) -> tuple[Array, Array, Array]:
            may_lose = (m.seat_keeps == lowest) | (m.changes == 1)
            tag = np.select([m.skipped, m.changes == 1], [skipping, own], 0)
            return m.possible & earlier[m.asker_gets] & may_lose, m.offer, m.passed_on + tag

        def after_the_seat(m: Moves) -> tuple[Array, Array, Array]:
            return m.possible & later[m.asker_gets] & later[m.seat_keeps], m.offer, m.passed_on

        def watching(tag: int, must_get: Array) -> Wiring:
            def wiring(m: Moves) -> tuple[Array, Array, Array]:
                answered = (m.asker_gets > 0) & must_get[m.asker_gets]
                allowed = m.possible & later[m.seat_keeps] & (m.skipped | answered)
                return allowed, m.offer + tag, m.passed_on + np.where(m.skipped, tag, 0)

            return wiring

        wirings: list[Wiring] = [after_the_seat, watching(own, only_lowest)]
        if can_be_skipped:
            wirings.append(watching(skipping, earlier))
        before = self.chain.forward(self._seats(up_to_the_seat)[:-1])
        dealt, crossing = self._edges(at_the_seat, deck=False)
        risks = np.zeros_like(self.weights[:-1])
        steps = self._steps(*wirings)
        for step, after in self.chain.backward(steps, len(wirings) * width):
            if step < len(risks):
                risks[step].put(dealt, self.chain.join(step, before.pop(), crossing, after))
        return risks

    def visits(self) -> Array:
        """For each step and move, the ways that a hand includes it."""
        steps, states = self._steps(_any_move), self.moves.width
        before, visits = self.chain.forward(steps[:-1]), np.zeros_like(self.weights)
        for step, after in self.chain.backward(steps, states):
            dealt, _ = self._edges(_any_move, deck=step == len(steps) - 1)
            visits[step].put(dealt, self.chain.join(step, before[step], steps[step], after))
        return visits

    def final_cards(self) -> Array:
        """For each seat and rank, the ways to end with it."""
        ranks = self.moves.width
        chain, reduce = self.chain, self.chain.modulus.reduce
        before = chain.forward(self._seats(_any_move)[:-1])
        choices = self._seats(lambda m: (m.possible, m.offer, m.held + ranks * m.changes))
        ways = np.zeros((len(before), ranks), dtype=self.weights.dtype)
        for step, after in chain.backward(self._fates(), ranks + 1):
            if step < len(ways):
                kept, asked = np.split(chain.push(step, before.pop(), choices[step], 2 * ranks), 2)
                ways[step] = chain.dot(kept, after[0]) + chain.dot(asked, after[ranks])
                ways[step, 1:] += chain.dot(reduce(asked.sum(axis=0)), after[1:ranks])
        return ways

    def _fates(self) -> list[Edges]:
        """Steps in which state r is "the asker will get rank r", the last state is "the asker
        will be refused", and state 0 is anything. No choice matters, so each has full weight."""
        refused, steps = self.moves.width, []
        for step, weights in enumerate(self.weights):
            m, rows = self.moves.deck if step == len(self.weights) - 1 else self.moves.seat, []
            for card in np.flatnonzero(self.piles.dealt).tolist():
                pile = self.piles.chain_pile[card]
                if m.skipped[1, card, 0]:
                    rows += [(state, pile, state) for state in range(refused + 1)]
                else:
                    rows += [(0, pile, 0), (refused if m.refused[1, card, 0] else card, pile, 0)]
            source, pile, target = np.array(rows, dtype=np.intp).T
            full = np.repeat(weights[:1, 1].sum(axis=1), len(rows))
            steps.append(Edges(source, pile, target, full))
        return steps

    def _seats(self, *wirings: Wiring) -> list[Edges]:
        return self._weighted(wirings, deck=False)

    def _steps(self, *wirings: Wiring) -> list[Edges]:
        return self._seats(*wirings) + self._weighted(wirings, deck=True)

    def _weighted(self, wirings: tuple[Wiring, ...], *, deck: bool) -> list[Edges]:
        """The edges of the deck's step, or of each seat's. Seats differ only in their weights."""
        weights = self.weights[-1:] if deck else self.weights[:-1]
        moves, parts = zip(*(self._edges(wiring, deck=deck) for wiring in wirings), strict=True)
        source, pile, target, weight = map(np.concatenate, zip(*parts, strict=True))
        numbers = np.concatenate(moves)
        by_step = weights.reshape(len(weights), -1).take(numbers, axis=1) * weight
        return [Edges(source, pile, target, w) for w in self.chain.modulus.reduce(by_step)]

    def _edges(self, wiring: Wiring, *, deck: bool) -> tuple[Array, Edges]:
        """The numbers of the moves that are wired and dealt, and their edges, before weighing."""
        m, piles = self.moves.deck if deck else self.moves.seat, self.piles
        allowed, source, target = wiring(m)
        offered = piles.dealt.take(m.offer) | (m.offer == 0)
        moves = np.flatnonzero(allowed & offered & piles.dealt.take(m.card))
        card, source, target = (part.take(moves) for part in (m.card, source, target))
        weight = piles.weight[card].astype(self.weights.dtype)
        return moves, Edges(source, piles.chain_pile[card], target, weight)


def _any_move(m: Moves) -> tuple[Array, Array, Array]:
    return m.possible, m.offer, m.passed_on
