"""Carries what a student typed in an old copy of a notebook into the new one."""

import hashlib
import json
import secrets
from pathlib import Path
from typing import Any

from chaseace.course.building.sources import as_json, read_notebook

# For each cell of each of its notebooks, by id: its id today, and a digest of its source.
_RELEASE_1 = json.loads(Path(__file__).with_name("release1_cells.json").read_bytes())


def with_work_from(old: Path, new: Path, name: str) -> tuple[bytes, int]:
    """The new notebook with the student's cells in it, and how many there were.

    Filled-in blanks go in the same blanks. Anything else goes after the cell that it followed,
    so that it can't break the new lesson. `name` is the old one's, in its class folder.
    Raises ValueError if `old` is no notebook.
    """
    notebook = read_notebook(new)
    cells = notebook.cells
    blanks = {cell.id: cell for cell in cells if _marks(cell).get("source") == cell.source}
    place, carried = None, 0
    for cell in read_notebook(old).cells:
        its_id, is_as_given = _origin(cell, name)
        place = next((n for n, todays in enumerate(cells, 1) if todays.id == its_id), place)
        if is_as_given or not cell.source.strip() or any(cell.source == c.source for c in cells):
            continue
        carried += 1
        if cell.cell_type == "code" and its_id in blanks:
            blanks.pop(its_id).source = cell.source
            continue
        cell.id, cell.metadata = f"added-{secrets.token_hex(4)}", {}
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
        place = len(cells) if place is None else place
        cells.insert(place, cell)
        place += 1
    return (as_json(notebook).encode() if carried else new.read_bytes()), carried


def _origin(cell: Any, name: str) -> tuple[str | None, bool]:
    """The id that this cell has in today's lesson, and whether it is as the student got it."""
    if marks := _marks(cell):
        return cell.get("id"), marks.get("source", cell.source) == cell.source
    given = _RELEASE_1.get(name, {})
    digest = hashlib.sha256(cell.source.encode(errors="replace")).hexdigest()[:12]
    for todays_id, original in given.values():
        if original == digest:
            return todays_id, True
    return given.get(cell.get("id"), [None])[0], False


def _marks(cell: Any) -> Any:
    return cell.metadata.get("chaseace", {})
