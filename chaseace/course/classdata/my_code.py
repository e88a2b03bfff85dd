"""A student's class code, of a tally or of their work on a lesson, and the button for it."""

from collections.abc import Callable, Collection
from contextlib import suppress
from fractions import Fraction

import ipywidgets
import traitlets
from markupsafe import escape

from chaseace.course.catalogue import Outline
from chaseace.course.classdata import codes
from chaseace.course.classdata.summaries import Hands, Summary, split_by_game
from chaseace.course.classdata.symbols import tag_of
from chaseace.course.exercises import Prediction
from chaseace.course.work.events import Event
from chaseace.course.work.scoring import attempts_at, attempts_in, carries_a_mark
from chaseace.course.work.store import Work
from chaseace.course.work.tallies import saved_rows
from chaseace.widgets.parts import Live, Panel, Scripted, row, show_if

SEND_IT = (
    "Copy it and send it to your teacher. "
    "If you carry on, you can send a new code: it replaces this one."
)
# Drafts are replaced as the student types, so they can neither be counted nor name a student.
_STEPS = ("prediction", "answer", "hand")


def class_code(tally: Hands) -> str:
    """A short code for a student's hands, which can be pasted into a chat and given to `pool`.

    `tally` is a DataFrame or a list of dicts, with the columns seat, card and lost. If it mixes
    rules or table sizes, the code is for those that were played most.

    >>> class_code([{"seat": 1, "card": card, "lost": card < 3} for card in (5, 2, 9, 13, 7)])
    'ACE1-W7ZF3-0000D-45110-51E04-VP'
    """
    return codes.hands_code(_most_played(tally))


def _most_played(tally: Hands, *, skip_bad_rows: bool = False) -> Summary:
    """The hands of the game played most. Raises ValueError if they are too few for a code."""
    games, faults = split_by_game(tally)
    if faults and not (skip_bad_rows and games):
        raise faults[0]
    if not games:
        raise ValueError("There are no hands in the tally yet. Play some first.")
    ranked = sorted(games, key=lambda game: -len(games[game]))
    if not (carried := [game for game in ranked if codes.write_rules(game.rules)]):
        raise ValueError(
            f"A class code can't carry the house rules in {ranked[0].rules!r}. Play some hands "
            "without them, or give your teacher your hand-in, which has every hand."
        )
    game = max(carried, key=lambda game: len(games[game]) >= game.fewest_hands)
    rows, needed = games[game], game.fewest_hands
    if len(rows) < needed:
        raise ValueError(f"A code needs {needed} hands of {game}. Play {needed - len(rows)} more.")
    # The tag comes from the opening hands, so it stays the same as the student plays on.
    return Summary.of(game, rows, needed)


def code_and_words(outline: Outline, events: Collection[Event]) -> tuple[str, str]:
    """The code for a lesson's work, and what it holds in plain text."""
    here = sorted(event for event in events if event.lesson == outline.number)
    steps = [event for event in here if event.kind in _STEPS]
    if not steps:
        raise ValueError("There is nothing to send yet. Lock in a prediction, or play some hands.")
    tried, right, guesses = 0, 0, {}
    for key, attempts in attempts_in(outline, here).items():
        if carries_a_mark(exercise := attempts.exercise):
            tried, right = tried + bool(attempts.text), right + attempts.scores
        elif isinstance(exercise, Prediction):
            with suppress(ValueError):  # It has not been made, or can be read in two ways.
                guess = exercise.read(attempts.text)
                position = exercise.options.index(guess) if isinstance(guess, str) else guess
                guesses[codes.key_number(key)] = Fraction(position)
    # The first step's time, to the millisecond, travels with the work and tells students apart.
    tag = tag_of(f"{steps[0].time} {steps[0].key} {steps[0].text}")
    report = codes.LessonReport(tag, outline.number, len(steps), tried, right, guesses)
    words = "This code holds your predictions and how many exercises you have done."
    summary = None
    if rows := saved_rows(here):
        try:
            summary = _most_played(rows, skip_bad_rows=True)
            words += f" It also holds {_about(summary, len(rows))}"
        except ValueError as refusal:
            words += f" Your hands are not in it. {refusal}"
    return codes.lesson_code(report, summary), words


def _about(summary: Summary, played: int) -> str:
    """Words to follow "This code holds"."""
    hands = summary.hands.total()
    words = f"your {hands} hands of {summary.game}. You lost {summary.losses.total()}."
    if played > hands:
        words += f" It leaves out {played - hands} that had other rules or players, or are damaged."
    return words


class _CopyBox(Scripted):
    """A code in a box, with a button that copies it. Where copying is barred, it is selected."""

    _esm = """export default { render({ model, el }) {
el.innerHTML = `<div class="ca-row"><code style="font-size:17px;user-select:all"></code>
<button class="ca-button">Copy</button><span role="status"></span></div>`;
const [code, button, said] = el.firstChild.children;
code.textContent = model.get("code");
button.onclick = async () => {
getSelection().selectAllChildren(code);
try { await navigator.clipboard.writeText(code.textContent); said.textContent = "Copied."; }
catch { said.textContent = "Press Ctrl+C (⌘C on a Mac) to copy it."; }
};
} };"""
    code = traitlets.Unicode().tag(sync=True)


class CodeButton(ipywidgets.VBox):
    """`make()` gives a code and says what it holds. It runs under the panel's guard."""

    def __init__(self, panel: Panel, label: str, make: Callable[[], tuple[str, str]]) -> None:
        self._make, self.said, self.box = make, Live(), ipywidgets.VBox()
        self.button = panel.button(label, self._give_code)
        super().__init__([row(self.button), self.said, self.box])

    def _give_code(self) -> None:
        self.box.children = []  # So that a refusal leaves no older code to be copied.
        code, words = self._make()
        self.box.children = [_CopyBox(code=code)]
        self.said.say(escape(f"{words} {SEND_IT}"))


def _code_panel(make: Callable[[], tuple[str, str]]) -> Panel:
    panel = Panel(label="Your class code")
    maker = CodeButton(panel, "Get my code", make)
    maker.button.add_class("ca-primary")
    maker.said.say("When you have finished playing, get a code to send to your teacher.")
    panel.show(*maker.children)
    return panel


def show_code(tally: "Hands | Callable[[], Hands]") -> Panel:
    """A button that gives a student the `class_code` of their hands, ready to copy.

    `tally` is their hands, or a function that fetches them at each click:

        table = play()
        show_code(lambda: table.tally)
    """

    def make() -> tuple[str, str]:
        hands = tally() if callable(tally) else tally
        return class_code(hands), f"This code holds {_about(_most_played(hands), len(hands))}"

    if not callable(tally) and (faults := split_by_game(tally)[1]):
        raise faults[0]  # Now, and not at the click.
    return _code_panel(make)


def show_lesson_code(outline: Outline, work: Work) -> Panel:
    return _code_panel(lambda: code_and_words(outline, work.events()))


def code_once_locked(panel: Panel, outline: Outline, key: str, work: Work) -> CodeButton:
    """A button for the code, which appears once the prediction `key` has been locked in."""
    maker = CodeButton(panel, "Get my class code", lambda: code_and_words(outline, work.events()))

    def show_if_locked() -> None:
        show_if(attempts_at(outline, key, work).text, maker)

    show_if_locked()
    work.on_change(show_if_locked)
    return maker
