"""`simulate`, and the sample that it returns."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from math import sqrt

import numpy as np

from chaseace.answers.events import Question
from chaseace.answers.results import CHANGED, Results
from chaseace.counts import Counts, Setup, Weighted
from chaseace.counts.arrays import Batch, Report
from chaseace.games import DEFAULT_RULES, Rules
from chaseace.games.checks import how_many
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies
from chaseace.trials.intervals import Z, wilson
from chaseace.trials.samples import batches, generator
from chaseace.views import DataFrame, percent, progress

Interval = tuple[float, float]

MOST_HANDS = 10**10
MOST_ROWS = 5_000_000  # About 100 MB.
MOST_ROWS_KEPT = 1_000_000  # A larger sample plays its hands again when they are asked for.


class Sample(Results[float]):
    """Chances for one hand, estimated from simulated hands."""

    def __init__(self, setup: Setup, hands: int, rng: np.random.Generator) -> None:
        super().__init__(setup, Counts.zeros(setup, np.int64))
        self.hands, self._rng = hands, rng
        self._title = f"Share of hands lost, in {hands:,} simulated hands"
        self._so_no_chance = (
            f"in these {hands:,} hands, so there is nothing to estimate from. "
            "Try another card or condition, or more hands."
        )
        is_small = hands * self.players <= MOST_ROWS_KEPT
        with progress("Playing hands") as report:
            self._kept = [batch for batch in self._play(self._counts, report) if is_small]

    def counts(self, seat: int, dealt: object = None, final: object = None) -> tuple[int, int]:
        """The hands lost and the hands played, whose ratio is `loses`.

        seat, dealt, final: as in `loses`.

        >>> lost, played = ca.simulate().counts(seat=1, dealt=7)
        """
        return self._losses(seat, dealt, final)

    def interval(self, seat: int, dealt: object = None, final: object = None) -> Interval:
        """The 95% Wilson interval for `loses`.

        seat, dealt, final: as in `loses`.

        >>> low, high = ca.simulate().interval(seat=1, dealt=7)
        """
        return wilson(*self._losses(seat, dealt, final))

    def chips_interval(self, seat: int, dealt: object = None) -> Interval:
        """A 95% interval for `chips`, by the normal approximation, so for many hands only.

        seat, dealt: as in `chips`.

        >>> low, high = ca.simulate().chips_interval(seat=1)
        """
        (changes, counts), mean = self._changes(seat, dealt), self.chips(seat, dealt)
        spread = Z * sqrt((counts * (changes - mean) ** 2).sum()) / int(counts.sum())
        return mean - spread, mean + spread

    def chance_interval(self, event: Question, given: Question | None = None) -> Interval:
        """The 95% Wilson interval for `chance`.

        event, given: as in `chance`.

        >>> low, high = ca.simulate(2).chance_interval(lambda hand: len(hand.losers) == 2)
        """
        hands = self._weigh(event, given, event=True)
        return wilson(hands[True], hands.total())

    def rows(self) -> DataFrame:
        """The hands that were counted: a row for each player in each hand."""
        if (rows := self.hands * self.players) > MOST_ROWS:
            raise ValueError(
                f"That would be {rows:,} rows, and the limit is {MOST_ROWS:,}. Simulate at most "
                f"{MOST_ROWS // self.players:,} hands, or ask with chance() or distribution()."
            )
        with progress("Listing the hands") as report:
            return _as_rows(self._kept or self._play_again(report), self.rules)

    def _play(self, counts: Counts, report: Report) -> Iterator[Batch]:
        for batch in batches(self._setup, self.hands, deepcopy(self._rng), report):
            counts.add(batch)
            yield batch

    def _play_again(self, report: Report) -> Iterator[Batch]:
        counts = Counts.zeros(self._setup, np.int64)
        yield from self._play(counts, report)
        if not all(map(np.array_equal, counts, self._counts)):
            raise ValueError(CHANGED)

    def _hands(self, report: Report, with_deals: bool) -> Iterator[Weighted]:
        for batch in self._kept or self._play_again(report):
            yield Weighted(batch, np.ones(batch.dealt.shape[1], dtype=np.int64))

    def _ratio(self, part: int, whole: int) -> float:
        return part / whole

    def _written(self, seat: int, dealt: object) -> str:
        lost, played = self.counts(seat, dealt)
        return f"{lost}/{played} ({percent(lost / played)})"


def simulate(
    players: int = 5,
    strategy: Strategies = DEFAULT_STRATEGY,
    rules: Rules = DEFAULT_RULES,
    hands: int = 100_000,
    seed: int | None = None,
) -> Sample:
    """Estimate the chances of losing, by playing many hands, each from a fresh shuffle.

    players: how many are at the table.
    strategy: one for all seats, or a list with one for each. See Threshold and View.
    rules: ChaseTheAce(...) or BottomOut(...).
    hands: how many to play, such as 1000 or 1e6.
    seed: a whole number. The same seed gives the same result.

    >>> round(ca.simulate(hands=100_000, seed=1).loses(seat=1), 2)
    0.16
    """
    setup = Setup.read(players, strategy, rules)
    return Sample(setup, how_many("hands", hands, 1, MOST_HANDS), generator(seed))


def _as_rows(played: Iterable[Batch], rules: Rules) -> DataFrame:
    """A row for each player in each hand, with the columns of the card table's tally."""
    import pandas as pd

    hands = Batch(*(np.hstack(parts) for parts in zip(*played, strict=True)))
    players, count = hands.dealt.shape
    numbers_only = all(isinstance(card, int) for card in rules.deck)
    cards = np.array([0, *rules.deck], dtype=np.int32 if numbers_only else object)
    columns = {
        "hand": np.arange(1, count + 1, dtype=np.int32).repeat(players),
        "seat": np.tile(np.arange(1, players + 1, dtype=np.int32), count),
        "card": cards[hands.dealt.T.ravel()],
        "final": cards[hands.final.T.ravel()],
        "changed": hands.asked.T.ravel().astype(bool),
        "lost": hands.lost.T.ravel().astype(bool),
    }
    return pd.DataFrame(columns, copy=False)
