"""The imports, pyproject.toml and Binder's pins tell one story."""

import ast
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDED = {need.name: need.specifier for need in map(Requirement, PROJECT["dependencies"])}
FOR_THE_SITE = {Requirement(need).name for need in PROJECT["optional-dependencies"]["site"]}
FOR_BINDER = (ROOT / "binder" / "requirements.txt").read_text().splitlines()
PINS = dict(line.split("==") for line in FOR_BINDER if "==" in line)
HUB = {"jupyterlab": "4.2.0", "ipywidgets": "8.1.0", "pandas": "2.2.0", "numpy": "2.0.0"}
# From pip-freeze.txt in googlecolab/backend-info, at commit 003ff57.
COLAB = {
    **{"anywidget": "0.9.21", "ipython": "7.34.0", "ipywidgets": "7.7.1", "jinja2": "3.1.6"},
    **{"jupyter-client": "7.4.9", "jupyter-server": "2.20.0", "markupsafe": "3.0.4"},
    **{"mistune": "3.4.0", "nbclient": "0.10.4", "nbformat": "5.11.1", "numpy": "2.1.3"},
    **{"openpyxl": "3.1.5", "pandas": "2.2.3", "plotly": "5.24.1", "psutil": "5.9.5"},
    **{"sympy": "1.14.0", "tornado": "6.6", "traitlets": "5.7.1"},
}
SITE = set((ROOT / "chaseace" / "site").rglob("*.py"))


def test_the_package_imports_just_what_it_declares():
    assert libraries_in(set((ROOT / "chaseace").rglob("*.py")) - SITE) | {"jupyterlab"} == set(
        NEEDED
    )
    assert libraries_in(SITE) <= FOR_THE_SITE


def libraries_in(paths):
    imported = set()
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    outside = {name.split(".")[0] for name in imported} - sys.stdlib_module_names - {"chaseace"}
    return {name.lower().replace("_", "-") for name in outside}


def test_binder_pins_every_dependency_to_a_version_that_is_allowed():
    assert [name for name in NEEDED if name not in PINS or PINS[name] not in NEEDED[name]] == []
    assert "." in FOR_BINDER


def test_installing_changes_nothing_that_colab_or_an_older_hub_has():
    assert [name for name in COLAB if COLAB[name] not in NEEDED[name]] == []
    assert [name for name in HUB if HUB[name] not in NEEDED[name]] == []
    assert {bound.operator for allowed in NEEDED.values() for bound in allowed} == {">="}
