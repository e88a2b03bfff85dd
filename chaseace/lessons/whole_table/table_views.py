"""A student's own table on screen: alone, beside the package's, and against a simulation."""

from dataclasses import replace
from html import escape
from typing import Any

import ipywidgets

from chaseace.answers.comparison import Comparison
from chaseace.lessons.whole_table.cell_cases import by_hidden_card, uncancelled
from chaseace.lessons.whole_table.decks import seat_name
from chaseace.lessons.whole_table.four_cards import CASES
from chaseace.lessons.whole_table.own_table import ANY_CARD, Claim, Layout, MyAnswers, Place
from chaseace.views.grid import Grid
from chaseace.views.numbers import fraction_and_percent, percent
from chaseace.widgets.explorers.explorer import Explorer

_LIT = "background:#ffe0b2;color:#1f2933"
_COMPACT = "white-space:nowrap;font-size:13px"
FIRST_WRONG = "The first cell that differs"


class MyTable(Explorer):
    """It follows the student's answers, and shows no number but theirs."""

    def __init__(self, mine: MyAnswers, layout: Layout) -> None:
        super().__init__(self._title(layout))
        self._mine, self._layout = mine, layout
        self._answers = self._saved()
        self.table = ipywidgets.HTML()
        self._begin()
        mine.lesson.on_change(self._work_changed)

    def redraw(self) -> None:
        self.claims = self._mine.table(self._layout)
        self.wrong = [place for place, claim in self.claims.items() if not claim.right]
        self.summary.say(self._describe())
        self.table.value = self._as_html()

    def _title(self, layout: Layout) -> str:
        return f"My table: {layout.title.lower()}"

    def _begin(self) -> None:
        self.start(self.table)

    def _saved(self) -> dict[str, str]:
        keys = {origin.key for origin in self._layout.origins.values()}
        return {key: self._mine.lesson.answer(key) for key in keys}

    def _work_changed(self) -> None:
        if (answers := self._saved()) != self._answers:
            self._answers = answers
            self.guard(self.refresh)()

    def _describe(self) -> str:
        said = f"You have filled {len(self.claims)} of its {len(self._layout.origins)} cells."
        if not self.wrong:
            return said
        labels = dict.fromkeys(map(self._label, self.wrong))
        return f"{said} Those marked ✗ come from {' and '.join(labels)}."

    def _label(self, place: Place) -> str:
        return self._mine.plan.label(self._layout.origins[place].key)

    def _headings(self, seat: str) -> list[str]:
        return [f"{seat} loses"]

    def _cells(self, place: Place) -> str:
        claim = self.claims.get(place)
        if claim is None:
            return f'<td class="ca-quiet">from {self._label(place)}</td>'
        if not claim.right:
            return f'<td style="{_LIT}">{_written(claim)}&ensp;✗</td>'
        if claim.value != self._layout.odds().loses(*place):
            return f"<td>about {float(100 * claim.value):g}%&ensp;✓</td>"
        return f"<td>{_written(claim)}&ensp;✓</td>"

    def _as_html(self) -> str:
        layout = self._layout
        seats = dict.fromkeys(seat for seat, _ in layout.origins)
        heads = [h for seat in seats for h in self._headings(seat_name(seat, layout.players))]
        rows = "".join(
            f'<tr><th scope="row">{layout.card_name(card)}</th>'
            f"{''.join(self._cells((seat, card)) for seat in seats)}</tr>"
            for card in dict.fromkeys(card for _, card in layout.origins)
        )
        head = "".join(f'<th scope="col">{text}</th>' for text in ["Card dealt", *heads])
        table = f'<table style="{_COMPACT}"><tr>{head}</tr>{rows}</table>'
        return f'<div class="ca-scroll" tabindex="0">{table}</div>'


class SideBySide(MyTable):
    """The student's table beside the package's, with the cases behind any cell."""

    def redraw(self) -> None:
        super().redraw()
        wrong = [place for place in self.wrong if place[1] is not ANY_CARD]
        place = self["cell"] or next(iter(wrong), None)
        self.cases.value = self._working(place) if place else ""

    def _title(self, layout: Layout) -> str:
        return f"My table beside the package's: {layout.title.lower()}"

    def _begin(self) -> None:
        places = [place for place in self._layout.origins if place[1] is not ANY_CARD]
        options = {FIRST_WRONG: ()} | {self._layout.name(place): place for place in places}
        self.add_menu("cell", "Show the cases for", options, ())
        self.cases = ipywidgets.HTML()
        self.start(self.cases, self.table)

    def _describe(self) -> str:
        if self.wrong or len(self.claims) < len(self._layout.origins):
            return super()._describe()
        return f"<b>✓ All {len(self.claims)} of your cells agree with the package's.</b>"

    def _headings(self, seat: str) -> list[str]:
        return [f"{seat}: mine", f"{seat}: package"]

    def _cells(self, place: Place) -> str:
        exact = fraction_and_percent(self._layout.odds().loses(*place))
        return f"{super()._cells(place)}<td>{exact}</td>"

    def _working(self, place: Place) -> str:
        seat, card = place
        assert card is not None
        odds, claim = self._layout.odds(), self.claims.get(place)
        yours = f" You have {_written(claim)}, from {self._label(place)}." if claim else ""
        tone = "ca-bad" if place in self.wrong else ""
        return (
            f'<div class="ca-note {tone}"><p><b>{self._layout.name(place)}.</b>{yours} The '
            f"cases below add up to {fraction_and_percent(odds.loses(seat, card))}.</p>"
            f"{uncancelled(by_hidden_card(odds, seat, card), odds).to_html()}"
            "<details><summary>The same cell, split by what happens to you</summary>"
            f"{replace(odds.cases(seat, card).grid(), columns=CASES).to_html()}</details></div>"
        )


def _written(claim: Claim) -> str:
    value = claim.value
    if not (value.is_real and value.is_finite):
        return "no value"
    if 0 <= value <= 1:
        return escape(fraction_and_percent(value))
    return "over 1" if value > 1 else "below 0"


def report(comparison: Comparison) -> tuple[Any, ...]:
    """What a simulation makes of the student's table: a verdict, a chart and its numbers."""
    grid, hands = comparison.grid(), f"{comparison.sample.hands:,} simulated hands"
    names = [f"{seat_name(seat, 2)}, {card}" for seat, card in grid.index]
    suspects = [name for name, odd in zip(names, grid["suspect"], strict=True) if odd]
    if comparison.agrees:
        verdict = f"**✓ The {hands} agree with your table.** No gap is too big for luck."
    else:
        where = "; ".join(suspects) or "a whole column"
        verdict = f"**✗ The {hands} don't agree with your table.** Look at: {where}."
    shares = {"mine": grid["exact"], "simulated": grid["simulated"]}
    return verdict, comparison.plot(), Grid.of_columns(shares, names, "cell").map(percent)
