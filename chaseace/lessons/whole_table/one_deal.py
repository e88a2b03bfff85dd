"""One deal of the four-card deck, chosen by the student and played a step at a time."""

from functools import partial
from html import escape

import ipywidgets

from chaseace.lessons.whole_table.decks import TINY, TINY_PLAN, seat_name
from chaseace.players.hands import play_hand
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts.keeping import State

CARDS = {TINY.card_name(card): card for card in TINY.deck}
PLACES = ("first", "second", "third")  # The top three cards of the pile, which fix the fourth.
_CARD = (
    "display:inline-block;width:30px;padding:6px 0;border:1px solid #777;border-radius:5px;"
    "text-align:center;font-weight:bold;color:#1f2933;background:#fff"
)


class OneDeal(Explorer):
    def __init__(self, players: int) -> None:
        super().__init__(f"Play one deal: four cards, {players} players")
        self._players, self._shown = players, 1
        self._seats = [seat_name(seat, players) for seat in range(1, players + 1)]
        self._pile = [2, 3, 1, 4] if players == 2 else [1, 3, 4, 2]
        for place, label in enumerate([*self._seats, "Top of the deck"][: len(PLACES)]):
            self.add_menu(PLACES[place], label, CARDS, self._pile[place], partial(self._put, place))
        self.add_button("step", "Next step", self._step, primary=True)
        self.add_button("end", "Play to the end", partial(self._step, len(CARDS) ** 2))
        self.story = ipywidgets.HTML()
        self.start(self.story)

    def redraw(self) -> None:
        hand = play_hand(self._pile, self._players, TINY_PLAN, TINY)
        moments = hand.outcome.table.history
        lines = ["The cards are dealt.", *hand.story[1 : len(moments) - 1], hand.story[-1]]
        lines = [line.replace(f"Seat {self._players}", "the dealer") for line in lines]
        lines = [line[0].upper() + line[1:] for line in lines]
        self._shown = min(self._shown, len(moments))
        rows = [
            "".join(f"<td>{_face(TINY.label(card))}</td>" for card in moment.cards)
            + f'<td style="vertical-align:middle">{escape(line)}</td>'
            for moment, line in zip(moments[: self._shown], lines, strict=False)
        ]
        heads = "".join(f'<th scope="col">{head}</th>' for head in [*self._seats, "What happens"])
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        self.story.value = f'<table class="ca-words"><tr>{heads}</tr>{body}</table>'
        ended = self._shown == len(moments)
        ask = "Choose other cards to try another case." if ended else "What happens next?"
        self.summary.say(f"{escape(lines[self._shown - 1])} <b>{ask}</b>")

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


def _face(label: str) -> str:
    return f'<span style="{_CARD}">{label}</span>'
