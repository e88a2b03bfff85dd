"""What a class code holds, in order. symbols.py spells it.

Version 1, hands alone: a tag made from the first hands; the rules; the players; the number of
places; and for each place its seat, opponents, hands and losses.

Version 2, a lesson: a tag for the student; the lesson; steps taken; exercises tried and right; the
number of guesses; for each, `key_number` of the prediction and the guess; then 0, or 1 followed
by the hands as in version 1, with their tag as two numbers.

The numbers say how many of them there are, so whatever follows a code in a chat is never read.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction

from chaseace.course.classdata.sheets import MOST_ROWS
from chaseace.course.classdata.summaries import OPPONENTS, Place, Summary, TableKind
from chaseace.course.classdata.symbols import LARGEST, CodeReader, spell, tag_of
from chaseace.games import BottomOut, ChaseTheAce, Rules

VERSION = 2
FIGURES = 6  # A guess is carried to this many significant figures.

# Codes hold positions in these lists, so add only to their ends.
_ACE, _BOTTOM_OUT, _OWN_DECK, _ACES_HIGH = _GAMES = range(4)
_ACE_OPTIONS = {
    "king": ("skip", "block", "none", "shown"),
    "deck_king": ("take", "refuse"),
    "ties": ("all", "first", "safe"),
}
_SAFE_LOWEST = ("nobody", "next")
_SPECIALS = ("Block", "Reverse", "Boss", "Chance", "Lucky", "Bonus")
_KINDS = (*range(14), *_SPECIALS)
_LOWEST_VALUE = -99
_FURTHEST_POWER = 40


@dataclass(frozen=True)
class LessonReport:
    """How far one student has got. Of two reports with one `tag`, the later has more `steps`.

    `guesses` is by the prediction's `key_number`. A guess at options is the option's position.
    """

    tag: int
    lesson: int
    steps: int
    tried: int
    right: int
    guesses: dict[int, Fraction]


def hands_code(summary: Summary) -> str:
    return spell(1, summary.tag, _write_hands(summary))


def key_number(key: str) -> int:
    """Stands for a prediction. Its place in the lesson might change, and its key never does."""
    return tag_of(key) % 16**4


def lesson_code(report: LessonReport, summary: Summary | None) -> str:
    numbers = [report.lesson, report.steps, report.tried, report.right, len(report.guesses)]
    for prediction, guess in report.guesses.items():
        numbers += [prediction, *_write_guess(guess)]
    hands = [1, *divmod(summary.tag, LARGEST + 1), *_write_hands(summary)] if summary else [0]
    return spell(2, report.tag, numbers + hands)


def read_code(code: CodeReader) -> tuple[Summary | None, LessonReport | None]:
    """Raises ValueError or IndexError if it is no true code."""
    summary = report = None
    if code.version == 1:
        summary = _read_hands(code, code.tag)
    else:
        report = _read_report(code)
        if code.number(0, 1):
            summary = _read_hands(code, code.number() * (LARGEST + 1) + code.number())
    code.finish()
    return summary, report


def write_rules(rules: Rules) -> list[int]:
    """Empty for rules that would not read back the same, so that no house rule is ever dropped."""
    numbers = []
    if isinstance(rules, ChaseTheAce):
        options = [among.index(getattr(rules, name)) for name, among in _ACE_OPTIONS.items()]
        numbers = [_ACES_HIGH if rules.aces == "high" else _ACE, *options, rules.ranks, rules.suits]
    elif isinstance(rules, BottomOut):
        is_usual = rules == BottomOut(safe_lowest=rules.safe_lowest)
        numbers = [_BOTTOM_OUT if is_usual else _OWN_DECK, _SAFE_LOWEST.index(rules.safe_lowest)]
        if not is_usual:
            numbers += [rules.deck.get(kind, 0) for kind in _KINDS]
            numbers += [rules.values[name] - _LOWEST_VALUE for name in _SPECIALS]
    return numbers if numbers and _read_rules(iter(numbers).__next__) == rules else []


def _read_rules(number: Callable[[], int]) -> Rules:
    kind = _GAMES[number()]
    if kind in (_ACE, _ACES_HIGH):
        king, deck_king, ties = [among[number()] for among in _ACE_OPTIONS.values()]
        aces = "high" if kind == _ACES_HIGH else "low"
        return ChaseTheAce(king, deck_king, ties, number(), number(), aces=aces)
    safe = _SAFE_LOWEST[number()]
    if kind == _BOTTOM_OUT:
        return BottomOut(safe_lowest=safe)
    deck = {card: number() for card in _KINDS}
    return BottomOut(deck, {name: number() + _LOWEST_VALUE for name in _SPECIALS}, safe)


def _write_hands(summary: Summary) -> list[int]:
    numbers = [*write_rules(summary.game.rules), summary.game.players, len(summary.hands)]
    for place, hands in summary.hands.items():
        numbers += [place.seat, OPPONENTS.index(place.opponents), hands, summary.losses[place]]
    return numbers


def _read_hands(code: CodeReader, tag: int) -> Summary:
    game = TableKind.of(_read_rules(code.number), code.number())
    summary = Summary(game, tag, Counter(), Counter())
    for _ in range(code.number(1, game.players * len(OPPONENTS))):
        place = Place(code.number(1, game.players), OPPONENTS[code.number()])
        summary.hands[place] = code.number(1, MOST_ROWS)
        summary.losses[place] = code.number(0, summary.hands[place])
    return summary


def _read_report(code: CodeReader) -> LessonReport:
    lesson, steps, tried, right = (code.number() for _ in range(4))
    guesses = {code.number(): _read_guess(code) for _ in range(code.number(0, 99))}
    return LessonReport(code.tag, lesson, steps, tried, right, guesses)


def _write_guess(guess: Fraction) -> list[int]:
    """Its digits, then its power of ten and its sign in one number."""
    rounding = Context(prec=FIGURES, Emin=FIGURES - 1 - _FURTHEST_POWER)
    negative, digits, power = rounding.normalize(
        rounding.divide(guess.numerator, guess.denominator)
    ).as_tuple()
    return [int("".join(map(str, digits))), 4 * abs(int(power)) + 2 * (int(power) < 0) + negative]


def _read_guess(code: CodeReader) -> Fraction:
    digits = code.number()
    power, signs = divmod(code.number(0, 4 * _FURTHEST_POWER + 3), 4)
    size = digits * Fraction(10) ** (-power if signs & 2 else power)
    return -size if signs & 1 else size
