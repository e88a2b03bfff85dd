"""An estimate of each period's minutes, from the notebook. No class has timed the lessons.

`python -m tests.lessons.budget seats` prints it cell by cell.
"""

import re
import sys
from dataclasses import dataclass, field

from chaseace.course import catalogue
from chaseace.course.building.sources import lesson_calls, read_notebook, sources, tags
from chaseace.course.catalogue.order import number_of
from chaseace.course.exercises import AnswerTable, Choice, Explanation, Formula, Prediction
from chaseace.course.exercises.markup import words

PERIOD, GETTING_IN_AND_OUT, WORDS_A_MINUTE = 45, 7, 130
NEW_METHOD, SAME_METHOD, PREDICTION, EXPLANATION, FIRST_FORMULA = 3, 1, 1, 4, 8


@dataclass
class Period:
    keys: list[str] = field(default_factory=list)
    cells: list[tuple[float, str]] = field(default_factory=list)

    @property
    def minutes(self):
        return GETTING_IN_AND_OUT + sum(minutes for minutes, _ in self.cells)


def periods(source):
    """What comes before each cell tagged `stop`."""
    outline, found, met_a_formula = catalogue.load(source.number), [Period()], False
    page = read_notebook(source.student_path).cells
    cells = [cell for cell in source.read().cells if not {"solution", "paper"} & set(tags(cell))]
    for cell, as_seen in zip(cells, page, strict=True):
        read = "" if as_seen.metadata.chaseace.role == "plumbing" else as_seen.source
        minutes = sum(int(tag[8:]) for tag in tags(cell) if tag.startswith("minutes:"))
        for method, key in lesson_calls(cell):
            exercise = outline[key]
            if method in ("after", "reveal"):
                read += " ".join(o.get("data", {}).get("text/markdown", "") for o in cell.outputs)
                continue
            found[-1].keys.append(key)
            options = exercise.options if isinstance(exercise, Choice) else ()
            read += " ".join(["", words(exercise.question), *(option.text for option in options)])
            first, *others = _answers(exercise)
            if not met_a_formula and any(isinstance(one, Formula) for one in (first, *others)):
                met_a_formula, minutes = True, minutes + FIRST_FORMULA
            else:
                minutes += _to_answer(exercise, "same-method" in tags(cell))
            minutes += SAME_METHOD * len(others)
        minutes += len(re.findall(r"\S*\w\S*", read)) / WORDS_A_MINUTE
        found[-1].cells.append((minutes, " ".join(cell.source.split())[-70:]))
        if "stop" in tags(cell):
            found.append(Period())
    return found[:-1]


def _answers(exercise):
    return exercise.cells.values() if isinstance(exercise, AnswerTable) else [exercise]


def _to_answer(exercise, same_method):
    if isinstance(exercise, Prediction | Explanation):
        return PREDICTION if isinstance(exercise, Prediction) else EXPLANATION
    return SAME_METHOD if same_method else NEW_METHOD


if __name__ == "__main__":
    (chosen,) = [source for source in sources() if source.number == number_of(sys.argv[1])]
    for period in periods(chosen):
        print(*(f"{minutes:5.1f}  {words}" for minutes, words in period.cells), sep="\n")
        print(f"{period.minutes:5.1f}  in all, with {GETTING_IN_AND_OUT} to get in and hand in\n")
