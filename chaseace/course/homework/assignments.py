"""A piece of homework, a quiz or a test, and the paper that each student gets from it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import cycle, islice, zip_longest

from chaseace.course.catalogue import place_of, question_families
from chaseace.course.classdata.symbols import SYMBOLS, spell_fixed
from chaseace.course.exercises import Checked, words
from chaseace.course.homework import codes
from chaseace.course.homework.beliefs import BELIEFS
from chaseace.course.homework.codes import HomeworkCode
from chaseace.course.practice import Family
from chaseace.course.practice.seeds import lot
from chaseace.course.practice.wording import listed, many
from chaseace.course.work import practised
from chaseace.course.work.events import HOMEWORK, QUIZZES

KINDS = {"HW": "Homework", "QZ": "Quiz", "PRE": "Pre-test", "POST": "Post-test"}
TESTS = ("PRE", "POST")
REDRAWS = 20
WORD_LENGTH = 5


@dataclass(frozen=True)
class Assignment:
    """Its code says what is asked. Its word, keys and marks also need the teacher's secret."""

    code: HomeworkCode

    @classmethod
    def read(cls, text: str) -> "Assignment":
        """Raises ValueError with words for a student."""
        assignment = cls(codes.read_code(text))
        _ = assignment.families  # To refuse it at once if one of them is not here.
        return assignment

    @property
    def name(self) -> str:
        return f"{KINDS[self.code.prefix]} {self.code.tag}"

    @property
    def gives_feedback(self) -> bool:
        return self.code.prefix == "HW"

    @property
    def is_test(self) -> bool:
        return self.code.prefix in TESTS

    @property
    def filed_under(self) -> int:
        return HOMEWORK if self.gives_feedback else QUIZZES

    @property
    def summary(self) -> str:
        lessons = sorted({place_of(lesson) for lesson, _ in self.code.families})
        about = f"lesson{'s' * (len(lessons) > 1)} {listed(lessons)}"
        questions = many(len(self.families), "question")
        return f"{questions} on {'ideas about chance' if self.is_test else about}"

    @cached_property
    def families(self) -> list[Family]:
        return [self._family(lesson, number) for lesson, number in self.code.families]

    def feedback_word(self, secret: str) -> str:
        """What the teacher gives out, once a quiz is in, to open its marks and solutions."""
        labels = (self.code.prefix, self.code.tag, secret) if secret else (self.code,)
        return spell_fixed(lot("feedback", *labels), WORD_LENGTH)

    def accepts(self, word: str) -> bool:
        """Whether `word` is the feedback word. In version 1, that came from the code alone."""
        word = codes.read_symbols(word)
        return _lock(word) == self.code.lock if self.code.lock else word == self.feedback_word("")

    def given_out(self, secret: str) -> list["Assignment"]:
        """What its teacher gives out, locked with `secret`: itself, or a pre-test and post-test."""
        assignments = []
        for prefix in TESTS if self.is_test else [self.code.prefix]:
            code = self.code._replace(prefix=prefix)
            lock = secret and _lock(Assignment(code).feedback_word(secret))
            assignments.append(Assignment(code._replace(lock=lock)))
        return assignments

    def paper(self, number: int) -> list[Checked]:
        """One student's questions. A code and a number mean the same ones in every release."""
        return _paper(self, number)

    def _family(self, lesson: int, number: int) -> Family:
        if self.is_test:
            belief = BELIEFS.get(number) if lesson == 0 else None
            family = belief and (belief.before if self.code.prefix == "PRE" else belief.after)
        else:
            family = question_families.find(lesson, number)
        if family is None:
            raise ValueError(
                f"{self.name} has a question that is not in this copy of chaseace. Open it from "
                "your teacher's link or class folder, or upgrade chaseace."
            )
        return family


def _lock(word: str) -> str:
    return spell_fixed(lot("lock", word), codes.LOCK_LENGTH)


@lru_cache(maxsize=1024)
def _paper(assignment: Assignment, number: int) -> list[Checked]:
    questions: list[Checked] = []
    for place, family in enumerate(assignment.families):
        asked = {words(exercise.question) for exercise in questions}
        for redraw in range(REDRAWS):
            exercise = practised.question(family, lot(assignment.code, number, place, redraw))
            if words(exercise.question) not in asked:
                break
        questions.append(exercise)
    return questions


def compose(
    prefix: str, families: Sequence[Family], length: int, chooser: random.Random
) -> Assignment:
    """Take `length` of the families, sharing them between lessons and repeating none too soon.

    It has no lock yet: `given_out` adds that.
    """
    if not families:
        raise ValueError("Tick at least one lesson, and at least one of its ideas.")
    if not 1 <= length <= codes.MOST_QUESTIONS:
        raise ValueError(f"Choose from 1 to {codes.MOST_QUESTIONS} questions, not {length}.")
    by_lesson: dict[int, list[Family]] = {}
    for family in chooser.sample(families, len(families)):
        by_lesson.setdefault(family.lesson, []).append(family)
    in_turn = [family for turn in zip_longest(*by_lesson.values()) for family in turn if family]
    chosen = sorted((family.lesson, family.number) for family in islice(cycle(in_turn), length))
    # A digit in the middle keeps the tag from spelling a word.
    tag = "".join(map(chooser.choice, (SYMBOLS, SYMBOLS[:10], SYMBOLS)))
    return Assignment(HomeworkCode(prefix, tag, tuple(chosen)))
