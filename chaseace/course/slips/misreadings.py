"""Maths that Python runs with no complaint, and takes to mean something else."""

import ast
from itertools import pairwise

CARET = "In a code cell, write a power with ** in place of ^: p**2 means p squared."
COMMAS = "Leave commas out of numbers: write 1200 for 1,200, and 0.5 for 0,5."
PERCENT = "In a code cell, write 21% as 0.21."
_TAKES_TWO = ("Rational", "check", "ff", "binomial", "Eq")
_PAIR = "If you did mean two numbers, put a space after the comma."


def misreading(statement: ast.stmt) -> str:
    """Advice on the first such thing in `statement`, or ""."""
    for node in ast.walk(statement):
        match node:
            case ast.BitXor():  # 2^3 is 1.
                return CARET
            case ast.BinOp(ast.Constant(int() | float()), ast.Mod(), ast.UnaryOp()):  # 21% + 3
                return PERCENT
            case ast.BinOp(ast.Tuple([]), _, _):
                return "There is nothing between a pair of brackets. Fill it in."
        if any(_splits_a_number(one, other) for one, other in pairwise(_wanted_as_one(node))):
            return f"{COMMAS} {_PAIR}"
    return ""


def _wanted_as_one(node: ast.AST) -> list[ast.expr]:
    """Values with commas between them, in a place where there should be fewer."""
    match node:
        case ast.Assign([ast.Name()], ast.Tuple(parts) as pair) if _is_bare(pair):
            return parts
        case ast.Return(ast.Tuple(parts) as pair) | ast.Expr(ast.Tuple(parts) as pair):
            return parts if _is_bare(pair) else []
        case ast.AugAssign(value=ast.Tuple(parts)) | ast.BinOp(left=ast.Tuple(parts)):
            return parts
        case ast.BinOp(right=ast.Tuple(parts)) if not isinstance(node.op, ast.Mod):
            return parts
        case ast.Call(ast.Attribute(attr=name), parts) if name in _TAKES_TWO and len(parts) > 2:
            return parts
        case ast.Call(ast.Attribute(attr="sqrt" | "Integer"), parts):
            return parts
        case ast.List(parts) if not all(_touch(*pair) for pair in pairwise(parts)):
            # In [0, 0,94, 0,06] the spaces show which commas part the entries.
            return parts if any(_is_zero_then_digits(*pair) for pair in pairwise(parts)) else []
    return []


def _is_bare(pair: ast.expr) -> bool:
    """Whether a tuple has no brackets of its own."""
    assert isinstance(pair, ast.Tuple)
    return bool(pair.elts) and pair.col_offset == pair.elts[0].col_offset


def _is_zero_then_digits(one: ast.expr, other: ast.expr) -> bool:
    match one, other:
        case ast.Constant(0), ast.Constant(int(digits)):
            return digits >= 10 and _touch(one, other)
    return False


def _touch(one: ast.expr, other: ast.expr) -> bool:
    return (one.end_lineno, one.end_col_offset) == (other.lineno, other.col_offset - 1)


def _splits_a_number(one: ast.expr, other: ast.expr) -> bool:
    """Whether there is a digit on each side of the comma between them, and no space."""
    lefts, rights = (
        [n for n in ast.walk(part) if isinstance(n, ast.Constant) and type(n.value) in (int, float)]
        for part in (one, other)
    )
    return any(_touch(left, right) for left in lefts for right in rights)
