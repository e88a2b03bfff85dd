"""The `lesson` of a solution notebook. It prints every answer and proves that it is accepted."""

from IPython.display import Markdown, display

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Checked, Choice, Code, Exercise, Explanation, Prediction
from chaseace.course.exercises.markup import words
from chaseace.course.notebook import Lesson
from chaseace.course.student.gates import Show
from chaseace.course.student.marked import worked_solution
from chaseace.course.student.results import parts_of
from chaseace.course.work.store import Work


def answer_key(exercise: Exercise) -> str:
    """All that a teacher needs to know about one exercise's answer, in Markdown."""
    if isinstance(exercise, Prediction):
        return f"**The truth:** {exercise.shown_answer()}\n\n{words(exercise.explanation)}"
    if not isinstance(exercise, Checked | Code):
        return f"**One good answer.** {exercise.shown_answer()}"
    hints = [f"*Hint {n}.* {words(hint)}" for n, hint in enumerate(exercise.hints, 1)]
    routes = [
        f"- ✗ {answer.rstrip('.')}. {name and f'**{name}.** '}{why}"
        for name, answer, why in (exercise.wrong_routes() if isinstance(exercise, Checked) else [])
    ]
    return "\n\n".join([*hints, worked_solution(exercise), "\n".join(routes)]).strip()


class SolvedLesson(Lesson):
    """Has no widgets, whose contents nbval can't compare, and no access to saved work."""

    def __init__(self, outline: Outline) -> None:
        super().__init__(outline, Work(None))

    def ask(self, key: str) -> None:
        self.check(key, self._find(key, Checked).model_answer())

    def check(self, key: str, answer: object) -> None:
        exercise = self._markable(key)
        verdict = exercise.judge(answer)
        if not verdict.right:
            raise ValueError(f"{key!r} does not accept {answer}. It says: {verdict.message}")
        options = exercise.options if isinstance(exercise, Choice) else ()
        self._print(key, "\n".join(f"- {option.text}" for option in options), answer_key(exercise))

    def predict(self, key: str) -> None:
        self._print(key, "\n".join(f"- {o}" for o in self._find(key, Prediction).options))

    def reveal(self, key: str, show: Show = None) -> None:
        self._print(key, answer_key(self._find(key, Prediction)))
        _display(show)

    def explain(self, key: str) -> None:
        self._print(key, answer_key(self._find(key, Explanation)))

    def after(self, key: str, show: Show = None) -> None:
        _display(lambda: words(self._outline[key].followup) or None)
        _display(show)

    def answer(self, key: str) -> str:
        return self._find(key, Checked).model_answer()

    def _print(self, key: str, *paragraphs: str) -> None:
        question = f"**{self._outline.label(key)}.** {words(self._outline[key].question)}"
        display(Markdown("\n\n".join(filter(None, [question, *paragraphs]))))


def _display(show: Show) -> None:
    for part in parts_of(show() if show else None):
        if part is not None:
            display(Markdown(part) if isinstance(part, str) else part)
