"""Makes the students' copy of a solution notebook: blanks in, outputs and answers out.

Each cell is given a role, and an id that outlasts edits.
A code cell is "yours" (the student fills it in), "shown" (they read it) or "plumbing" (it folds
away). A tag of that name overrules the guess, and a tag such as "id:five" sets the id.
"""

import ast
import hashlib
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from chaseace.course.building.sources import LINK, Source, as_json, keyed_calls, tags
from chaseace.course.catalogue import own_lessons

PAGE_VERSION = 1
ROLES = ("plumbing", "shown", "yours")

# chaseace is on no package index, and a notebook can't tell which fork it came from.
_INSTALL = Path(__file__).with_name("install_cell.py").read_text(encoding="utf-8")
_MARK = re.compile(r"  # (blank|student)(?:: *(.*))?$")


def student_copy(source: Source) -> str:
    notebook = source.read()
    notebook.cells = [c for c in notebook.cells if not {"solution", "paper"} & set(tags(c))]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            solved = cell.source.replace(", solutions=True", "")
            cell.source = with_blanks(solved)
            cell.outputs, cell.execution_count = [], None
            if cell.source != solved:
                cell.metadata["tags"] = [*tags(cell), "yours"]
        else:
            cell.source = LINK.sub(lambda link: _from_folder_above(link[0]), cell.source)
    page = as_page(notebook, source.number)
    if source.number not in own_lessons.NUMBERS:
        first = next(cell for cell in page.cells if cell.cell_type == "code")
        first.source = f"{_INSTALL}\n{first.source}"
    return as_json(page)


def as_page(notebook: Any, number: int | None, *, noun: str = "lesson") -> Any:
    """Mark a notebook, in place, as one that the JupyterLab extension shows as a page.

    Its code is kept under lesson `number`. With None it keeps no student's work, and has no bar.
    Its first button says "Start" and the `noun`. Marking a page again changes nothing.
    """
    notebook.metadata["chaseace"] = {"version": PAGE_VERSION, "lesson": number, "noun": noun}
    notebook.nbformat_minor = max(notebook.nbformat_minor, 5)
    for cell, (role, name) in zip(notebook.cells, _roles_and_ids(notebook.cells), strict=True):
        marks = {"role": role, "source": cell.source} if role == "yours" else {"role": role}
        cell.id = name
        cell.metadata = {"tags": tags(cell)} if tags(cell) else {}
        cell.metadata["chaseace"] = marks
    return notebook


def with_blanks(code: str) -> str:
    """Replace each statement marked `# blank` or `# student: ...`."""
    lines: list[Any] = code.split("\n")
    statements = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.stmt)]
    for number, line in enumerate(lines):
        if line is None or not (mark := _MARK.search(line)):
            continue
        around = [s for s in statements if s.lineno <= number + 1 <= (s.end_lineno or 0)]
        statement = max(around, key=lambda s: (s.lineno, s.col_offset))
        replacement = mark[2] if mark[1] == "student" else _blanked(statement, mark[2])
        indent = " " * statement.col_offset
        first, end = statement.lineno - 1, statement.end_lineno or 0
        lines[first:end] = [indent + replacement.replace("\n", f"\n{indent}")]
        lines[first + 1 : first + 1] = [None] * (end - first - 1)
    blanked = "\n".join(line for line in lines if line is not None)
    if stray := re.search(r"#\s*(blank|student)\b.*", blanked):
        raise ValueError(f"Put {stray[0]!r} two spaces after the statement that it hides.")
    return blanked


def _blanked(statement: ast.stmt, advice: str | None) -> str:
    match statement:
        case ast.Assign(targets=[target]):
            blank = f"{ast.unparse(target).removeprefix('(').removesuffix(')')} = ..."
        case ast.Return():
            blank = "return ..."
        case ast.FunctionDef(name=name, args=arguments):
            doc = ast.get_docstring(statement)
            body = [*f'"""{doc}"""'.split("\n")] if doc else []
            blank = "\n    ".join([f"def {name}({ast.unparse(arguments)}):", *body, "return ..."])
        case _:
            blank = "..."
    return f"{blank}  # {advice}" if advice else blank


def _from_folder_above(link: str) -> str:
    """A link to another solution stays as it is, and so leads to that lesson's students' copy."""
    if re.match(r"\d\d[^/]*\.ipynb", link):
        return link
    return posixpath.normpath(f"solutions/{link}")


def _roles_and_ids(cells: Sequence[Any]) -> Iterator[tuple[str, str]]:
    trees = [_parsed(cell) for cell in cells]
    machinery = {"lesson", "display"}.union(*map(_imported_from_chaseace, trees))
    seen: Counter[str] = Counter()
    for cell, tree in zip(cells, trees, strict=True):
        role = _role(cell, tree, machinery)
        name = re.sub(r"[^A-Za-z0-9_-]", "-", _id(cell, tree, role))[:56]
        seen[name] += 1
        yield role, name if seen[name] == 1 else f"{name}-{seen[name]}"


def _parsed(cell: Any) -> ast.Module:
    try:
        return ast.parse(cell.source if cell.cell_type == "code" else "")
    except SyntaxError:  # Such as one of IPython's % commands.
        return ast.parse("")


def _role(cell: Any, tree: ast.Module, machinery: set[str]) -> str:
    if cell.cell_type != "code":
        return "text"
    if tagged := [role for role in ROLES if role in tags(cell)]:
        return tagged[0]
    if _has_blank(tree):
        return "yours"
    calls = [ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)]
    if any(call == "lesson.play" or call.startswith("course.") for call in calls):
        return "plumbing"
    only_plumbing = all(_is_plumbing(statement, machinery) for statement in tree.body)
    return "plumbing" if tree.body and only_plumbing else "shown"


def _is_plumbing(statement: ast.stmt, machinery: set[str]) -> bool:
    match statement:
        case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Name()):
            return True
        case ast.Expr(ast.Call(function)) | ast.Assign(value=ast.Call(function)):
            return re.split(r"\W", ast.unparse(function))[0] in machinery
    return False


def _imported_from_chaseace(tree: ast.Module) -> set[str]:
    return {
        name.asname or name.name
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("chaseace")
        for name in node.names
    }


def _id(cell: Any, tree: ast.Module, role: str) -> str:
    """Kept code is filed under this, so it follows what the cell is about and not its wording."""
    chosen = [tag.removeprefix("id:") for tag in tags(cell) if tag.startswith("id:")]
    blanks_first = sorted(tree.body, key=lambda statement: not _has_blank(statement))
    digest = hashlib.sha256(cell.source.encode()).hexdigest()[:8]
    read = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and len(node.id) > 2]
    checked = [key for method, key in keyed_calls(tree) if method == "check"]
    called = map("-".join, keyed_calls(tree))
    names = [*checked, *_names_made(blanks_first), *called, *read, digest]
    return chosen[0] if chosen else f"{role}-{names[0]}"


def _names_made(statements: list[ast.stmt]) -> Iterator[str]:
    for statement in statements:
        match statement:
            case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(name)]):
                yield name


def _has_blank(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(tree))
