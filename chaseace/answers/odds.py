"""`exact`, and the odds that it returns."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, NoReturn

import sympy

from chaseace.answers.events import Answers, Question
from chaseace.answers.formulas import formula_in_card
from chaseace.answers.results import CHANGED, Results
from chaseace.answers.working import Working, work_out_cell
from chaseace.counts import Counts, Report, Setup, Weighted
from chaseace.games import DEFAULT_RULES, Card, ChaseTheAce, Rules
from chaseace.odds.cases import SeatStory, count_stories
from chaseace.odds.polynomials import Polynomials
from chaseace.odds.routes import count_exactly, every_hand, seconds_to_list
from chaseace.players.readings import HasLetters
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies
from chaseace.views import fraction_and_percent, progress


class Odds(Results[sympy.Rational]):
    """Exact chances for one hand, as sympy Rationals."""

    letters: tuple[sympy.Symbol, ...] = ()  # Those in the strategies' chances of changing.
    _title = "Exact chance of losing a hand"
    _so_no_chance = (
        "with these strategies, so there is no chance given that. Try another card or condition."
    )

    def cases(self, seat: int, dealt: object) -> Working:
        """The working behind `loses(seat, dealt)`: a handful of cases that add up to it.

        seat: from 1 to the number of players. The last seat deals.
        dealt: the card dealt to that seat, such as 7 or "K".

        >>> ca.exact(5).cases(seat=1, dealt=7).total
        16731/78302
        """
        if not isinstance(self.rules, ChaseTheAce):
            raise ValueError(
                f"cases() is for Chase the Ace. A hand of {self.rules.name} can go too many ways "
                "for a handful of cases, so ask about one with chance(event, given=...)."
            )
        seat, card = self._seat(seat) + 1, self.rules.card(dealt)
        self._losses(seat, card, None)  # Refuses a card that is never dealt.
        return work_out_cell(self._setup, self._stories, seat, card, self._ratio)

    def formula(self, seat: int, card: object = None) -> sympy.Expr:
        """`loses(seat, dealt=card)` as a formula, where every seat plays Stand() or a Threshold.

        seat: from 1 to the number of players. The last seat deals.
        card: a sympy symbol, c by default. It stands for any rank of the deck, from Ace = 1.

        >>> ca.exact(2).formula(seat=1, card=sp.Symbol("c")).subs("c", 7)
        333/425
        """
        return formula_in_card(self._setup, partial(self.loses, self._seat(seat) + 1), card)

    @cached_property
    def _stories(self) -> Counter[SeatStory]:
        with progress("Sorting every deal into cases") as report:
            stories = self._count_stories(report)
        ways, losses = Counter[tuple[int, Card]](), Counter[tuple[int, Card]]()
        for story, count in stories.items():
            ways[story.seat, story.dealt] += count
            losses[story.seat, story.dealt] += count if story.lost else 0
        for cell in ways:
            lost, total = self._losses(*cell, None)
            if lost * ways[cell] != losses[cell] * total:
                raise ValueError(CHANGED)
        return stories

    def _count_stories(self, report: Report) -> Counter[SeatStory]:
        return count_stories(self._setup, report)

    def _ratio(self, part: int, whole: int) -> sympy.Rational:
        return sympy.Rational(part, whole)

    def _hands(self, report: Report, with_deals: bool) -> Iterable[Weighted]:
        return every_hand(self._setup, report, with_deals=with_deals)

    def _written(self, seat: int, dealt: object) -> str:
        return fraction_and_percent(self.loses(seat, dealt))


class FormulaOdds(Odds):
    """Its counts are polynomials, so each chance is a sympy expression."""

    def __init__(self, setup: Setup, report: Report) -> None:
        self._polynomials = Polynomials(setup)
        self.letters = tuple(self._polynomials.letters)
        counts = self._polynomials.each(count_exactly, report)
        factors = self._polynomials.factors([one.by_final[0].sum() for one in counts])
        parts: Iterable[Any] = (
            sum(ways * factor for ways, factor in zip(part, factors, strict=True))
            for part in zip(*counts, strict=True)
        )
        super().__init__(setup, Counts(*parts))

    def plot(self, by: str = "dealt") -> NoReturn:
        raise ValueError(
            "plot() needs numbers, and these odds are formulas. "
            "Put a number in place of each letter and call exact() again. To draw one formula, "
            "work it out at some values with .subs(), and plot those."
        )

    def _ratio(self, part: Any, whole: Any) -> sympy.Expr:
        top, bottom = self._polynomials.ring(part).cancel(self._polynomials.ring(whole))
        return top.as_expr() / bottom.as_expr()

    def _count_stories(self, report: Report) -> Counter[SeatStory]:
        stories = self._polynomials.each(count_stories, report)
        return self._polynomials.combine(stories, [one.total() for one in stories])

    def _answers(
        self, question: Question, given: Question | None, event: bool, report: Report
    ) -> Answers:
        def ask(setup: Setup, report: Report) -> Answers:
            return Odds(setup, self._counts)._answers(question, given, event, report)

        weights, losses = zip(*self._polynomials.each(ask, report, seconds_to_list), strict=True)
        combine = partial(self._polynomials.combine, totals=[total for *_, total in losses])
        by_seat = combine([dict(enumerate(one)) for one in losses])
        return Answers(combine(weights), list(by_seat.values()))


def exact(
    players: int = 5, strategy: Strategies = DEFAULT_STRATEGY, rules: Rules = DEFAULT_RULES
) -> Odds:
    """The exact chance of losing one hand from a fresh shuffle, for every seat and card.

    If a strategy returns a sympy expression as its chance of changing, the chances are formulas.

    players: how many are at the table.
    strategy: one for all seats, or a list with one for each. See Threshold and View.
    rules: ChaseTheAce(...) or BottomOut(...).

    >>> ca.exact(players=5).loses(seat=1, dealt=7)
    16731/78302
    """
    setup = Setup.read(players, strategy, rules)
    with progress("Counting every deal") as report:
        with suppress(HasLetters):
            return Odds(setup, count_exactly(setup, report))
        return FormulaOdds(setup, report)
