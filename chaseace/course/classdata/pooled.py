"""What a class's hands say together, and the exact value to hold them against.

Students choose their own moves, so no value is exactly theirs. This one is what they would
expect had they played one stated strategy, in the seats and against the opponents they really had.
"""

from collections import Counter
from functools import cached_property
from typing import Any

from chaseace.course.classdata.chat import Entry
from chaseace.course.classdata.summaries import Place, Summary, TableKind
from chaseace.games import Rules
from chaseace.players.strategies import DEFAULT_STRATEGY, Stand, Strategy, Threshold, name_of
from chaseace.trials.intervals import wilson
from chaseace.views import DataFrame, Figure, Grid, Page, percent
from chaseace.views.numbers import estimate

SHARED_DEALS = (
    "Each player's part in a deal counts as one hand. Players in one deal are not "
    "independent: when one loses, the rest usually don't. So the interval for all seats "
    "together errs on the wide side. Each seat's own interval does not."
)


def counted(entries: list[Entry]) -> list[tuple[Entry, Summary]]:
    return [(entry, entry.summary) for entry in entries if entry.summary and not entry.problem]


class Pooled(Page):
    """The pooled estimate of the chance of losing. A hand here is one player's part in a deal.

    `exact` is None when the table is too big for exact odds. `left_out` lists what was not counted,
    and `warnings` what was counted but looks wrong.
    """

    def __init__(self, game: TableKind, entries: list[Entry], strategy: Strategy | None) -> None:
        self._game, self._kept = game, counted(entries)
        self._left_out = [entry for entry in entries if entry.problem]
        self._hands = sum((summary.hands for _, summary in self._kept), Counter[Place]())
        self._losses = sum((summary.losses for _, summary in self._kept), Counter[Place]())
        self._files = [(e.where, _by_seat(summary.hands)) for e, summary in self._kept if e.rows]
        self.warnings = [
            f"{where} has more rows for some seats than for others. "
            f"The exact value takes every hand to have had {game.players} players."
            for where, seats in self._files
            if len(set(seats.values())) > 1
        ]
        self.hands, self.losses = self._hands.total(), self._losses.total()
        self._assumption = _assumption(game.rules, self._hands, strategy)
        try:
            self._expected = _expected_losses(game, self._hands, strategy)
        except ValueError as refusal:
            self._expected, self._assumption = {}, f"There is no exact value here. {refusal}"
        self.exact: Any = sum(self._expected.values()) / self.hands if self._expected else None

    @cached_property
    def left_out(self) -> DataFrame:
        rows = [(e.where, e.text, e.problem, e.detail) for e in self._left_out]
        return Grid(rows, range(len(rows)), ["where", "text", "problem", "detail"]).frame()

    @property
    def estimate(self) -> float:
        self._need_hands()
        return self.losses / self.hands

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% Wilson interval. It errs on the wide side when players shared a deal."""
        self._need_hands()
        return wilson(self.losses, self.hands)

    def table(self) -> DataFrame:
        """A row for each code, and for each seat of each file."""
        return self._dots().frame()

    def plot(self) -> Figure:
        from chaseace.course.classdata.dot_plot import dot_plot  # plotly is slow to load.

        return dot_plot(self._dots(), self.estimate, self.interval, self.exact)

    def dots_in_words(self) -> Grid:
        """The numbers in the plot, as a reader wants them."""
        dots = self._dots()
        cells = [(hands, lost, percent(share)) for hands, lost, share in dots.cells]
        return Grid(cells, dots.index, dots.columns)

    def _dots(self) -> Grid:
        dots = []
        for entry, summary in self._kept:
            hands, losses = _by_seat(summary.hands), _by_seat(summary.losses)
            if entry.rows:
                dots += [(f"{entry.where}, seat {n}", hands[n], losses[n]) for n in hands]
            else:
                dots.append((entry.where, hands.total(), losses.total()))
        cells = [(count, lost, lost / count) for _, count, lost in dots]
        return Grid(cells, [name for name, _, _ in dots], ["hands", "lost", "share"])

    def _need_hands(self) -> None:
        if not self.hands:
            raise ValueError("No hands were pooled. Look at .left_out to see what was not counted.")

    def _page(self) -> tuple[list[str], Grid]:
        return [self._headline(), *self._problems(), *self.warnings, *self._notes()], self._seats()

    def _headline(self) -> str:
        if not self.hands:
            return "No hands to pool. Paste codes, which start with ACE, or add real hands."
        low, high = self.interval
        headline = (
            f"The class lost {self.losses:,} of {self.hands:,} hands: {percent(self.estimate, 1)}, "
            f"with a 95% interval from {percent(low, 1)} to {percent(high, 1)}."
        )
        if self.exact is None:
            return headline
        side = "inside" if low <= self.exact <= high else "outside"
        return f"{headline} The exact value, {percent(self.exact)}, is {side} it."

    def _problems(self) -> list[str]:
        return [e.quoted(f"{e.where} ({e.problem}): {e.detail}") for e in self._left_out]

    def _notes(self) -> list[str]:
        if not self.hands:
            return []
        counted = f"{self._game}. Codes and files counted: {len(self._kept)}."
        shared = SHARED_DEALS if any(len(seats) > 1 for _, seats in self._files) else ""
        return list(filter(None, [counted, self._game.rules.caveat, self._assumption, shared]))

    def _seats(self) -> Grid:
        hands, losses = _by_seat(self._hands), _by_seat(self._losses)
        rows = []
        for seat, count in hands.items():
            share, interval = estimate(losses[seat] / count, *wilson(losses[seat], count), digits=1)
            exact = percent(self._expected[seat] / count, 1) if self._expected else None
            rows.append((f"{count:,}", f"{losses[seat]:,}", share, interval, exact))
        columns = ["hands", "lost", "share", "95% interval", "exact"]
        return Grid(rows, [f"Seat {seat}" for seat in hands], columns)


def _by_seat(counts: Counter[Place]) -> Counter[int]:
    seats = Counter[int]()
    for place in sorted(counts, key=lambda place: place.seat):
        seats[place.seat] += counts[place]
    return seats


def _expected_losses(
    game: TableKind, hands: Counter[Place], strategy: Strategy | None
) -> dict[int, Any]:
    """For each seat, the exact number of its hands that it would expect to lose."""
    from chaseace.answers.odds import exact  # It loads sympy, which a lesson may not need yet.

    tables: list[tuple[list[Strategy], Any]] = []  # A list, as a strategy need not be hashable.
    expected = Counter[int]()
    for (seat, opponents), count in hands.items():
        own = strategy or opponents or DEFAULT_STRATEGY
        seats = [own if n == seat else opponents or own for n in range(1, game.players + 1)]
        odds = next((odds for known, odds in tables if known == seats), None)
        if odds is None:
            odds = exact(game.players, seats, game.rules)
            tables.append((seats, odds))
        expected[seat] += count * odds.loses(seat)
    return expected


def _assumption(rules: Rules, hands: Counter[Place], strategy: Strategy | None) -> str:
    shares = Counter[str]()
    for (_, opponents), count in hands.items():
        own = strategy or opponents or DEFAULT_STRATEGY
        if opponents in (None, own):
            shares[f"everyone {in_words(own, rules)}"] += count
        else:
            student, computer = in_words(own, rules), in_words(opponents, rules)
            shares[f"the student {student} and the computer {computer}"] += count
    several = len(shares) > 1
    ways = "; ".join(way + f" ({count:,} of the hands)" * several for way, count in shares.items())
    return (
        f"The exact value is for the seats that were played and a freshly shuffled deck. "
        f"It assumes that {ways}. Students who chose differently had different odds."
    )


def in_words(strategy: object, rules: Rules) -> str:
    if isinstance(strategy, Threshold) and strategy.remember:
        labels = {rules.value(card): rules.label(card) for card in rules.deck if type(card) is int}
        return f"changes on {labels.get(strategy.limit, strategy.limit)} or lower"
    return "always stands" if isinstance(strategy, Stand) else f"plays {name_of(strategy)}"
