"""The pre-test and post-test: two matched questions on each belief that the course confronts.

Saved work holds the text of the option chosen, so no option's wording may change.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from chaseace.course.exercises import Choice, Option
from chaseace.course.homework import belief_questions as questions
from chaseace.course.homework.belief_questions import BeliefQuestion
from chaseace.course.practice.family import Family
from chaseace.course.practice.seeds import shuffled


class Belief(NamedTuple):
    name: str
    lesson: int
    before: Family
    after: Family


def _belief(
    number: int,
    lesson: int,
    name: str,
    wording: Callable[[bool, int], BeliefQuestion],
    values: Sequence[int],
) -> tuple[int, Belief]:
    def make(later: bool, n: int, order: int) -> Choice:
        said = wording(later, n)
        options = [
            Option(said.right, said.why, right=True),
            Option(said.believed, said.why, mistake=name),
            Option(said.other, said.why),
        ]
        return Choice("", said.question, options=shuffled(options, number, order))

    choices = {"n": values, "order": range(1000)}
    before, after = (
        Family(number, name, (), False, choices, partial(make, later)) for later in (False, True)
    )
    return number, Belief(name, lesson, before, after)


BELIEFS = dict(
    [
        _belief(1, 1, "There is always just one loser", questions.ties, range(4, 9)),
        _belief(2, 1, "All results are equally likely", questions.equally_likely, range(2, 7)),
        _belief(3, 2, "What has gone changes nothing", questions.not_put_back, range(3, 9)),
        _belief(
            4, 3, "A small sample is as good as a big one", questions.sample_size, range(10, 31, 5)
        ),
        _belief(5, 3, "Twice the data halves the error", questions.root_law, range(100, 601, 100)),
        _belief(6, 4, "A condition can be turned round", questions.turned_round, range(70, 96, 5)),
        _belief(7, 5, "The result shows if a choice was good", questions.outcome, range(65, 86, 5)),
        _belief(8, 6, "The same rules give the same odds", questions.same_rules, range(3, 7)),
        _belief(9, 7, "After bad luck, good luck is due", questions.due, range(4, 9)),
        _belief(
            10, 7, "How rare a thing is doesn’t matter", questions.base_rate, range(500, 2001, 500)
        ),
        _belief(11, 8, "Overlapping chances add", questions.adding, range(3, 7)),
        _belief(12, 9, "There is always one best move", questions.one_best_move, range(2, 6)),
        _belief(13, 10, "Coming top proves that you are best", questions.ranking, range(46, 53)),
        _belief(14, 10, "The model is the real thing", questions.model, range(2, 10)),
    ]
)
