"""Reads a pasted chat: who said what, and the class codes in it, whatever has been done to them."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from chaseace.course.classdata.codes import VERSION, LessonReport, read_code
from chaseace.course.classdata.summaries import Played, Summary
from chaseace.course.classdata.symbols import LOOKALIKES, CodeReader

MOST_CHARACTERS = 1_000_000
MOST_CODES = 2_000
QUOTED = 40
TYPO = "This code has a typo, or part of it is missing. Ask for it again."
NEWER = "This code has a typo, or comes from a newer chaseace. Check it, or update chaseace."

_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?: ?[AP]\.?M\.?)?"
_TIME = rf"(?:(?:[\d/.-]{{3,10}},?|Today|Yesterday) )?{_CLOCK}"
_NAME = r"(?P<name>[^:]{1,80}?)"
# The ways in which a message starts. Its words follow on the same line, or on the next.
_HEADERS = [
    re.compile(header, re.IGNORECASE)
    for header in (
        rf"{_CLOCK}\.\d+,{_CLOCK}\.\d+$",  # Meet, saved. "Ana: …" is on the next line.
        rf"{_TIME}$",  # Meet and Teams, copied. The name is on the line before.
        rf"\[?{_TIME}\]? (?:From )?{_NAME}(?: to [^:]*)?(?::|$)",  # Zoom, saved, and Teams.
        rf"(?:From )?{_NAME}(?: to [^:]*?)?:? ?{_TIME}$",  # Zoom, copied.
    )
]
# Reactions and replies quote the start of another message, cut short.
_ABOUT_ANOTHER = re.compile(
    r"(?:Reacted to|Replying to|Removed a \S+ reaction from) [\"“].*?(?:[\"”]|$)(?: with \S+)?"
    r"|[\"“„«][^\"“”«»]{1,60}\.\.\. ?[\"“”»]"
    r"|^(?:(?:like|heart|laugh|surprised|sad|angry) \d+ ?)+$"
)

_WRAP = r"(?:-? ?\n[> ]{0,9})?"
_DASH = rf"(?:{_WRAP} ?-{{1,2}} ?{_WRAP})"
_GROUP = r"[0-9A-Z]{4,6}"
_LOOKS_LIKE_A_CODE = re.compile(
    rf"(?<![0-9A-Z])(?:ACE(?P<version>\d{{1,3}})(?:{_DASH}|(?=\w{{12}})| (?=\w{{5}} \w{{5}} ))"
    rf"\w+(?:{_DASH}\w+)*"
    rf"|(?=[A-Z-]{{0,24}}\d){_GROUP}(?:{_DASH}[0-9A-Z]{{5}}){{3,}})"
)


class Line(NamedTuple):
    """A line of a chat without its header, so it may be empty. `sender` is "" if none is shown."""

    sender: str
    text: str


@dataclass
class Entry:
    """A code, something that was meant to be one, or a file. It counts unless it has a `problem`.

    That is a word or two, and `detail` has it in full.
    """

    where: str = ""
    summary: Summary | None = None
    report: LessonReport | None = None
    problem: str = ""
    detail: str = ""
    text: str = ""  # How a code's line begins, which in a chat is with a name.
    rows: Sequence[Played] = ()  # A code has none.

    def quoted(self, fault: str) -> str:
        return fault + f" The line reads “{self.text}”." * bool(self.text)


def read_lines(pasted: str) -> list[Line]:
    """One for every line of plain text, or of a chat as Zoom, Teams or Meet save or copy it."""
    lines: list[Line] = []
    sender = ""
    for text in _plain_lines(pasted):
        if header := next(filter(None, (pattern.match(text) for pattern in _HEADERS)), None):
            sender, text = header.groupdict().get("name", "").strip(), text[header.end() :]
            if header.re is _HEADERS[1] and lines and not re.search(r"\d", lines[-1].text):
                sender, lines[-1] = lines[-1].text, Line("", "")
        lines.append(Line(sender, _ABOUT_ANOTHER.sub("", text.strip()).strip()))
    return lines


def find_codes(pasted: str, source: str = "") -> list[Entry]:
    """`source` follows the line's number in each code's `where`."""
    # Headers are searched too, since a code with a time beside it can look like one.
    text = "\n".join(_ABOUT_ANOTHER.sub("", line) for line in _plain_lines(pasted)).upper()
    found = _codes_by_start(text)
    if len(found) > MOST_CODES:
        raise ValueError(f"The text has over {MOST_CODES:,} codes. Paste fewer at a time.")
    lines, line_ends = read_lines(pasted), [end.start() for end in re.finditer("\n", text)]
    for line, starts in groupby(sorted(found), key=lambda start: bisect(line_ends, start)):
        codes = [found[start] for start in starts]
        said = ": ".join(filter(None, lines[line]))
        for number, code in enumerate(codes, 1):
            code.where = f"Line {line + 1}{source}" + f", code {number}" * (len(codes) > 1)
            code.text = said[:QUOTED] + "…" * (len(said) > QUOTED)
    return [found[start] for start in sorted(found)]


def _codes_by_start(text: str) -> dict[int, Entry]:
    """True codes are read past any punctuation or line break. Broken ones are found in the rest."""
    places = [symbol.start() for symbol in re.finditer("[0-9A-Z]", text)]
    symbols = "".join(text[place] for place in places).translate(LOOKALIKES)
    found, clutter = {}, list(text)
    for start in re.finditer("ACE[12]", symbols):
        with suppress(ValueError, IndexError):
            code = CodeReader(symbols, start.start())
            summary, report = read_code(code)
            first, end = places[start.start()], places[code.end - 1] + 1
            found[first] = Entry(summary=summary, report=report)
            clutter[first:end] = "." * (end - first)
    for broken in _LOOKS_LIKE_A_CODE.finditer("".join(clutter)):
        is_newer = int(broken["version"] or 0) > VERSION
        problem, detail = ("newer version", NEWER) if is_newer else ("typo", TYPO)
        found[broken.start()] = Entry(problem=problem, detail=detail)
    return found


def _plain_lines(pasted: str) -> list[str]:
    """With plain dashes and single spaces, and without invisible characters."""
    if len(pasted) > MOST_CHARACTERS:
        raise ValueError(
            f"The text has over {MOST_CHARACTERS:,} characters. Paste just the part that you need."
        )
    text = unicodedata.normalize("NFKC", pasted)
    kinds = {ord(character): unicodedata.category(character) for character in set(text)}
    swaps = {
        code: "-" if kind == "Pd" else "" for code, kind in kinds.items() if kind in ("Pd", "Cf")
    }
    lines = re.split(r"\r\n?|\n", text.translate(swaps | {ord("−"): "-"}))
    return [" ".join(line.split()) for line in lines]
