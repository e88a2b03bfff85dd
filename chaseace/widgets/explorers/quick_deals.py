"""Deals hands with no swaps, a click at a time, and keeps the tally."""

from collections.abc import Callable, Iterable
from random import Random

import ipywidgets

from chaseace.players.hands import play_hand
from chaseace.players.strategies import Stand
from chaseace.views import percent, render
from chaseace.widgets.explorers.explorer import Explorer, State
from chaseace.widgets.explorers.no_swaps import PLAYERS, RULES
from chaseace.widgets.parts import Fold
from chaseace.widgets.table.settings import read_settings
from chaseace.widgets.table.tally import Row, Tally, rows_shown

SUITS = "♠♥♣♦"
MOST_MARKS = 60
_SETTINGS = read_settings(PLAYERS, RULES, Stand(), seat=1, whole_game=False, people=1)


class QuickDeals(Explorer):
    """With `card`, you are dealt it every time. `tally` and `on_tally` are as in `play`.

    Those hands can be pooled with a class's. Hands with a fixed card can't: save them with `kept`.
    """

    makes_a_sample = True

    def __init__(
        self,
        card: object = None,
        *,
        seed: int | None = None,
        tally: Iterable[Row] = (),
        on_tally: Callable[[list[Row]], object] | None = None,
    ) -> None:
        super().__init__("Five players, no swaps")
        self._held_rank = None if card is None else int(RULES.card(card))
        self._held = [(self._held_rank, "♠")] if self._held_rank else []
        self._random, self._tally, self._on_tally = Random(seed), Tally(tally), on_tally
        self._hands = [(row["card"], row["lost"]) for row in self._tally.rows]
        self.cards: list[tuple[int, str]] = []
        self.losers: tuple[int, ...] = ()
        self.picture, self.rows = ipywidgets.HTML(), Fold(label="Your hands")
        self.add_button("deal", "Deal a hand", self._deal, primary=True)
        self.start(self.picture, self.rows)

    @property
    def score(self) -> str:
        lost = [lost for _, lost in self._hands]
        if not lost:
            return "Your tally: no hands yet."
        share = percent(sum(lost) / len(lost), 0)
        return f"Your tally: lost {sum(lost)} of {len(lost)} ({share})."

    def redraw(self) -> None:
        self.summary.say(f"{self._result()} <b>{self.score}</b>")
        self.picture.value = render(
            "explorers/quick_deals.html",
            names=map(_SETTINGS.name, range(1, PLAYERS + 1)),
            cards=[(RULES.label(rank), suit) for rank, suit in self.cards],
            losers=self.losers,
            marks=" ".join("✗" if lost else "○" for _, lost in self._hands[-MOST_MARKS:]),
        )
        self.rows.html = rows_shown(self.sample())

    def sample(self) -> list[Row]:
        return [{"hand": n, "card": c, "lost": lost} for n, (c, lost) in enumerate(self._hands, 1)]

    def built(self) -> State:
        return {"held": self._held_rank, "hands": [[c, int(lost)] for c, lost in self._hands]}

    def rebuild(self, built: State) -> None:
        if built["held"] == self._held_rank:
            self._hands = [(RULES.card(card), bool(lost)) for card, lost in built["hands"]]
            self._random.seed(f"{self._random.random()} {built}")  # Or a seed would repeat itself.

    def _deal(self) -> None:
        deck = [(int(rank), suit) for rank in RULES.deck for suit in SUITS]
        rest = [card for card in deck if card not in self._held]
        self.cards = self._held + self._random.sample(rest, PLAYERS - len(self._held))
        hand = play_hand([rank for rank, _ in self.cards], PLAYERS, Stand(), RULES)
        self.losers = hand.losers
        self._hands.append((self.cards[0][0], 1 in hand.losers))
        self._tally.record(_SETTINGS, list(range(1, PLAYERS + 1)), hand.outcome)
        if self._on_tally:
            self._on_tally(list(self._tally.rows))

    def _result(self) -> str:
        if not self.cards:
            return "Every hand starts with a fresh shuffle."
        names = " and ".join(map(_SETTINGS.name, self.losers))
        lowest = RULES.card_name(self.cards[self.losers[0] - 1][0])
        return f"Lowest card: {lowest}. {names} lost."
