"""A shipped notebook imports its own lesson's explorers, and otherwise only documented names."""

import ast
import json

import pytest

from chaseace.course import catalogue
from chaseace.course.catalogue.order import name_of, place_of

GUIDE = (catalogue.ROOT / "docs" / "writing-lessons.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("number", catalogue.our_folders(), ids=name_of)
def test_a_notebook_imports_only_documented_names(number):
    (path,) = (catalogue.ROOT / "notebooks" / "solutions").glob(f"{place_of(number):02}-*.ipynb")
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    imports = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ImportFrom)]
    own = [node for node in imports if node.module == f"{catalogue.package(number)}.explorers"]
    assert len(own) == 1
    for node in imports:
        if node.module.startswith("chaseace.") and node not in own:
            rows = [line for line in GUIDE.splitlines() if f"| `{node.module}` |" in line]
            assert all(any(f"| `{name.name}" in row for row in rows) for name in node.names)
