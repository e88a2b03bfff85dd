"""Carries what a student typed in an old copy of a notebook into the new one."""

import json
import secrets
from functools import cache
from typing import Any

from chaseace.cli import shipped
from chaseace.cli.ledger import digest

Cell = dict[str, Any]


def with_work_from(old: bytes, new: bytes, name: str) -> tuple[bytes, int]:
    """The new notebook with the student's cells in it, and how many there were.

    Filled-in blanks go in the same blanks. Anything else goes after the cell that it followed,
    so that it can't break the new lesson. Raises ValueError if `old` is no notebook.
    """
    notebook = json.loads(new)
    cells: list[Cell] = notebook["cells"]
    ids, blanks = [cell.get("id") for cell in cells], _blanks(cells)
    place, carried = None, 0
    for cell in _cells_in(old):
        its_id, is_as_given = _origin(cell, name)
        if its_id in ids:
            place = ids.index(its_id) + 1
        if is_as_given or not _text(cell).strip() or any(_text(cell) == _text(c) for c in cells):
            continue
        carried += 1
        if cell["cell_type"] == "code" and its_id in blanks:
            blanks.pop(its_id)["source"] = cell["source"]
        else:
            place = len(cells) if place is None else place
            cells.insert(place, _added(cell))
            ids.insert(place, cells[place]["id"])
            place += 1
    if not carried:
        return new, 0
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode(), carried


def _cells_in(contents: bytes) -> list[Cell]:
    try:
        return [
            {
                "id": str(cell.get("id")),
                "cell_type": cell["cell_type"],
                "source": _text(cell),
                "metadata": {"chaseace": dict(_marks(cell))},
            }
            for cell in json.loads(contents)["cells"]
        ]
    except (KeyError, TypeError, AttributeError):
        raise ValueError("It is not a notebook.") from None


def _origin(cell: Cell, name: str) -> tuple[str | None, bool]:
    """The id that this cell has in today's lesson, and whether it is as the student got it."""
    if marks := _marks(cell):
        return cell["id"], marks.get("source", _text(cell)) == _text(cell)
    given = _release_1().get(name, {})
    fingerprint = digest(_text(cell).encode(errors="replace"))
    for todays_id, original in given.values():
        if original == fingerprint:
            return todays_id, True
    return given.get(cell["id"], [None])[0], False


@cache
def _release_1() -> dict[str, dict[str, list[str]]]:
    """For each cell of each of its notebooks, by id: its id today, and a digest of its source."""
    cells = json.loads((shipped.PACKAGE / "cli" / "release1_cells.json").read_bytes())
    return dict(cells)


def _blanks(cells: list[Cell]) -> dict[str | None, Cell]:
    return {cell["id"]: cell for cell in cells if _marks(cell).get("role") == "yours"}


def _added(cell: Cell) -> Cell:
    unrun: Cell = {"execution_count": None, "outputs": []} if cell["cell_type"] == "code" else {}
    return cell | {"id": f"added-{secrets.token_hex(4)}", "metadata": {}} | unrun


def _marks(cell: Cell) -> Any:
    return cell.get("metadata", {}).get("chaseace", {})


def _text(cell: Cell) -> str:
    return "".join(cell["source"])
