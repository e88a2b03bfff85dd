"""What the notebook shows: house rules, handicaps and shuffling, each put on trial."""

from dataclasses import replace

from chaseace.lessons.house_rules import trial
from chaseace.lessons.house_rules.trial import USUAL, big_experiment, gap, losses, points, wins
from chaseace.views import Grid, percent
from chaseace.views.charts import chances_of_winning
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts import StyledTable

__all__ = ["Handicaps", "RuleLab", "ShuffleTest", "as_words", "big_experiment"]

MENUS = {
    "ties": ("Ties", {"All lose": "all", "Matches are safe": "safe", "First seat loses": "first"}),
    "king": ("A King", {"Is skipped": "skip", "Blocks": "block", "Can be taken": "none"}),
    "aces": ("Aces", {"Low": "low", "High": "high"}),
    "dealer": ("The deal", {"Passes on": "rotates", "Stays with one player": "stays"}),
}
AMOUNTS = {f"{halves / 2:+g}" if halves else "0": halves / 2 for halves in range(-3, 4)}
DECKS = {"Not shuffled: the real game": "once", "Shuffled: a control": "every hand"}


class RuleLab(Explorer):
    """House rules beside the usual ones, for one hand and for a whole game."""

    def __init__(self) -> None:
        super().__init__("What does a house rule do?")
        usual = {option: getattr(USUAL, option) for option in MENUS}
        for option, (label, choices) in MENUS.items():
            self.add_menu(option, label, choices, usual[option])
        self.add_players(3, most=4)
        self.add_button("usual", "Usual rules", lambda: self.set(**usual))
        self._table = StyledTable()
        self.start(self._table)

    def redraw(self) -> None:
        players = self["players"]
        rules = replace(USUAL, **{option: self[option] for option in MENUS})
        before, after = wins(USUAL, players), wins(rules, players)
        rows = {
            "Loses a hand: usual rules": losses(USUAL, players),
            "Loses a hand: your rules": losses(rules, players),
            "Wins the game: usual rules": before,
            "Wins the game: your rules": after,
        }
        seats = range(1, players + 1)
        self.numbers = Grid(list(rows.values()), list(rows), seats, columns_name="seat")
        self._table.show(self.numbers.map(percent))
        self.say(
            "In a whole game, the gap between the best starting seat and the worst is "
            f"**{points(gap(after))}**. With the usual rules it is {points(gap(before))}."
        )


class Handicaps(Explorer):
    """Two handicaps to adjust until the seats are nearly fair."""

    def __init__(self) -> None:
        super().__init__("Make the seats fair")
        self.add_slider("first", "Add to the first player's card", AMOUNTS, 0)
        self.add_slider("dealer", "Add to the dealer's card", AMOUNTS, 0)
        self.start()

    def redraw(self) -> None:
        chances = wins(trial.fixed_dealer(trial.handicap(self["first"], self["dealer"])))
        self.numbers = Grid.of_columns({"wins": chances}, [1, 2, 3], "seat")
        verdict = "That is fair enough." if gap(chances) < trial.FAIR_ENOUGH else "Keep trying."
        self.say(
            f"The gap between the best seat and the worst is **{points(gap(chances))}**. {verdict}"
        )
        note = "The dotted line is a fair share."
        chart = chances_of_winning(self.numbers, "Exact chance of winning", note, height=360)
        chart.update_layout(xaxis_title="Seat (3 is the dealer)", yaxis_range=[0, 0.8])
        self.chart.show(chart, self.numbers.map(percent))


def as_words(results: Grid) -> Grid:
    rows = []
    for label, numbers in results.rows():
        write = "{:.3f}".format if label == trial.LENGTH else percent
        exact, simulated, low, high = map(write, numbers)
        inside = "yes" if numbers[2] <= numbers[0] <= numbers[3] else "no"
        rows.append([exact, simulated, f"{low} to {high}", inside])
    columns = ["exact, if shuffled", "simulated", "95% interval", "exact is inside"]
    return Grid(rows, results.index, columns)


class ShuffleTest(Explorer):
    makes_a_sample = True

    def __init__(self) -> None:
        super().__init__("Does shuffling matter?")
        self._seed = trial.SEED
        self.add_players(3, most=5)
        self.add_slider("games", "Games", [2_000, 20_000, trial.MANY_GAMES], 2_000)
        self.add_menu("shuffle", "Between hands", DECKS, "once")
        self.add_button("again", "Simulate again", self._reseed)
        self._table = StyledTable()
        self.start(self._table)

    def redraw(self) -> None:
        self.say(f"Playing {self['games']:,} games…")
        self.numbers = trial.experiment(self["players"], self["shuffle"], self["games"], self._seed)
        shown = as_words(self.numbers)
        self._table.show(shown)
        misses = shown["exact is inside"].count("no")
        self.say(
            f"In {self['games']:,} games, **{misses} of the {len(shown.index)}** intervals "
            "missed the exact value. Luck alone makes about 1 in 20 miss, so see whether a miss "
            "comes back when you simulate again."
        )

    def _reseed(self) -> None:
        self._seed += 1
