"""What the notebook shows: one deal step by step, and the student's own table."""

from dataclasses import replace
from functools import partial

import ipywidgets

from chaseace.lessons.whole_table import own_table
from chaseace.lessons.whole_table.cell_cases import by_hidden_card, uncancelled
from chaseace.lessons.whole_table.decks import TINY, TINY_PLAN, seat_name
from chaseace.lessons.whole_table.four_cards import CASES
from chaseace.lessons.whole_table.own_table import ANY_CARD, Claim, Layout, MyAnswers, Place
from chaseace.players.hands import play_hand
from chaseace.views import Grid, fraction_and_percent, render
from chaseace.widgets.explorers.explorer import Explorer, State
from chaseace.widgets.parts import Cell, StyledTable

# For the notebook, which imports only from here.
TWO_PLAYERS, MIDDLE_SEAT = own_table.TWO_PLAYERS, own_table.MIDDLE_SEAT
FULL_DECK = own_table.FULL_DECK

CARDS = {TINY.card_name(card): card for card in TINY.deck}
PLACES = ("first", "second", "third")  # The top three cards of the pile, which fix the fourth.
_CARD = (
    "display:inline-block;width:30px;padding:6px 0;border:1px solid #777;border-radius:5px;"
    "text-align:center;font-weight:bold;color:#1f2933;background:#fff"
)
_LIT = "background:#ffe0b2;color:#1f2933"
_COMPACT = "white-space:nowrap;font-size:13px"
FIRST_WRONG = "The first cell that differs"


class OneDeal(Explorer):
    """One deal of the four-card deck, chosen by the student and played a step at a time."""

    def __init__(self, players: int) -> None:
        super().__init__(f"Play one deal: four cards, {players} players")
        self._players, self._shown = players, 1
        self._seats = [seat_name(seat, players) for seat in range(1, players + 1)]
        self._pile = [2, 3, 1, 4] if players == 2 else [1, 3, 4, 2]
        for place, label in enumerate([*self._seats, "Top of the deck"][: len(PLACES)]):
            self.add_menu(PLACES[place], label, CARDS, self._pile[place], partial(self._put, place))
        self.add_button("step", "Next step", self._step, primary=True)
        self.add_button("end", "Play to the end", partial(self._step, len(CARDS) ** 2))
        self.story = StyledTable("text-align:left")
        self.start(self.story)

    def redraw(self) -> None:
        hand = play_hand(self._pile, self._players, TINY_PLAN, TINY)
        moments = hand.outcome.table.history
        lines = ["The cards are dealt.", *hand.story[1 : len(moments) - 1], hand.story[-1]]
        lines = [line.replace(f"Seat {self._players}", "the dealer") for line in lines]
        lines = [line[0].upper() + line[1:] for line in lines]
        self._shown = min(self._shown, len(moments))
        rows = [
            [*(Cell(TINY.label(card), box=_CARD) for card in moment.cards), line]
            for moment, line in zip(moments[: self._shown], lines, strict=False)
        ]
        self.story.show(Grid(rows, range(1, len(rows) + 1), [*self._seats, "What happens"], "Step"))
        ended = self._shown == len(moments)
        ask = "Choose other cards to try another case." if ended else "What happens next?"
        self.say(f"{lines[self._shown - 1]} **{ask}**")

    def built(self) -> State:
        return {"shown": self._shown}

    def rebuild(self, built: State) -> None:
        self._shown = max(1, int(built["shown"]))

    def _step(self, steps: int = 1) -> None:
        self._shown += steps

    def _put(self, place: int) -> None:
        """There is one of each card, so the chosen one trades places with the one it replaces."""
        pile, other = self._pile, self._pile.index(self[PLACES[place]])
        pile[place], pile[other] = pile[other], pile[place]
        self._shown = 1
        self.set(**dict(zip(PLACES, pile, strict=False)))


class MyTable(Explorer):
    """A student's own table on screen.

    It follows the student's answers, and shows no number but theirs.
    """

    _title = "My table"

    def __init__(self, mine: MyAnswers, layout: Layout) -> None:
        super().__init__(f"{self._title}: {layout.title.lower()}")
        self._mine, self._layout = mine, layout
        self._answers = self._saved()
        self.table = StyledTable(_COMPACT)
        self._begin()
        mine.lesson.on_change(self._work_changed)

    def redraw(self) -> None:
        self.claims = self._mine.table(self._layout)
        self.wrong = [place for place, claim in self.claims.items() if not claim.right]
        self.say(self._describe())
        self.table.show(self._grid())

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

    def _cells(self, place: Place) -> list[Cell]:
        claim = self.claims.get(place)
        if claim is None:
            return [Cell(f"from {self._label(place)}")]
        if not claim.right:
            return [Cell(f"{_written(claim)} ✗", _LIT)]
        if claim.value != self._layout.odds().loses(*place):
            return [Cell(f"about {float(100 * claim.value):.4g}% ✓")]
        return [Cell(f"{_written(claim)} ✓")]

    def _grid(self) -> Grid:
        layout = self._layout
        seats, cards = (list(dict.fromkeys(line)) for line in zip(*layout.origins, strict=True))
        heads = [h for seat in seats for h in self._headings(seat_name(seat, layout.players))]
        rows = [[cell for seat in seats for cell in self._cells((seat, card))] for card in cards]
        return Grid(rows, [*map(layout.card_name, cards)], heads, "Card dealt")


class SideBySide(MyTable):
    """The student's table beside the package's, with the cases behind any cell."""

    _title = "My table beside the package's"

    def redraw(self) -> None:
        super().redraw()
        wrong = [place for place in self.wrong if place[1] is not ANY_CARD]
        place = self["cell"] or next(iter(wrong), None)
        self.cases.value = self._working(place) if place else ""

    def _begin(self) -> None:
        places = [place for place in self._layout.origins if place[1] is not ANY_CARD]
        options = {FIRST_WRONG: ()} | {self._layout.name(place): place for place in places}
        self.add_menu("cell", "Show the cases for", options, ())
        self.cases = ipywidgets.HTML()
        self.start(self.cases, self.table)

    def _describe(self) -> str:
        if self.wrong or len(self.claims) < len(self._layout.origins):
            return super()._describe()
        return f"**✓ All {len(self.claims)} of your cells agree with the package's.**"

    def _headings(self, seat: str) -> list[str]:
        return [f"{seat}: mine", f"{seat}: package"]

    def _cells(self, place: Place) -> list[Cell]:
        exact = fraction_and_percent(self._layout.odds().loses(*place))
        return [*super()._cells(place), Cell(exact)]

    def _working(self, place: Place) -> str:
        seat, card = place
        assert card is not None
        odds, claim = self._layout.odds(), self.claims.get(place)
        yours = f"You have {_written(claim)}, from {self._label(place)}. " if claim else ""
        total = fraction_and_percent(odds.loses(seat, card))
        by_outcome = replace(odds.cases(seat, card).grid(), columns=CASES)
        return render(
            "parts/note.html",
            tone="ca-bad" if place in self.wrong else "",
            heading=f"{self._layout.name(place)}.",
            text=f"{yours}The cases below add up to {total}.",
            table=uncancelled(by_hidden_card(odds, seat, card), odds),
            folds={"The same cell, split by what happens to you": by_outcome},
        )


def _written(claim: Claim) -> str:
    value = claim.value
    if not (value.is_real and value.is_finite):
        return "no value"
    if 0 <= value <= 1:
        return fraction_and_percent(value)
    return "over 1" if value > 1 else "below 0"
