"""What the notebook shows: the grid of deals, and each chance asked both ways round."""

from chaseace.answers.odds import Odds
from chaseace.lessons.conditional.deals import ANYTHING, DECK, EVENTS, PlayingCard, deals_where
from chaseace.views import Figure, Grid, percent
from chaseace.views.charts import bars
from chaseace.views.venn import Venn
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts import Cell, StyledTable

WHICH_ADDS_UP = (
    "The striped bars add up to 100%. They all keep the same hands, the ones that Sam lost, and "
    "share them out by card. Each solid bar keeps different hands, so those needn't make 100%."
)
_CELL = "text-align:center;padding:0;width:44px;height:34px;border:1px solid #888"
_MARKED = Cell("●", "background:#0b62a4;color:#fff", spoken="kept and marked")
_KEPT = Cell("○", "background:#dcebf7;color:#1f2933", spoken="kept, not marked")
_DROPPED, _NO_DEAL = Cell("", spoken="left out"), Cell("×", spoken="not a deal")


def both_ways_chart(odds: Odds) -> tuple[Figure, Grid]:
    """A chart and its table, for seat 1 and the card that it ends with."""
    cards = list(odds.rules.deck)
    loses = [odds.loses(1, final=card) for card in cards]
    held = [odds.holds(1, card) * odds.loses(1, final=card) / odds.loses(1) for card in cards]
    columns = {"P(lose | card)": loses, "P(card | lose)": held}
    table = Grid.of_columns(columns, map(odds.rules.label, cards), "card").map(float)
    chart = bars(table, "The same cards, asked about both ways", yaxis_tickformat=".0%")
    return chart, table.map(percent)


def aces_and_losses() -> Venn:
    ace, losses = deals_where("you hold an Ace"), deals_where("you lose")
    both = deals_where("you hold an Ace", "you lose")
    neither = deals_where(ANYTHING) - ace - losses + both
    return Venn("You hold an Ace", "You lose", (ace - both, both, losses - both, neither))


class DealGrid(Explorer):
    def __init__(self) -> None:
        super().__init__("The grid of deals")
        self.add_menu("keep", "Keep deals where", EVENTS.keys(), ANYTHING)
        self.add_menu("mark", "Mark deals where", EVENTS.keys(), "you hold an Ace")
        self.add_button("turn", "Turn it round", self._turn_round)
        self.add_checkbox("count", "Count for me")
        self.grid = StyledTable(_CELL)
        self.start(self.grid)

    def redraw(self) -> None:
        keep, mark = self["keep"], self["mark"]
        given = "" if keep == ANYTHING else f", given that {keep},"
        share = "the share of the kept deals that are marked"
        if self["count"]:
            share = f"**{deals_where(keep, mark)} out of {deals_where(keep)}**"
        self.say(f"The chance that {mark}{given} is {share}.")
        self.grid.show(
            Grid([[self._square(yours, theirs) for theirs in DECK] for yours in DECK], DECK, DECK),
            "Your card is down the side, and your rival's is along the top.",
            "● kept and marked; ○ kept, not marked; blank: left out; × not a deal",
        )

    def _square(self, yours: PlayingCard, theirs: PlayingCard) -> Cell:
        if yours == theirs:
            return _NO_DEAL
        if not EVENTS[self["keep"]](yours, theirs):
            return _DROPPED
        return _MARKED if EVENTS[self["mark"]](yours, theirs) else _KEPT

    def _turn_round(self) -> None:
        self.set(keep=self["mark"], mark=self["keep"])
