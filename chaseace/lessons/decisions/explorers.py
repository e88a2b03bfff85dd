"""One decision in seat 1, replayed on many deals, each with Stand and with Change."""

from collections import Counter
from random import Random

from chaseace import ChaseTheAce, Stand, Threshold, play_hand
from chaseace.games import Card
from chaseace.players.hands import Hand
from chaseace.players.story import a_card
from chaseace.players.strategies import Strategy
from chaseace.views import Grid, percent
from chaseace.views.charts import bars
from chaseace.widgets.explorers.explorer import Explorer, State

RULES = ChaseTheAce()
CHOICES: dict[str, Strategy] = {"Stand": Stand(), "Change": Threshold("K")}
OUTCOMES = {  # By whether Stand lost, and whether Change lost.
    (True, False): "Only Stand lost",
    (False, True): "Only Change lost",
    (True, True): "Both lost",
    (False, False): "Neither lost",
}


class Replay(Explorer):
    """The other players always Stand."""

    makes_a_sample = True

    def __init__(self, seed: int = 5) -> None:
        super().__init__("Replay one decision")
        self._seed, self._random = seed, Random(seed)
        self._pile: list[Card] = []
        self.outcomes: Counter[tuple[bool, bool]] = Counter()
        self.last: dict[str, Hand] = {}
        self.add_card(5, changed=self.outcomes.clear)
        self.add_players(2, most=6, changed=self.outcomes.clear)
        self.add_button("once", "Replay once", lambda: self._replay(1), primary=True)
        self.add_button("many", "Replay 1,000 times", lambda: self._replay(1000))
        self.add_button("clear", "Start again", self.outcomes.clear)
        self.start()

    def losses(self, choice: str) -> int:
        place = list(CHOICES).index(choice)
        return sum(count for lost, count in self.outcomes.items() if lost[place])

    def redraw(self) -> None:
        counts = [self.outcomes[lost] for lost in OUTCOMES]
        self.numbers = Grid.of_columns({"deals": counts}, OUTCOMES.values(), "outcome")
        deals = sum(counts)
        if not deals:
            self.say(
                f"You are in seat 1 with {a_card(self['card'], RULES)}. Each replay deals the "
                "other cards afresh, and plays that deal both ways."
            )
            self.chart.clear()
            return
        stories = [_tell(choice, hand) for choice, hand in self.last.items()]
        totals = " and ".join(
            f"**{choice} lost {self.losses(choice):,}** ({percent(self.losses(choice) / deals, 0)})"
            for choice in CHOICES
        )
        self.say("Latest deal:", *stories, f"In {deals:,} deal{'s' * (deals > 1)}, {totals}.")
        chart = bars(self.numbers, "How the deals turned out", height=300, yaxis_title="Deals")
        chart.update_traces(text=[f"{count:,}" for count in counts])
        if max(counts) < 6:  # Or the axis would count in halves.
            chart.update_yaxes(dtick=1)
        self.chart.show(chart, self.numbers)

    def built(self) -> State:
        return {"outcomes": [self.outcomes[lost] for lost in OUTCOMES], "pile": self._pile}

    def rebuild(self, built: State) -> None:
        self.outcomes.clear()
        self.outcomes.update(dict(zip(OUTCOMES, map(int, built["outcomes"]), strict=True)))
        if self.outcomes.total():
            self._play(built["pile"])
            self._random.seed(f"{self._seed} {built}")  # Or the same deals would count twice.

    def _replay(self, deals: int) -> None:
        card, players = self["card"], self["players"]
        unseen = list((Counter(RULES.deck) - Counter([card])).elements())
        for _ in range(deals):
            self._play([card, *self._random.sample(unseen, players)])
            self.outcomes[1 in self.last["Stand"].losers, 1 in self.last["Change"].losers] += 1

    def _play(self, pile: list[Card]) -> None:
        players, self._pile = self["players"], pile
        self.last = {
            choice: play_hand(pile, players, [yours, *[Stand()] * (players - 1)])
            for choice, yours in CHOICES.items()
        }


def _tell(choice: str, hand: Hand) -> str:
    yours, *others = (a_card(card, RULES) for card in hand.final)
    result = "you lose" if 1 in hand.losers else "you are safe"
    return f"{choice} leaves you with {yours} against {', '.join(others)}, so {result}."
