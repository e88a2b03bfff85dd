"""Multiple choice, with feedback for every option."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from chaseace.course.exercises.base import Checked, UnreadableError, Verdict, when_needed
from chaseace.course.exercises.markup import Text, words


@dataclass(frozen=True)
class Option:
    """`right` is best calculated, as in `right=change < stand`. `mistake` names a wrong belief."""

    text: str
    feedback: Text
    _: KW_ONLY
    right: object = False
    mistake: str = ""

    @property
    def name(self) -> str:
        return self.mistake or f"Chose “{self.text}”"


@dataclass(frozen=True, eq=False, kw_only=True)
class Choice(Checked):
    options: Sequence[Option]

    @cached_property
    def right_option(self) -> Option:
        right = [o for o in self.options if when_needed(o.right)]
        if len(right) != 1:
            raise ValueError(f"{self.key!r} has {len(right)} right options. It needs exactly one.")
        return right[0]

    def model_answer(self) -> str:
        return self.right_option.text

    def shown_answer(self) -> str:
        return f"{self.right_option.text.rstrip('.')}. {words(self.right_option.feedback)}"

    def wrong_routes(self) -> list[tuple[str, str, str]]:
        wrong = [option for option in self.options if option is not self.right_option]
        return [(option.mistake, option.text, words(option.feedback)) for option in wrong]

    def echo(self, text: str) -> str:
        return self._chosen(text).text

    def _chosen(self, text: str) -> Option:
        for option in self.options:
            if option.text == text:
                return option
        raise UnreadableError("That is not one of the options.")

    def _judge(self, text: str) -> Verdict:
        chosen = self._chosen(text)
        if chosen is self.right_option:
            return Verdict("right", words(chosen.feedback))
        return Verdict("mistake", words(chosen.feedback), chosen.name)
