"""What a beginner should do about an error. It speaks only when the error shows its cause."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType, ModuleType

from chaseace.course.slips.misreadings import COMMAS
from chaseace.course.slips.syntax import TIMES, explain_syntax

_IN_SYMPY = ("Rational", "sqrt", "ff", "binomial", "factorial", "Symbol", "Matrix", "Eq", "solve")
_NUMBERS = "int|float|Integer|Rational|Float|Zero|One|Half|Symbol|Add|Mul|Pow|Fraction"
_NOT_A_NUMBER = {
    "str": "A calculation has text in it. A number or a letter needs no quotation marks.",
    "list": "A calculation has a list in it. Square brackets make a list: use round ones in maths.",
}
_RAGGED = re.compile("mismatched dimensions|expecting list of lists")
_ROWS = "Every row of a matrix needs the same number of entries. Count them, and look for a comma."


def explain(error: BaseException) -> str:
    """What a beginner should do about `error`, or "" if it is not a familiar slip."""
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    said, raised_in = str(error), _module(frames[-1]) if frames else ""
    match error:
        case SyntaxError():
            return explain_syntax(error)
        case UnboundLocalError() if name := re.search(r"'(\w+)'", said):
            return f"{name[1]} is used before it has a value. Give it one further up the function."
        case NameError(name=str(name)):
            return _unknown_name(name, frames)
        case AttributeError(name=str(name), obj=ModuleType() as module):
            near = _did_you_mean(name, dir(module))
            return f"{module.__name__} has nothing called {name}. {near or 'Check its spelling.'}"
        case TypeError() | AttributeError() if pair := _number_with_a_comma(said, frames):
            return f"{pair}, which is more than one number. {COMMAS}"
        case TypeError() if re.match(f"'({_NUMBERS})' object is not callable", said):
            return f"A number or formula has a bracket straight after it. {TIMES}"
        case TypeError() if raised_in == "sympy.core.numbers" and "invalid input" in said:
            given = said.partition(": ")[2]
            return f"sp.Rational takes two whole numbers, not {given}. For others, use / instead."
        case TypeError() if "unsupported operand" in said and "'NoneType'" in said:
            return "Part of a calculation has no value. If it comes from a function, use return."
        case TypeError() if kind := re.match(r"unsupported operand.*'(str|list)'", said):
            return _NOT_A_NUMBER[kind[1]]
        case ValueError() if type(error).__name__ == "SympifyError":
            return f"Sympy needs a number or a formula here, not {getattr(error, 'expr', '')!r}."
        case ValueError() if raised_in.startswith("sympy.matrices") and "size mismatch" in said:
            return "A matrix is the wrong size for this. Count the entries in each of its rows."
        case ValueError() if raised_in.startswith("sympy.matrices") and _RAGGED.search(said):
            return _ROWS
        case ZeroDivisionError():
            return "Something here divides by zero. Check the bottom of each fraction."
        case IndexError() if said.startswith("list index"):
            return "A list has no item with that number. Python counts from 0."
        case KeyError() if raised_in == "__main__":
            return f"Your code looks for {said[:80]} in a dictionary that has no such entry."
        case RecursionError():
            return "A function keeps calling itself, and never gets to an answer."
    return ""


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _students_names(frames: list[FrameType]) -> dict[str, object]:
    """All that the student's own code could see when it stopped."""
    own = [frame for frame in frames if _module(frame) == "__main__"]
    return {**own[-1].f_globals, **own[-1].f_locals} if own else {}


def _unknown_name(name: str, frames: list[FrameType]) -> str:
    unknown = f"Python doesn't know the name {name}."
    for function in _IN_SYMPY:
        if name.lower() == function.lower():
            return f"{unknown} If you mean sympy's, write sp.{function}."
    near = _did_you_mean(name, [*_students_names(frames), "True", "False", "None"])
    return (
        f"{unknown} {near or 'Check its spelling.'} "
        "If a cell further up makes it, run that cell, then try this again."
    )


def _did_you_mean(name: str, known: Iterable[str]) -> str:
    by_lower = {other.lower(): other for other in sorted(known, reverse=True) if other[:1] != "_"}
    by_lower = {lower: other for lower, other in by_lower.items() if other != name}
    near = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.8)
    capitals = " Capital letters matter." * (near == [name.lower()])
    return f"Did you mean {by_lower[near[0]]}?{capitals}" if near else ""


def _number_with_a_comma(said: str, frames: list[FrameType]) -> str:
    """Names a pair such as (1, 404), if the error is about a pair and the failing code uses one."""
    own = [frame for frame in frames if _module(frame) == "__main__"]
    if not own or not re.search(r"'tuple'(?! object)|multiply sequence|invalid input: \(", said):
        return ""
    names = _students_names(frames)
    for name in (*own[-1].f_code.co_names, *own[-1].f_code.co_varnames):
        match names.get(name):
            case tuple([int(first), int(second)]) if first == 0 or 100 <= second <= 999:
                return f"{name} is the pair ({first}, {second})"
    return ""
