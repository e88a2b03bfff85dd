"""Reads a pasted chat: who said what, and the class codes in it, whatever has been done to them."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from chaseace.course.classdata.codes import VERSION, LessonReport, read_code
from chaseace.course.classdata.summaries import Summary
from chaseace.course.classdata.symbols import VALUES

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
_START = re.compile(_WRAP.join(["A", "C", "E", "([1IL2])"]))
_DASH = rf"(?:{_WRAP} ?-{{1,2}} ?{_WRAP})"
_GROUP = r"[0-9A-Z]{4,6}"
_LOOKS_LIKE_A_CODE = re.compile(
    rf"(?<![0-9A-Z])(?:ACE(?P<version>\d{{1,3}})(?:{_DASH}|(?=\w{{12}})| (?=\w{{5}} \w{{5}} ))"
    rf"\w+(?:{_DASH}\w+)*"
    rf"|(?=[A-Z-]{{0,24}}\d){_GROUP}(?:{_DASH}[0-9A-Z]{{5}}){{3,}})"
)
_SYMBOL = re.compile(r"[^0-9A-Z]{0,40}([0-9A-Z])")


class Line(NamedTuple):
    """A line of a chat without its header, so it may be empty. `sender` is "" if none is shown."""

    sender: str
    text: str


class Found(NamedTuple):
    """A code, or something that was meant to be one. Lines count from 1."""

    line: int
    summary: Summary | None
    report: LessonReport | None = None
    newer: bool = False

    @property
    def problem(self) -> tuple[str, str] | None:
        """What is wrong with it, in a word or two and then in full."""
        if self.summary or self.report:
            return None
        return ("newer version", NEWER) if self.newer else ("typo", TYPO)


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


def openings(pasted: str) -> list[str]:
    """How each line begins, with its sender's name."""
    lines = (": ".join(filter(None, line)) for line in read_lines(pasted))
    return [line[:QUOTED] + "…" * (len(line) > QUOTED) for line in lines]


def find_codes(pasted: str) -> list[Found]:
    """Headers are searched too, since a code with a time beside it can look like one."""
    text = "\n".join(_ABOUT_ANOTHER.sub("", line) for line in _plain_lines(pasted)).upper()
    line_ends = [end.start() for end in re.finditer("\n", text)]
    found: dict[int, Found] = {}  # By where each starts.
    clutter, done = list(text), 0
    for start in _START.finditer(text):
        symbols = _Symbols(text, start.end())
        if start.start() >= done and any(held := read_code(VALUES[start[1]], symbols)):
            found[start.start()] = Found(1 + bisect(line_ends, start.start()), *held)
            done = symbols.end
            clutter[start.start() : done] = "." * (done - start.start())
    for broken in _LOOKS_LIKE_A_CODE.finditer("".join(clutter)):
        newer = int(broken["version"] or 0) > VERSION
        found[broken.start()] = Found(1 + bisect(line_ends, broken.start()), None, newer=newer)
    if len(found) > MOST_CODES:
        raise ValueError(f"The text has over {MOST_CODES:,} codes. Paste fewer at a time.")
    return [found[start] for start in sorted(found)]


class _Symbols(Iterator[int]):
    """The symbols from some point in a text on, passing over punctuation and line breaks."""

    def __init__(self, text: str, start: int) -> None:
        self.text, self.end = text, start

    def __next__(self) -> int:
        symbol = _SYMBOL.match(self.text, self.end)
        if not symbol or symbol[1] not in VALUES:
            raise StopIteration
        self.end = symbol.end()
        return VALUES[symbol[1]]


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
