"""Advice on a line that Python can't read. A repair is advised only if it makes the line parse."""

import ast
import re
import warnings
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from chaseace.course.slips.misreadings import COMMAS, PERCENT

TIMES = "Python needs a * for every multiplication: write 3 * (1 - p), not 3(1 - p) or 3p."
LONGEST_LINE = 300


class Repair(NamedTuple):
    pattern: str
    replacement: str
    advice: str


_REPAIRS = [
    Repair(r"(?<=\d),(?=\d)", "", COMMAS),
    Repair(r"(?<=\d) ?%(?! *[\w(])", "/100", PERCENT),
    Repair(r"(?<=[\w)]) x (?=[\w(])|(?<=[\d)])x(?=[\d(])|[×·⋅]", "*", "Use * to multiply."),
    Repair(r"(?<![\w.])([\d.]+) ?(?=[^\W\d])|(\)) ?(?=\w)", r"\1\2*", TIMES),
    Repair(r"[÷\\]", "/", "Use / to divide."),
    Repair("[−–—‐]", "-", "That dash isn't Python's minus sign. Delete it, and type - instead."),
    Repair("[⁰¹²³⁴-⁹]+", "**2", "Write a power with **: p**2 means p squared."),
    Repair("[¼-¾⅐-⅞]", "(1/2)", "Write a fraction with a slash, such as 1/2."),
    Repair("√", "sqrt", "Write a square root as sp.sqrt(2)."),
    Repair(r"(?<=[\w)])!(?!=)", "", "Write a factorial as sp.factorial(5)."),
    Repair("[“”‘’]", '"', 'Python needs straight quotation marks, like "this".'),
    Repair("≤|≥|=<|=>", "<=", "Write “at most” as <= and “at least” as >=."),
    Repair(r"(?<=\d) (?=\d{3}\b)", "", "Leave spaces out of numbers: write 1200 for 1 200."),
    Repair(r"(?<![\w.])0+(?=\d)", "", "A whole number can't start with 0."),
    Repair(r"(?<=\w) ?\.{2,}|\.{2,} ?(?=\w)", "", "Delete all the dots of the ... you replaced."),
    Repair(r"(?<![.\d])(?:\.\.|\.{4,})(?![.\d])|…|\?", "0", "There is still a blank to fill in."),
    Repair(r"(?:(?<=[=(,])|(?<=\breturn)) *(?=$|,)", " 0", "A value is missing."),
    Repair(r"(?<=[-+*/]) *(?=$|[),])", " 0", "Something is missing after a sign."),
    Repair(r"^((?:if|elif|while|return)\b.*?[^=<>!])=(?!=)", r"\1==", "Use == to compare."),
    Repair(r"^(\w+ *=[^=]+)=[^=]+$", r"\1", "Give the calculation or its result, but not both."),
    Repair(r"^(?:if|elif|else|for|while|def)\b.*[^:]$", r"\g<0>:", "It needs a : at the end."),
    Repair(r"(?<=\d);(?= ?\d)", ",", "Put a comma between the two numbers."),
]


def explain_syntax(error: SyntaxError) -> str:
    line = (error.text or "").partition("#")[0].strip()[:LONGEST_LINE]
    where = f"“{line}”" if line else "a line in this cell"
    if isinstance(error, IndentationError) or "outside function" in error.msg:
        return (
            f"Check the spaces at the start of {where}. Lines in a block must line up, four "
            "spaces further in than the line above that ends with a colon."
        )
    if re.search("never closed|unmatched|does not match|incomplete input", error.msg):
        return f"The brackets don't pair up in {where}. Each one that opens must close."
    return f"Python can't read {where}. {_advice_that_works(line)}".strip()


def _advice_that_works(line: str) -> str:
    fitting = [repair for repair in _REPAIRS if re.search(repair.pattern, line)]
    tries = [] if _parses(line) else [*combinations(fitting, 1), *combinations(fitting, 2)]
    # "18 deals" would parse as 18*deals, but that is seldom what was meant.
    if tries and re.search(r"\d [^\W\d]{4,}$", line):
        return "Leave out words and units after a number. If you meant to multiply, use *."
    for repairs in tries:
        repaired = line
        for repair in repairs:
            repaired = re.sub(repair.pattern, repair.replacement, repaired)
        if _parses(repaired):
            return " ".join(repair.advice for repair in repairs)
    return "Look for a typing slip there."


def _parses(line: str) -> bool:
    """Whether the line would do somewhere in a program."""
    before = "if 1: pass\n" if re.match(r"(?:elif|else)\b", line) else ""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return bool(ast.parse(before + line + " pass" * line.endswith(":")))
    return False
