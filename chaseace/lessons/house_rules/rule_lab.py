"""House rules beside the usual ones, for one hand and for a whole game."""

from dataclasses import replace

import ipywidgets

from chaseace.lessons.house_rules.trial import USUAL, gap, losses, points, wins
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer

MENUS = {
    "ties": ("Ties", {"All lose": "all", "Matches are safe": "safe", "First seat loses": "first"}),
    "king": ("A King", {"Is skipped": "skip", "Blocks": "block", "Can be taken": "none"}),
    "aces": ("Aces", {"Low": "low", "High": "high"}),
    "dealer": ("The deal", {"Passes on": "rotates", "Stays with one player": "stays"}),
}


class RuleLab(Explorer):
    def __init__(self) -> None:
        super().__init__("What does a house rule do?")
        for option, (label, choices) in MENUS.items():
            self.add_menu(option, label, choices, getattr(USUAL, option))
        self.add_players(3, most=4)
        self.add_button("usual", "Usual rules", self._back_to_usual)
        self._table = ipywidgets.HTML()
        self._table.add_class("jp-RenderedHTMLCommon")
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
        self._table.value = self.numbers.map(percent).to_html()
        self.summary.say(
            "In a whole game, the gap between the best starting seat and the worst is "
            f"<b>{points(gap(after))}</b>. With the usual rules it is {points(gap(before))}."
        )

    def _back_to_usual(self) -> None:
        self.set(**{option: getattr(USUAL, option) for option in MENUS})
