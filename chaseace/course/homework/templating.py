"""Fills in the templates that quote questions: for homework, for paper and for the teacher."""

from chaseace.course.exercises import Exercise
from chaseace.course.exercises.markup import Text, to_html, words
from chaseace.course.practice.wording import listed, many
from chaseace.views import Markup, render


def fill(template: str, /, **values: object) -> Markup:
    """`render`, with the helpers that these templates share."""
    return render(template, asked=asked, markdown=markdown, listed=listed, many=many, **values)


def markdown(text: Text) -> Markup:
    """For a lesson's own words. Never give it a student's: it lets HTML through."""
    return Markup(to_html(text))


def asked(label: object, exercise: Exercise) -> Markup:
    return markdown(f"**{label}.** {words(exercise.question)}")
