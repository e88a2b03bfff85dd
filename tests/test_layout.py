"""What import-linter can't check about the layout."""

import ast
from collections import Counter
from pathlib import Path

import chaseace

PACKAGE = Path(chaseace.__file__).parent


def test_no_module_is_loose():
    assert {path.name for path in PACKAGE.glob("*.py")} == {"__init__.py", "__main__.py"}


def test_each_class_name_has_one_meaning():
    names = Counter(
        node.name
        for path in PACKAGE.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
