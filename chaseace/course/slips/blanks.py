"""Lets a notebook run from top to bottom while its `...` blanks are unfilled, or hold a slip.

Before IPython runs a cell, each statement that has a blank, or that needs a name which an
earlier blank or slip would have made, is left out. One nudge is shown in their place.
"""

import ast
import re
import symtable
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy

from IPython import get_ipython
from IPython.display import display

from chaseace.course.slips.misreadings import misreading
from chaseace.widgets.parts import Notice

_GROWS_A_COLLECTION = {"append", "add", "extend", "update"}
_GATES = ("after", "reveal")
# These work on text, because a cell with a slip may not parse.
_MADE = re.compile(r"^(?:def (\w+)|(\w+(?:, *\w+)*) *=(?!=))", re.MULTILINE)
_SHOWN = re.compile(
    r"""^ *lesson\.(ask|check|predict|explain|after|reveal)\(\s*["']([^"']+)["']""",
    re.MULTILINE,
)


class Blanks(ast.NodeTransformer):
    """Remembers, from cell to cell, which names are waiting on a blank or a slip."""

    def __init__(self) -> None:
        self.waiting: set[str] = set()

    def visit_Module(self, cell: ast.Module) -> ast.Module:
        kept: list[ast.stmt] = []
        made_here: set[str] = set()
        nudge = ""
        for statement in cell.body:
            needs, makes = _names(statement)
            made_here |= makes
            trouble = misreading(statement) or _nudge(statement, sorted(needs & self.waiting))
            if not trouble:
                self.waiting -= makes
                kept.append(statement)
            elif _does_without(statement):
                kept.append(statement)
            else:
                self.waiting |= makes | (made_here & set(_changed_in_place(statement)))
            nudge = nudge or trouble
        if nudge:
            display(Notice(nudge))
            # Otherwise an earlier line could become the last one, and show its value.
            kept.append(ast.Pass())
        return ast.fix_missing_locations(ast.Module(kept, cell.type_ignores))


def carry_on_after(cell: str, failed_at: int) -> None:
    """Hold back what the rest of a failed cell would have made, and show its exercises."""
    shell = get_ipython()
    if not shell:
        return
    with suppress(SyntaxError, ValueError):
        starts = [s.lineno for s in ast.parse(cell).body if s.lineno <= failed_at]
        failed_at = max(starts, default=1)
    rest = "\n".join(cell.split("\n")[failed_at - 1 :])
    made = set(re.findall(r"\w+", " ".join(map("".join, _MADE.findall(rest)))))
    for step in shell.ast_transformers:
        if isinstance(step, Blanks):
            step.waiting |= made - {"lesson"}
    for method, key in _SHOWN.findall(rest):
        more = [...] if method == "check" else []
        with suppress(KeyError, TypeError, ValueError):  # The slip may be in this very call.
            getattr(shell.user_ns["lesson"], method)(key, *more)


def _nudge(statement: ast.stmt, missing: list[str]) -> str:
    if _has_blank(statement):
        return "Your turn: replace each ... in this cell, then press Run."
    if missing:
        return (
            f"This cell is waiting for {' and '.join(missing)}. Fill in the ... or mend the slip "
            "further up, and run the cells from there down to this one."
        )
    return ""


def _has_blank(statement: ast.stmt) -> bool:
    nodes = list(ast.walk(statement))
    # In grid[..., 0] the dots are NumPy's.
    indexes = [n.slice for n in nodes if isinstance(n, ast.Subscript)]
    numpys = [part for index in indexes if isinstance(index, ast.Tuple) for part in index.elts]
    return any(isinstance(n, ast.Constant) and n.value is ... and n not in numpys for n in nodes)


class _AsGenerators(ast.NodeTransformer):
    """From Python 3.12, symtable mixes a comprehension's own names with the notebook's."""

    def visit(self, node: ast.AST) -> ast.AST:
        match node := self.generic_visit(node):
            case ast.ListComp(item, loops) | ast.SetComp(item, loops):
                return ast.GeneratorExp(item, loops)
            case ast.DictComp(key, value, loops):
                return ast.GeneratorExp(ast.Tuple([key, value], ast.Load()), loops)
        return node


def _names(statement: ast.stmt) -> tuple[set[str], set[str]]:
    """The notebook's names that a statement needs beforehand, and those that it makes."""
    try:
        source = ast.unparse(_AsGenerators().visit(deepcopy(statement)))
        top = symtable.symtable(source, "cell", "exec")
    except SyntaxError:  # Python will report it better when it compiles the cell.
        return set(), set()
    makes = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    needs = set(_globals_read(top))
    if isinstance(statement, ast.AugAssign):
        return needs | makes, makes
    # A loop or a function makes its names before it reads them; `p = 1 - p` does not.
    return (needs if isinstance(statement, ast.Assign) else needs - makes), makes


def _globals_read(scope: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in scope.get_symbols() if s.is_referenced() and s.is_global())
    for inner in scope.get_children():
        yield from _globals_read(inner)


def _changed_in_place(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(value=ast.Name(id=name), ctx=ast.Store()):
                yield name
            case ast.Attribute(value=ast.Name(id=name), attr=how) if how in _GROWS_A_COLLECTION:
                yield name


def _does_without(statement: ast.stmt) -> bool:
    """Take what is missing out of a call that must still show its exercise or its gate."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(attr="check"), [ast.Constant(), _, *_]) as call):
            call.args[1:] = [ast.Constant(...)]
        case ast.Expr(ast.Call(ast.Attribute(attr=how), [ast.Constant(), _]) as call) if (
            how in _GATES
        ):
            del call.args[1:]
        case _:
            return False
    return True
