"""`play`, and the widget that carries scenes to the browser and clicks back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

import traitlets

from chaseace.games import DEFAULT_RULES, Rules
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies
from chaseace.views import DataFrame, render
from chaseace.widgets.parts import Fold, Panel, Scripted, asset
from chaseace.widgets.parts.keeping import DAMAGED, OnState, State
from chaseace.widgets.table.advice import Coach, coach_modes
from chaseace.widgets.table.form import SettingsForm
from chaseace.widgets.table.settings import read_settings, yes_or_no
from chaseace.widgets.table.sitting import Luck, Sitting
from chaseace.widgets.table.tally import Row, Tally, rows_shown
from chaseace.widgets.table.words import about_rules, calls, how_to_play, no_coach

STATE_VERSION = 1
# Milliseconds for one beat of the story. At "Step by step" the player asks for the next one.
PACES = {"Step by step": None, "Slow": 1800, "Steady": 850, "Quick": 350, "Instant": 0}


class _Board(Scripted):
    """Holds one scene at a time, so a reload is always right and nothing can be read ahead."""

    _esm = asset(__file__, "elements.js", "felt.js", "form.js", "presses.js", "board.js")
    _css = asset(__file__, "felt.css", "board.css")
    frame = traitlets.Unicode(render("table/board.html", paces=PACES)).tag(sync=True)
    view = traitlets.Dict().tag(sync=True)
    setup = traitlets.Dict().tag(sync=True)
    pace = traitlets.Unicode("Steady").tag(sync=True)


class CardTable(Panel):
    """The card table. `tally` has a row for each hand that a person has finished."""

    def __init__(self, sitting: Sitting, on_tally: Callable[[list[Row]], object] | None) -> None:
        self._sitting = sitting
        self._on_tally = on_tally
        self._on_state: OnState = None
        self._stamp = {"version": STATE_VERSION, "table": sitting.settings.description}
        self._form = SettingsForm(sitting.settings)
        self._board = _Board(view=self._view(), setup=self._setup())
        self._board.on_msg(lambda _, message, __: self._receive(message))
        self._rows = Fold(label="The hands in the tally", html=rows_shown(sitting.tally.rows))
        super().__init__(self._board, self._rows, label="Card table")
        self._board.observe(self.guard(lambda _: self._save()), "pace")

    def kept(self, state: Any, on_state: OnState) -> "CardTable":
        """Go back to the settings and game in `state`, and report each change to `on_state`.

        A state that doesn't fit, such as one from before the cell was edited, is passed over.
        """
        if isinstance(state, dict) and self._stamp.items() <= state.items():
            try:
                self._restore(state)
            except DAMAGED:
                self._sitting.set_up(self._sitting.settings)
            self._show_all()
        self._on_state = on_state
        return self

    @property
    def tally(self) -> DataFrame:
        return self._sitting.tally.frame()

    def _receive(self, message: dict[str, Any]) -> None:
        if "form" in message:
            self.guard(self._set_up)(message["form"])
        elif "coach" in message:
            self.guard(self._switch_coach)(message["coach"])
        elif self._sitting.allows(message["action"], message["turn"]):
            self.guard(self._act)(message["action"])

    def _act(self, action: str) -> None:
        tally = self._sitting.tally
        before = len(tally.rows)
        try:
            self._sitting.act(action)
            if len(tally.rows) > before:
                self._rows.html = rows_shown(tally.rows)
                if self._on_tally:
                    self._on_tally([dict(row) for row in tally.rows])
        finally:
            self._show()

    def _switch_coach(self, mode: str) -> None:
        self._sitting.coach.mode, self._sitting.news = mode, []
        self._show()

    def _set_up(self, filled: dict[str, str]) -> None:
        try:
            self._sit_down(filled)
            self._show_all()
        finally:
            self._board.send("answered")

    def _sit_down(self, filled: dict[str, str]) -> None:
        coach, settings = self._sitting.coach, self._form.read(filled)
        if coach.mode not in coach_modes(settings):
            coach.mode = "on" if coach.mode != "off" and coach_modes(settings) else "off"
        self._sitting.set_up(settings)

    def _show_all(self) -> None:
        with self._board.hold_sync():
            self._board.setup = self._setup()
            self._show()

    def _show(self) -> None:
        self._board.view = self._view()
        self._save()

    def _save(self) -> None:
        if self._on_state:
            chosen = {"form": self._form.filled, "pace": self._board.pace}
            playing = {"coach": self._sitting.coach.mode, "game": self._sitting.place}
            self._on_state(self._stamp | chosen | playing)

    def _restore(self, state: State) -> None:
        sitting = self._sitting
        if state["form"]:
            self._sit_down(state["form"])
        if state["pace"] in PACES:
            self._board.pace = state["pace"]
        if state["coach"] in coach_modes(sitting.settings):
            sitting.coach.mode = state["coach"]
        sitting.resume(state["game"])

    def _view(self) -> dict[str, Any]:
        """All that changes from move to move."""
        sitting = self._sitting
        note = sitting.coach.note()
        return asdict(sitting.scene) | {
            "actions": list(sitting.scene.actions.items()),
            "turn": sitting.turn,
            "news": sitting.news + (note.spoken(sitting.news) if note else []),
            "tally": sitting.tally.summary(sitting.settings),
            "advice": render("table/coach.html", note=note) if note else "",
            "coaching": sitting.coach.mode,
        }

    def _setup(self) -> dict[str, Any]:
        """All that changes only with the settings."""
        settings = self._sitting.settings
        rules = settings.rules
        single = f"Single hands: each starts with a fresh shuffle and all {rules.stake}s back"
        length = "A whole game" if settings.whole_game else single
        return {
            "game": rules.name,
            "about": f"{length}. {self._form.about_opponents()} {about_rules(rules)}".strip(),
            "caveat": rules.caveat,
            "help": how_to_play(rules),
            "stake": rules.stake,
            "pile": rules.used_pile,
            "calls": calls(rules, dealer=False),
            "front": settings.people[0],
            "shared": len(settings.people) > 1,
            "paces": PACES,
            "coaches": coach_modes(settings),
            "form": render("table/form.html", groups=self._form.groups()),
            "since": self._sitting.turn,  # So that setting up the same table again is a change.
        }


def play(
    players: int = 5,
    rules: Rules = DEFAULT_RULES,
    *,
    strategy: Strategies = DEFAULT_STRATEGY,
    seat: int = 1,
    whole_game: bool = False,
    people: int | Sequence[str] = 1,
    coach: bool = False,
    seed: int | None = None,
    tally: Iterable[Mapping[str, Any]] = (),
    on_tally: Callable[[list[Row]], object] | None = None,
) -> CardTable:
    """A card table for 2 to 12 players. Its `.tally` is a DataFrame of the people's hands.

    players: how many are at the table.
    rules: ChaseTheAce(...) or BottomOut(...).
    strategy: the computer players': one for all, or a list with one for each seat.
    seat: where you sit, from 1 to the dealer.
    whole_game: play with counters until someone wins, and not single hands.
    people: how many share the laptop, or their names. They sit in a row from `seat`.
    coach: start with the coach on.
    seed: a whole number. The same seed gives the same cards.
    tally: saved rows to carry on from.
    on_tally: a function that is given every row after each hand.

    >>> table = ca.play(players=5, seat=3, coach=True)
    """
    settings = read_settings(players, rules, strategy, seat, whole_game, people)
    if yes_or_no("coach", coach) and not rules.has_coach:
        raise ValueError(f"{no_coach(rules)} Leave out coach=True.")
    *_, mode = coach_modes(settings) if coach else ["off"]
    if on_tally is not None and not callable(on_tally):
        raise TypeError(f"on_tally must be a function of the rows, but you gave {on_tally!r}.")
    return CardTable(Sitting(settings, Luck(seed), Tally(tally), Coach(mode)), on_tally)
