"""Sum over every deal of a small machine that reads the cards one at a time.

It knows nothing of the game. A vector holds a count for each machine state and multiset.
Up to the `split`, the multiset is the cards already read. After it, the multiset is the cards
still to come, so that none is ever larger than half the deal. docs/how-it-works.md has more.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from chaseace.odds.arithmetic import Modulus
from chaseace.odds.multisets import CHUNK, Multisets, count_multisets
from chaseace.players.lookup import Array

BRIDGE_OVERHEAD = 15_000  # What a bridge costs however small it is, in units of work.
LONG_ROW = 1_500  # From this many multisets, one edge at a time is quicker than many at once.


class Edges(NamedTuple):
    """Each edge leads from one state to another, on reading a card from one pile."""

    source: Array
    pile: Array
    target: Array
    weight: Array


def cheapest_split(sizes: Sequence[int], length: int, states: int) -> tuple[float, int]:
    """The work, in rough multiplications, and the split that needs least: halfway, or none."""
    ways, half = count_multisets(sizes, length), (length + 1) // 2
    edges = states * len(sizes)
    bridging = BRIDGE_OVERHEAD + 8 * states * (ways * np.arange(length + 1))[: half + 1].sum()
    halved = edges * (ways[:half].sum() + ways[: length - half].sum()) + bridging
    return min((halved, half), (edges * ways[:length].sum(), length))


class Chain(NamedTuple):
    """A deal of `length` cards, where step k reads the card after the first k."""

    sets: Multisets
    length: int
    modulus: Modulus
    tick: Callable[[], None]  # Called at each step, to keep a progress bar alive.

    @property
    def split(self) -> int:
        return len(self.sets.plus)

    def forward(self, steps: Sequence[Edges]) -> list[Array]:
        """The ways to reach each of `steps`, and the step after them, from state 0."""
        vectors = [self._first()]
        for step, edges in enumerate(steps):
            vector = self.push(step, vectors[-1], edges)
            if step + 1 == self.split:
                vector = self.sets.bridge(vector, step + 1, self.length - step - 1, self.modulus)
            vectors.append(vector)
        return vectors

    def backward(self, steps: Sequence[Edges], states: int) -> Iterator[tuple[int, Array]]:
        """Each step, last first, with the ways to go on after it and finish in state 0."""
        vector = self._first(states)
        for step in reversed(range(self.length)):
            if step + 1 == self.split:
                vector = self.sets.bridge(vector, self.length - step - 1, step + 1, self.modulus)
            yield step, vector
            if step:
                source, pile, target, weight = steps[step]
                turned = Edges(target, pile, source, weight)
                vector = self._move(step, vector, turned, states, growing=step >= self.split)

    def push(self, step: int, before: Array, edges: Edges, states: int = 0) -> Array:
        """Carry a forward vector across one step, to where it can meet a backward vector."""
        return self._move(step, before, edges, states, growing=step < self.split)

    def join(self, step: int, before: Array, edges: Edges, after: Array) -> Array:
        """For each edge, the ways through it from `before` to `after`."""
        ends = [(before, edges.source), (after, edges.target)]
        (smaller, near), (larger, far) = ends if step < self.split else ends[::-1]
        plus = self.sets.plus[self._smaller(step)]
        ways = np.zeros(len(edges.pile), dtype=before.dtype)
        live = np.flatnonzero(_in_use(before, edges.source) & _in_use(after, edges.target))
        if plus.shape[1] >= LONG_ROW:
            for edge in live.tolist():
                grown = larger[far[edge]].take(plus[edges.pile[edge]], mode="wrap")
                ways[edge] = self.dot(smaller[near[edge], :-1], grown)
        else:
            for part in map(live.__getitem__, _chunks(len(live), plus.shape[1])):
                grown = larger.take(far[part, None] * larger.shape[1] + plus[edges.pile[part]])
                ways[part] = self.dot(smaller[near[part], :-1], grown)
        return self.modulus.reduce(ways * edges.weight)

    def dot(self, left: Array, right: Array) -> Array:
        reduce = self.modulus.reduce
        return reduce(reduce(left * right).sum(axis=-1))

    def _first(self, states: int = 1) -> Array:
        vector = self.sets.zeros(states, 0)
        vector[0, 0] = 1
        return vector

    def _smaller(self, step: int) -> int:
        """The size of the multisets on the smaller side of a step."""
        return step if step < self.split else self.length - step - 1

    def _move(self, step: int, old: Array, edges: Edges, states: int, *, growing: bool) -> Array:
        """With no number of `states`, the new vector stops at the last that can be reached."""
        self.tick()
        cards = self._smaller(step)
        plus = self.sets.plus[cards]
        live = _in_use(old, edges.source) & (edges.weight != 0)
        edges = Edges(*(column[live] for column in edges))
        new = self.sets.zeros(states or 1 + edges.target.max(initial=0), cards + growing)
        if plus.shape[1] < LONG_ROW:
            _add_together(new, old, edges, plus, growing)
            return self.modulus.reduce(new)
        _add_in_turn(new, old, edges, plus, growing)
        for target in set(edges.target.tolist()):
            self.modulus.reduce(new[target])
        return new


def _add_together(new: Array, old: Array, edges: Edges, plus: Array, growing: bool) -> None:
    """Add what each edge carries from `old` to `new`, in few calls."""
    same = np.arange(plus.shape[1], dtype=np.intp)
    for part in _chunks(len(edges.pile), len(same)):
        source, pile, target, weight = (column[part] for column in edges)
        grown = plus.take(pile, axis=0)
        if growing:
            terms, places = old[source, :-1], grown
            places += (target * new.shape[1])[:, None]
        else:
            grown += (source * old.shape[1])[:, None]
            terms, places = old.take(grown, mode="wrap"), (target * new.shape[1])[:, None] + same
        terms *= weight[:, None]
        np.add.at(new.ravel(), places.ravel(), terms.ravel())
    new[:, -1] = 0


def _add_in_turn(new: Array, old: Array, edges: Edges, plus: Array, growing: bool) -> None:
    """The same, with the edges that share a pile and a target merged before they are moved."""
    for pile, target in set(zip(edges.pile.tolist(), edges.target.tolist(), strict=True)):
        shared = (edges.pile == pile) & (edges.target == target)
        ends = zip(edges.source[shared].tolist(), edges.weight[shared].tolist(), strict=True)
        first, *rest = (
            old[source] if weight == 1 else old[source] * weight for source, weight in ends
        )
        terms = sum(rest, first)
        if growing:
            np.add.at(new[target], plus[pile], terms[:-1])
        else:
            new[target, :-1] += terms.take(plus[pile], mode="wrap")
    new[:, -1] = 0


def _in_use(vector: Array, states: Array) -> Array:
    return np.append(vector.any(axis=1), False).take(states, mode="clip")


def _chunks(count: int, width: int) -> list[slice]:
    size = 1 + CHUNK // (width + 1)
    return [slice(start, start + size) for start in range(0, count, size)]
