"""Three decks, one of them rigged. Only a number of hands fixed beforehand is a fair test."""

from chaseace.games.chase_the_ace import ChaseTheAce
from chaseace.lessons.sampling.luck import at_least
from chaseace.trials.intervals import wilson
from chaseace.trials.samples import generator
from chaseace.views.charts import INK, figure, with_intervals
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import RULES, chance_of_losing, hands_lost
from chaseace.widgets.parts.keeping import State

DECKS = ["Deck A", "Deck B", "Deck C"]
RIGGED = ChaseTheAce(ranks=6, suits=8)
LEVEL = 0.05 / len(DECKS)  # Each deck is one more chance of a false alarm.


class RiggedDeck(Explorer):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__("Catch the rigged deck")
        self._rng = generator(seed)
        self._accused: list[int]  # The deck's place in DECKS, then its losses, hands and looks.
        self._new_decks()
        self.add_menu("planned", "Hands each", [20, 100, 500, 1000, 2000], 100)
        self.add_button("test", "Deal them all", lambda: self._deal(self["planned"]), primary=True)
        self.add_menu("suspect", "Suspect", DECKS, DECKS[0])
        self.add_button("accuse", "Accuse", self._accuse)
        self.add_button("new", "New decks", self._new_decks)
        self.add_button("few", "Peek at 20 more", lambda: self._deal(20))
        self.add_button("many", "Peek at 500 more", lambda: self._deal(500))
        self.start()

    def redraw(self) -> None:
        if not self.hands:
            self.summary.say(
                "One of three decks is rigged against you. Choose how many hands to deal from "
                "each, deal them all, and accuse one."
            )
            self.chart.clear()
            return
        rows = Grid(
            [(lost / self.hands, *wilson(lost, self.hands)) for lost in self.lost.values()],
            index=DECKS,
            columns=["share", "low", "high"],
        )
        shares = ", ".join(f"{deck} {percent(share, 1)}" for deck, (share, *_) in rows.rows())
        warning = "" if self.looks == 1 else f" That is look {self.looks}, so this is no fair test."
        self.summary.say(
            f"<p>Lost, in {self.hands:,} hands each: {shares}.{warning}</p>{self._verdict()}"
        )
        honest = float(chance_of_losing())
        chart = figure(
            [with_intervals(DECKS, rows, "share", name="Share lost")],
            "Share of hands lost, with 95% intervals",
            f"The dashed line is an honest deck’s exact chance, {percent(honest)}.",
            yaxis={"tickformat": ".0%", "hoverformat": ".1%"},
            height=340,
        ).add_hline(honest, line={"color": INK, "dash": "dash"})
        self.chart.show(chart, rows.map(percent))

    def built(self) -> State:
        return {
            "rigged": DECKS.index(self._rigged),
            "hands": self.hands,
            "looks": self.looks,
            "lost": list(self.lost.values()),
            "accused": self._accused,
        }

    def rebuild(self, built: State) -> None:
        self._rigged, self.hands = DECKS[built["rigged"]], int(built["hands"])
        self.looks = int(built["looks"])
        self.lost = dict(zip(DECKS, map(int, built["lost"]), strict=True))
        self._accused = [int(number) for number in built["accused"]]

    def _new_decks(self) -> None:
        self._rigged = DECKS[self._rng.integers(len(DECKS))]
        self.hands, self.looks, self.lost = 0, 0, dict.fromkeys(DECKS, 0)
        self._accused = []

    def _deal(self, hands: int) -> None:
        lost = dict(self.lost)  # Counted apart, so that a stop leaves the three decks level.
        for deck in DECKS:
            rules = RIGGED if deck == self._rigged else RULES
            lost[deck] += int(hands_lost(hands, self._rng, rules).sum())
        self.hands, self.looks, self.lost = self.hands + hands, self.looks + 1, lost

    def _accuse(self) -> None:
        if not self.hands:
            raise ValueError("You have no evidence yet. Deal some hands first.")
        if self._accused:
            raise ValueError("You have made your accusation. Press New decks to play again.")
        suspect = self["suspect"]
        self._accused = [DECKS.index(suspect), self.lost[suspect], self.hands, self.looks]

    def _verdict(self) -> str:
        if not self._accused:
            return ""
        place, lost, hands, looks = self._accused
        right = DECKS[place] == self._rigged
        if looks == 1:
            earned, comment = _after_a_fair_test(right, lost, hands)
        else:
            earned, comment = False, _after_peeking(right, looks)
        return (
            f'<div class="ca-note {"ca-good" if earned else "ca-bad"}">{comment} '
            f"{self._rigged} was rigged: it holds only Ace to {RIGGED.ranks}, {RIGGED.suits} of "
            f"each, so ties are common and you lose {percent(chance_of_losing(RIGGED), 1)} of "
            "hands.</div>"
        )


def _after_a_fair_test(right: bool, lost: int, hands: int) -> tuple[bool, str]:
    """Whether the deck was caught on good evidence, and what to say."""
    p_value = float(at_least(lost, hands, chance_of_losing()))
    strong = p_value < LEVEL
    headline = {
        (True, True): "✓ Caught, by a fair test with good evidence.",
        (True, False): "Right, but that evidence was weak. Plan more hands with new decks.",
        (False, True): "✗ Wrong, though the evidence was good. Honest decks do this sometimes.",
        (False, False): "✗ Wrong, and the evidence was weak. Plan more hands with new decks.",
    }[right, strong]
    shown = "below 0.01%" if p_value < 0.0001 else percent(p_value)
    return right and strong, (
        f"<b>{headline}</b> Your suspect lost {lost:,} of {hands:,} hands, and the exact p-value "
        f"is {shown}. With three decks on trial, it needs to be below {percent(LEVEL)}."
    )


def _after_peeking(right: bool, looks: int) -> str:
    return (
        f"<b>{'Right deck, but' if right else '✗ Wrong, and'} it wasn’t a fair test.</b> You "
        f"looked {looks} times, and each look was another chance of a false alarm. Press New "
        "decks, fix the number of hands first, and deal once."
    )
