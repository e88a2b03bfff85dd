"""What the notebook shows: the map of every card and seat, and a published table."""

from collections.abc import Sequence
from functools import lru_cache

from chaseace import ChaseTheAce, Threshold, compare, exact, simulate
from chaseace.answers.working import Working
from chaseace.course.exercises import to_html
from chaseace.lessons.seats.curse import PUBLISHED, SEATS, expected_losses, standard_error
from chaseace.views import Grid, fraction_and_percent, percent, render
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.hands_played import with_totals
from chaseace.widgets.parts import HeatMaps, Live

HOW_TO_CHOOSE = "Click a square, or Tab to the map and use the arrow keys, to see its working."
_exact = lru_cache(maxsize=64)(exact)


class OpeningWorking(Live):
    """Shows the last of a trail of workings, each opened from the one before."""

    _trail: tuple[Working, ...] = ()

    def show(self, *trail: Working) -> None:
        self._trail, working = trail, trail[-1]
        notes, table = working.page()
        parts = {"notes": notes, "table": table, "opens": working.opens, "back": len(trail) > 1}
        self._write(render("explorers/working.html", **parts))

    def tell(self, words: str) -> None:
        """Show some Markdown in place of a working."""
        self._trail = ()
        self._write(to_html(words))

    def press(self, button: str) -> None:
        """Open a row, or go "back". A second click may arrive after its button has gone."""
        if button == "back" and len(self._trail) > 1:
            self.show(*self._trail[:-1])
        elif self._trail and button in map(str, self._trail[-1].opens):
            self.show(*self._trail, self._trail[-1].open(int(button)))

    def _write(self, html: str) -> None:
        if html != self.html:  # Or every step of a slider would read it out again.
            self.say(html)


class SeatMap(Explorer):
    follows_drag = makes_a_sample = True

    def __init__(self, seed: int = 6) -> None:
        super().__init__("The seat map")
        self._seed = seed
        rules = ChaseTheAce()
        limits = {"Never": 0} | {rules.card_name(card): card for card in range(1, 13)}
        self.add_players(5)
        self.add_slider("threshold", "Change up to", limits, 6)
        self.add_slider("hands", "Simulated hands", [1_000, 10_000, 100_000], 10_000)
        self.add_king()
        self.maps = HeatMaps()
        self.working = OpeningWorking()
        self.working.on_msg(self.guard(lambda _, button, __: self.working.press(button)))
        self.maps.observe(self.guard(lambda _: self._show_working()), names="chosen")
        self.start(self.maps, self.working)

    def redraw(self) -> None:
        game = self["players"], Threshold(self["threshold"]), ChaseTheAce(king=self["king"])
        self.odds = _exact(*game)
        self.simulated = simulate(*game, hands=self["hands"], seed=self._seed)
        exact_map, simulated_map = with_totals(self.odds), with_totals(self.simulated)
        self.say(self._describe(exact_map.cells[-1]))
        self.maps.show(
            "Chance of losing, by card dealt (the last seat deals)",
            {"Exact, by seat": exact_map, "Simulated, by seat": simulated_map},
        )
        self._show_working()

    def sample(self) -> object:
        return self.simulated

    def _show_working(self) -> None:
        if not self.maps.chosen or self.maps.chosen[1] >= self.odds.players:
            self.working.tell(HOW_TO_CHOOSE)
            return
        (row, column), cards = self.maps.chosen, list(self.odds.rules.deck)
        if row < len(cards):
            self.working.show(self.odds.cases(column + 1, cards[row]))
            return
        self.working.tell(
            f"Each card is as likely as any other, so the chance that seat {column + 1} loses "
            f"is the mean of the {len(cards)} exact squares above it: "
            f"**{fraction_and_percent(self.odds.loses(column + 1))}**."
        )

    def _describe(self, totals: Sequence[float]) -> str:
        seats = ", ".join(f"seat {seat} **{percent(p, 1)}**" for seat, p in enumerate(totals, 1))
        agrees = compare(self.odds, self.simulated).agrees
        verdict = "no more than luck explains" if agrees else "more than luck usually does"
        return (
            f"Exact chance of losing: {seats}.\n\n"
            f"The {self['hands']:,} simulated hands differ from the exact map by {verdict}."
        )


def published_grid() -> Grid:
    return Grid([[f"{losses:,}"] for losses in PUBLISHED], SEATS, ["published losses"], "seat")


def gaps_grid() -> Grid:
    """The published losses, those expected, and how many standard errors lie between."""
    rows = []
    for seat, losses in enumerate(PUBLISHED, 1):
        expected = expected_losses(seat)
        gap = (losses - expected) / standard_error(seat)
        rows.append([f"{losses:,}", f"{expected:,}", f"{gap:+.1f}"])
    columns = ["published losses", "expected losses", "gap in standard errors"]
    return Grid(rows, SEATS, columns, "seat")
