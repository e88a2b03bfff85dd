"""The room's predictions and progress, from class codes in a pasted chat."""

from collections import Counter
from fractions import Fraction

import ipywidgets

from chaseace.course import catalogue
from chaseace.course.classdata.chat import find_codes
from chaseace.course.classdata.codes import LessonReport, key_number
from chaseace.course.classdata.pasted import PastedChat
from chaseace.course.exercises import Prediction
from chaseace.course.homework.templating import asked, fill, markdown
from chaseace.course.teacher.charts import chart_guesses
from chaseace.course.teacher.controls import RefillableMenu, warnings
from chaseace.course.teacher.reports import marked_keys
from chaseace.views import Grid
from chaseace.widgets.parts import Chart, Live, Panel, row, show_if

ONLY_HANDS = "This code holds hands and no prediction. Paste it under “Pooled hands”."


def read_chat(pasted: str) -> tuple[dict[str, LessonReport], list[str]]:
    """Each student's latest report on each lesson, by its place in the chat, and any faults."""
    latest: dict[tuple[int, int], tuple[str, LessonReport]] = {}
    faults, known = [], catalogue.numbers()
    for code in find_codes(pasted):
        if (report := code.report) and report.lesson in known:
            earlier = latest.get((report.lesson, report.tag))
            if not earlier or report.steps > earlier[1].steps:
                latest[report.lesson, report.tag] = code.where, report
        else:
            fault = f"This chaseace has no lesson {report.lesson}." if report else code.detail
            faults.append(code.quoted(f"{code.where}: {fault or ONLY_HANDS}"))
    return dict(latest.values()), faults


def guesses_at(prediction: Prediction, sent: dict[str, LessonReport]) -> dict[str, Fraction | str]:
    number = key_number(prediction.key)
    made = {where: r.guesses[number] for where, r in sent.items() if number in r.guesses}
    if not prediction.options:
        return dict(made)
    options = {Fraction(place): option for place, option in enumerate(prediction.options)}
    return {where: options[guess] for where, guess in made.items() if guess in options}


class GuessesPanel(Panel):
    """The truth is in nothing that is sent to the browser until the teacher asks for it."""

    def __init__(self) -> None:
        super().__init__(label="The room's guesses")
        self._sent: dict[str, LessonReport] = {}
        self.chat = PastedChat("guesses")
        self.lesson = RefillableMenu(self, "Lesson", self._show)
        self.prediction = RefillableMenu(self, "Prediction", self._show)
        self.said, self.chart = Live(), Chart()
        self.asked, self.truth, self.progress = ipywidgets.HTML(), Live(), ipywidgets.HTML()
        self._revealing = row(self.button("Show the truth", lambda: self._show(truth=True)))
        choosing = row(self.lesson, self.prediction)
        results = [choosing, self.asked, self.chart, self._revealing, self.truth, self.progress]
        self._results = ipywidgets.VBox(results)
        charting = self.button("Chart the guesses", self.refresh, primary=True)
        buttons = row(charting, self.button("Clear", self.clear))
        self.show(self.chat, buttons, self.said, self._results)
        show_if(False, self._results)

    def refresh(self) -> None:
        self._sent, faults = read_chat(self.chat.text.value)
        none = "No guesses yet. Paste class codes, which start with ACE." * (not self._sent)
        self.said.say(none + warnings(faults))
        show_if(self._sent, self._results)
        # The chat may go back weeks, and its last codes are today's.
        lessons = dict.fromkeys(report.lesson for report in self._sent.values())
        self.lesson.fill([])
        self.lesson.fill_with_lessons(map(catalogue.load, lessons))
        if self._sent:
            self._show()

    def clear(self) -> None:
        self.chat.clear()
        self.refresh()

    def _show(self, *, truth: bool = False) -> None:
        outline = self.lesson.value
        sent = {where: r for where, r in self._sent.items() if r.lesson == outline.number}
        self.progress.value = _progress(outline, list(sent.values()))
        options = []
        for key, exercise in outline.exercises.items():
            if isinstance(exercise, Prediction) and (made := guesses_at(exercise, sent)):
                options.append((f"{outline.label(key).split()[-1]} ({len(made)} sent)", exercise))
        self.prediction.fill(options)
        prediction = self.prediction.value
        show_if(prediction and not truth, self._revealing)
        self.truth.say("")
        if not prediction:
            self.asked.value = "Nobody has sent a prediction in this lesson."
            self.chart.clear()
            return
        self.asked.value = asked(outline.label(prediction.key), prediction)
        self.chart.show(*chart_guesses(prediction, guesses_at(prediction, sent), truth=truth))
        if truth:
            answer = markdown(f"**The truth:** {prediction.shown_answer()}")
            self.truth.say(answer + markdown(prediction.explanation))


def _progress(outline: catalogue.Outline, sent: list[LessonReport]) -> str:
    counts = range(1 + max(len(marked_keys(outline)), *(min(r.tried, 99) for r in sent)))
    tried, right = Counter(r.tried for r in sent), Counter(r.right for r in sent)
    cells = [[students[count] or None for count in counts] for students in (tried, right)]
    rows = ["Students who have tried this many", "Students with this many right"]
    table = Grid(cells, rows, counts, "Exercises")
    return fill("teacher/progress.html", students=len(sent), grid=table)
