"""An exercise whose answer is a table, with a number or a formula in each cell."""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from chaseace.course.exercises.base import Checked, UnreadableError, Verdict
from chaseace.course.exercises.calculated import Calculated
from chaseace.course.exercises.markup import table
from chaseace.course.exercises.typed.allowance import allowance

BETWEEN = "|"  # Between the cells of a saved answer, which go along each row in turn.
MOST_EXPLAINED = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class AnswerTable(Checked):
    """`rows` maps each row's label to its cells, which are exercises with no key or question.

    `headings` names the column of labels, and then each column of cells. It scores as one
    exercise, when every cell is right.
    """

    how_to_answer: ClassVar[str] = "Fill in each box. You can check as you go"

    headings: Sequence[str]
    rows: Mapping[str, Sequence[Calculated]]

    @cached_property
    def cells(self) -> dict[str, Calculated]:
        """Every cell in order, by a name such as "Ace, weight"."""
        columns = self.headings[1:]
        if any(len(row) != len(columns) for row in self.rows.values()):
            raise ValueError(f"Each row of {self.key!r} needs a cell for each of {columns}.")
        return {
            label if len(columns) == 1 else f"{label}, {column[:1].lower()}{column[1:]}": cell
            for label, row in self.rows.items()
            for column, cell in zip(columns, row, strict=True)
        }

    def entries(self, text: str) -> list[str]:
        """What an answer has in each cell. May raise UnreadableError."""
        entries = [entry.strip() for entry in text.split(BETWEEN)] if text else []
        if entries and len(entries) != len(self.cells):
            raise UnreadableError(f"This table needs {len(self.cells)} values, one for each box.")
        return entries or [""] * len(self.cells)

    def as_text(self, answer: object) -> str:
        """A code cell gives a list, with a value for each cell."""
        if not isinstance(answer, list | tuple):
            return super().as_text(answer)
        written = [cell.as_text(v) for cell, v in zip(self.cells.values(), answer, strict=False)]
        surplus = ["?"] * (len(answer) - len(written))
        return f" {BETWEEN} ".join(written + surplus).strip()

    @allowance()
    def verdicts(self, text: str) -> list[Verdict]:
        """One for each cell. May raise UnreadableError."""
        entered = zip(self.cells.values(), self.entries(text), strict=True)
        return [cell.judge(entry) for cell, entry in entered]

    def filled(self, contents: Sequence[str]) -> str:
        """The table in Markdown, with `contents` in its cells."""
        each = iter(contents)
        body = [[label, *(next(each) for _ in row)] for label, row in self.rows.items()]
        return table(self.headings, *body)

    def model_answer(self) -> str:
        return self.as_text([cell.model_answer() for cell in self.cells.values()])

    def shown_answer(self) -> str:
        return self.filled([cell.shown_answer() for cell in self.cells.values()])

    def wrong_routes(self) -> list[tuple[str, str, str]]:
        return [
            (mistake, f"{name}: {answer}", why)
            for name, cell in self.cells.items()
            for mistake, answer, why in cell.wrong_routes()
        ]

    @allowance()
    def echo(self, text: str) -> str:
        entered = zip(self.cells.values(), self.entries(text), strict=True)
        return ", ".join(cell.echo(entry) if entry else "–" for cell, entry in entered)

    def _judge(self, text: str) -> Verdict:
        judged = dict(zip(self.cells, self.verdicts(text), strict=True))
        for name, verdict in judged.items():
            if verdict.status == "unreadable":
                raise UnreadableError(f"{name.replace('$', '')}: {verdict.message}", verdict.read)
        tried = {name: verdict for name, verdict in judged.items() if verdict.is_attempt}
        if wrong := {name: verdict for name, verdict in tried.items() if not verdict.right}:
            return _what_is_wrong(wrong)
        if not tried:
            return self.judge("")
        if len(tried) < len(judged):
            return Verdict("unfinished", f"You have filled in {len(tried)} of {len(judged)}.")
        return Verdict("right", "Every box is right.")


def _what_is_wrong(wrong: Mapping[str, Verdict]) -> Verdict:
    """The first named mistake is the one that the teacher sees counted."""
    lines = [f"- *{html.escape(name)}:* {verdict.message}" for name, verdict in wrong.items()]
    message = "\n".join(["Look again at each box marked ✗.\n", *lines[:MOST_EXPLAINED]])
    mistake = next((verdict.mistake for verdict in wrong.values() if verdict.mistake), "")
    return Verdict("mistake" if mistake else "wrong", message, mistake)
