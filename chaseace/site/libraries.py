"""Gathers the pure Python that the lessons need from this installation.

So the site has the very versions that are installed here, and building it needs no network.
"""

import re
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from chaseace.course import catalogue
from chaseace.site.packs import Files, matches, read_folder, under, without

PACKAGE = Path(__file__).parents[1]

NEEDED = (
    *("anywidget", "ipython", "ipywidgets", "jinja2", "latex2mathml", "mistune"),
    *("openpyxl", "plotly", "sympy"),
)
# Tab completes names without jedi, there is no terminal, and widgets' scripts go with the app.
_DONE_WITHOUT = {"jedi", "prompt-toolkit", "jupyterlab-widgets", "widgetsnbextension"}
_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
_NEVER_LOADED = (
    *("../*", "*/__pycache__/*", "*/tests/*", "*/benchmarks/*", "*.pyi", "*.pxd", "*.map"),
    *("*.h", "*.c", "*.a", "*.dist-info/RECORD", "*/labextension/*", "*/nbextension/*"),
    *("plotly/package_data/*.js", "plotly/package_data/datasets/*", "numpy/f2py/*"),
    # Their parsers and grammars need libraries that the site lacks.
    *("sympy/parsing/autolev/*", "sympy/parsing/latex/_antlr/*"),
    *("plotly/matplotlylib/*", "plotly/graph_objs/_figurewidget.py"),
    *(f"narwhals/_{tables}/*" for tables in ("dask", "duckdb", "ibis", "spark_like")),
    # The rest of sympy leans on the units and vectors, but on none of these.
    *(f"sympy/physics/{field}/*" for field in ("quantum", "*mechanics", "optics", "control")),
)
# Pygments colours hundreds of languages, and a traceback is in one.
_OTHER_LANGUAGES = re.compile(r"pygments/lexers/(?!(__init__|_mapping|python)\.py)")
_FOR_THIS_MACHINE = (".so", ".pyd")  # Optional speed-ups, each with a twin in plain Python.
# Solutions and keys are inside an installed package, and plans give answers away.
_NOT_FOR_STUDENTS = ("notebooks/*", "docs/*", "*/plan.md", "course/building/starter/*")
_HOMEWORK = "notebooks/homework.ipynb"
_NOT_FOR_THE_KERNEL = ("labextensions/*", "site/web/*", "cli/*", "room/serving/*", "room/static/*")


def distributions() -> dict[str, metadata.Distribution]:
    """Those in NEEDED, and all that they need in a browser."""
    found: dict[str, metadata.Distribution] = {}
    waiting = list(NEEDED)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found and name not in _DONE_WITHOUT:
            found[name] = metadata.distribution(name)
            for need in map(Requirement, found[name].requires or []):
                if need.marker is None or need.marker.evaluate(_BROWSER):
                    waiting.append(need.name)
    return found


def files_of(distribution: metadata.Distribution) -> Files:
    if distribution.files is None:
        raise ValueError(
            f"{distribution.name} was installed with no list of its files, so it can't be copied. "
            "Install chaseace[site] with pip, in a new virtual environment."
        )
    return {
        path.as_posix(): path.read_binary()
        for path in distribution.files
        if is_loaded(path.as_posix()) and path.suffix not in _FOR_THIS_MACHINE
    }


def is_loaded(name: str) -> bool:
    """Whether a kernel could need this file of a library."""
    return not matches(name, _NEVER_LOADED) and not _OTHER_LANGUAGES.match(name)


def chaseace_files() -> Files:
    ours = without(read_folder(PACKAGE), _NOT_FOR_STUDENTS + _NOT_FOR_THE_KERNEL)
    sheets = read_folder(catalogue.ROOT / "docs" / "worksheets")
    ours |= under("docs/worksheets", without(sheets, ("*-key.html", "*-plan.html")))
    # The homework page makes its notebooks from this one.
    ours[_HOMEWORK] = (catalogue.ROOT / _HOMEWORK).read_bytes()
    return under("chaseace", ours)
