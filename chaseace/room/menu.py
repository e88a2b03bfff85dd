"""The teacher's forms: what can be run, and each one's choices."""

from functools import cache
from typing import Any

from chaseace.course import catalogue
from chaseace.course.catalogue import question_families
from chaseace.course.exercises import Prediction, words
from chaseace.room.activities.activity import Activity
from chaseace.room.activities.ask import Ask
from chaseace.room.activities.class_table import ClassTable
from chaseace.room.activities.play import Play
from chaseace.room.activities.predict import Predict
from chaseace.room.activities.share_out import MOST_PLAYERS, ShareOut
from chaseace.room.record import Record
from chaseace.room.setting import GAMES, WAYS
from chaseace.room.state import Message
from chaseace.widgets.table.form import rule_groups

ACTIVITIES: dict[str, type[Activity]] = {
    "wait": Activity,
    "play": Play,
    "table": ClassTable,
    "predict": Predict,
    "ask": Ask,
    "share": ShareOut,
}


def menu(record: Record) -> list[Message]:
    """A field is a name, a label, a value, and any [value, label] pairs to choose from."""
    played = {setting: number for number, setting in record.settings.items()}
    tables = [(number, str(one)) for one, number in played.items() if record.counts[one]]
    predictions, families = _from_the_lessons()
    lengths = [("hands", "Single hands"), ("game", "A whole game, with counters")]
    markings = [("practice", "Feedback and hints"), ("quiz", "Quiz: one try, no feedback")]
    sizes = [(size, f"{size} players") for size in range(2, MOST_PLAYERS + 1)]
    play = [
        _choice("way", "How", list(WAYS.items())),
        ["players", "Players at a table", 5],
        _choice("length", "Length", lengths),
        _choice("game", "Game", [(name, name) for name in GAMES]),
    ]
    ask = [_choice("family", "Question", families), _choice("marking", "Marking", markings)]
    forms = [
        ("play", "Play", play),
        ("table", "The class’s table", [_choice("played", "Hands", tables[::-1])]),
        ("predict", "Predict", [_choice("prediction", "Question", predictions)]),
        ("ask", "Ask", ask),
        ("share", "Share out the table", [_choice("players", "Table", sizes)]),
    ]
    return [
        {"what": what, "title": title, "fields": fields, "more": _rules() if what == "play" else []}
        for what, title, fields in forms
    ]


def _choice(name: str, label: str, options: list[Any]) -> list[Any]:
    return [name, label, options[0][0] if options else "", options]


@cache
def _rules() -> list[Message]:
    return [group for rules in GAMES.values() for group in rule_groups(rules)]


@cache
def _from_the_lessons() -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    predictions, families = [], []
    for number in catalogue.in_order():
        lesson = catalogue.load(number)
        for key, exercise in lesson.on_page.items():
            if isinstance(exercise, Prediction):
                asked = words(exercise.question).replace("*", "").replace("$", "")
                predictions.append((f"{number} {key}", f"{lesson.label(key)}: {asked}"))
        for family in question_families.families_of(number):
            families.append((family.id, f"{lesson.title} {family.idea}"))
    return predictions, families
