"""A tree set as maths, so that a student can see how their text was read."""

from functools import lru_cache

from chaseace.course.exercises.typed import operations
from chaseace.course.exercises.typed.operations import BESIDE, FUNCTIONS
from chaseace.course.exercises.typed.tree import Applied, Letter, Node, Numeral, Repeated, Run


@lru_cache(maxsize=1024)  # A part is asked for twice at each level, with and without brackets.
def to_latex(node: Node) -> str:
    match node:
        case Numeral(digits):
            mantissa, _, exponent = digits.lower().partition("e")
            return rf"{mantissa} \times 10^{{{int(exponent)}}}" if exponent else mantissa
        case Letter(name):
            return name if len(name) == 1 and name.isascii() else rf"\text{{{name}}}"
        case Run(first, rest) if _is_sum(node):
            terms = (f" {sign} {_factor(term)}" for sign, term in rest)
            return to_latex(first) + "".join(terms)
        case Run():
            return _product(node)
        case Repeated(name, term, index, first, last):
            sign = r"\sum" if name == "sum" else r"\prod"
            start = f"{to_latex(Letter(index))} = {to_latex(first)}"
            return f"{sign}_{{{start}}}^{{{to_latex(last)}}} {_factor(term)}"
    return _applied(node)


def _applied(node: Applied) -> str:
    function, plain = FUNCTIONS.get(node.name), [to_latex(part) for part in node.arguments]
    first = node.arguments[0]
    if node.name == "^" or function is operations.power:
        return f"{{{_tight(first)}}}^{{{plain[1]}}}"
    if node.name == "!" or function is operations.factorial:
        return f"{_tight(first)}!"
    if node.name == "%":
        return rf"{_tight(first)}\%"
    if node.name == "negative":
        return f"-{_factor(first)}"
    if node.name == "sqrt":
        return rf"\sqrt{{{plain[0]}}}"
    if function is operations.divide:
        return rf"\frac{{{plain[0]}}}{{{plain[1]}}}"
    if function is operations.binomial:
        return rf"\binom{{{plain[0]}}}{{{plain[1]}}}"
    name = "ff" if function is operations.falling else node.name
    return rf"\text{{{name}}}{_bracketed(', '.join(plain))}"


def _product(run: Run) -> str:
    """A fraction's top is everything since the last times sign."""
    done, top = "", _factor(run.first)
    bare = to_latex(run.first)  # The top with no brackets, which a fraction's line replaces.
    for sign, factor in run.rest:
        if sign == "/":
            top = bare = rf"\frac{{{bare}}}{{{to_latex(factor)}}}"
        elif sign == BESIDE and not _beside(factor).lstrip("{.")[0].isdigit():
            top = bare = f"{top} {_beside(factor)}"
        else:
            done += rf"{top} \times "
            top, bare = _factor(factor), to_latex(factor)
    return done + top


def _is_sum(node: Node) -> bool:
    return isinstance(node, Run) and node.rest[0][0] in "+-"


def _factor(node: Node) -> str:
    negative = isinstance(node, Applied) and node.name == "negative"
    loose = negative or _is_sum(node) or isinstance(node, Repeated)
    return _bracketed(to_latex(node)) if loose else to_latex(node)


def _beside(node: Node) -> str:
    """With no brackets, 2(1/2) would look like two and a half."""
    needs_brackets = to_latex(node).startswith(r"\frac") or isinstance(node, Run)
    return _tight(node) if needs_brackets else _factor(node)


def _tight(node: Node) -> str:
    simple = isinstance(node, Letter) or (isinstance(node, Numeral) and "e" not in node.digits)
    return to_latex(node) if simple else _bracketed(to_latex(node))


def _bracketed(latex: str) -> str:
    is_tall = any(command in latex for command in (r"\frac", r"\binom", r"\sum", r"\prod"))
    return rf"\left({latex}\right)" if is_tall else f"({latex})"
