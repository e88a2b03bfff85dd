"""A question family: one function from a seed to a question."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from chaseace.course.exercises import Calculated, Checked, Count, Quantity, words
from chaseace.course.practice.apart import FIGURES, told_apart
from chaseace.course.practice.seeds import pick

MOST_IN_A_LESSON = 31
MOST_DRAWS = 500
PRECISELY = "Give an exact answer, or three significant figures."

Maker = Callable[..., Checked]


class UnsuitableDrawError(Exception):
    """These numbers don't make a good question, so others are drawn."""


def require(condition: object) -> None:
    """In a family, turn down the numbers drawn unless `condition` holds."""
    if not condition:
        raise UnsuitableDrawError


@dataclass(frozen=True, eq=False)
class Family:
    """`lesson` and `number` are in saved work and in homework codes, so they never change."""

    number: int
    idea: str
    follows: Sequence[str]
    cards: bool
    choices: Mapping[str, Sequence[Any]]
    make: Maker
    lesson: int = 0  # Filled in from the folder that it is found in.

    @property
    def id(self) -> str:
        return f"{self.lesson}.{self.number}"

    def placed(self, lesson: int, exercises: Mapping[str, object]) -> "Family":
        """As a family of this lesson, where it also follows each exercise that `at` made of it."""
        checked = (one for one in exercises.values() if isinstance(one, Checked))
        own = [one.key for one in checked if one.drawn_from is self.make]
        return replace(self, lesson=lesson, follows=[*self.follows, *own])

    def question(self, seed: int) -> Checked:
        """The question that a seed stands for. Its key is enough to make it again."""
        return replace(_precisely(self.draw(seed)[1]), key=f"{self.id} {seed}")

    def at(self, key: str, /, *given: Any, precisely: bool = False, **named: Any) -> Checked:
        """A lesson's exercise: this family's question at chosen numbers, which no seed need draw.

        `precisely` asks for three figures, as a drawn question does. A mistake that gives the
        answer at these numbers is left out. `but` gives the exercise words or mistakes of its own:

            first_opponent.at("first", ranks=13, suits=4, card=5).but(question="You hold a 5…")
        """
        try:
            exercise = self.make(*given, **named).but(key=key, drawn_from=self.make)
        except UnsuitableDrawError:
            refusal = f"A `require` line of {self.make.__name__} turns down {named or given}."
            raise ValueError(f"{refusal} Change them.") from None
        return _precisely(exercise) if precisely else exercise

    def draw(self, seed: int) -> tuple[dict[str, Any], Checked]:
        """The arguments of `make` that a seed stands for, and what it makes of them."""
        for attempt in range(MOST_DRAWS):
            drawn = {
                name: pick(values, self.id, seed, attempt, name)
                for name, values in self.choices.items()
            }
            try:
                exercise = self.make(**drawn)
            except UnsuitableDrawError:
                continue
            if not isinstance(exercise, Calculated) or told_apart(exercise):
                return drawn, exercise
        raise ValueError(
            f"Family {self.id} ({self.idea}) turned down {MOST_DRAWS} draws in a row. Check its "
            "`require` lines, and that no two of its routes always give the same value."
        )


def _precisely(exercise: Checked) -> Checked:
    """A drawn question's wrong routes may first differ from its answer in the third figure."""
    if not isinstance(exercise, Quantity) or isinstance(exercise, Count):
        return exercise
    if exercise.figures >= FIGURES:  # Its own words ask for them.
        return exercise
    question = words(exercise.question)
    gap = "\n\n" if question.endswith("|") else " "  # After a table, it needs its own paragraph.
    return exercise.but(question=question + gap + PRECISELY, figures=FIGURES)


def family(
    number: int,
    idea: str,
    *,
    follows: Sequence[str] = (),
    cards: bool = True,
    **choices: Sequence[Any],
) -> Callable[[Maker], Family]:
    """Make a function a family. Each of its arguments is drawn from the values given here.

    It gives more practice at each exercise that is one draw of it, and at any others whose keys
    are in `follows`. `cards` is False if the question is away from the card table.
    """
    if not 1 <= number <= MOST_IN_A_LESSON:
        raise ValueError(f"Number a lesson's families from 1 to {MOST_IN_A_LESSON}, not {number}.")
    if isinstance(follows, str):
        raise TypeError(f"`follows` is a list of exercise keys, such as [{follows!r}].")
    for name, values in choices.items():
        # A set has no fixed order, so a seed would not always mean the same question.
        if not isinstance(values, list | tuple | range) or not values:
            raise TypeError(f"Give `{name}` a list or a range of values to be drawn from.")
    return lambda make: Family(number, idea, follows, cards, choices, make)
