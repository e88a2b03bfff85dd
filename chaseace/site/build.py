"""Puts the site together."""

import json
from collections.abc import Callable
from pathlib import Path

from chaseace.course.catalogue import own_lessons
from chaseace.site import bytecode, contents, lite, publishing
from chaseace.site.packs import SUFFIX, Files, fingerprint, pack, read_folder, under, without
from chaseace.site.python import build_python
from chaseace.site.runtime import Runtime

_WEB = Path(__file__).with_name("web")
_SLOW = (
    "There is no Python 3.14 here to compile with, so lessons will take about twice as long to "
    "start. Install it and build again, or see docs/site.md."
)
_NO_PANDAS = "That runtime has no pandas, so a cell that asks for a DataFrame will say so."


def build_site(
    folder: Path, course: Files, runtime_folder: Path | None, say: Callable[[str], object]
) -> None:
    """Build a site of the notebooks and other files in `course`."""
    publishing.earlier_files(folder)  # Refuse before the slow part.
    runtime = Runtime(runtime_folder) if runtime_folder else None
    course, editions = dict(course), {}
    for name in sorted(name for name in course if name.endswith(".ipynb")):
        course[name], editions[name] = contents.for_the_browser(name, course[name])

    say("Packing Python and its libraries. The first time, this can take a minute or two.")
    compiler = bytecode.find_compiler(runtime_folder)
    # Lessons find their class's folder by its start page; the other notebooks are for the app.
    start = {own_lessons.START: course[own_lessons.START]}
    python, plan = build_python(without(course, ("*.ipynb",)) | start, runtime, compiler, folder)
    app, starting = lite.build_app(course)

    page = read_folder(_WEB / "page")
    page_folder = f"page-{fingerprint(page)}"
    pages = {
        **{name: app.pop(name) for name in list(app) if name.startswith(("api/", "files/"))},
        **under(page_folder, page),
        **{f"text/{editions[name]}.html": contents.bare_text(course[name]) for name in editions},
        "notebooks/index.html": (_WEB / "lesson.html").read_bytes(),
        "index.html": (_WEB / "front.html").read_bytes(),
    }
    # Apart, so that a change to a lesson doesn't cost each student the app again.
    offline = _offline_pack("app", app) | _offline_pack("pages", pages)
    index = {
        "page": page_folder,
        "app": starting,
        "python": plan,
        "offline": list(offline),
        "listings": sorted(name for name in pages if name.startswith("api/contents/")),
        "editions": editions,
    }
    files = {
        **app,
        **python,
        **offline,
        **pages,
        "offline-worker.js": (_WEB / "offline-worker.js").read_bytes(),
        ".nojekyll": b"",  # Or GitHub Pages would leave out names that begin with _.
        # Last, since it is what sends browsers to the newer files.
        "edition.json": json.dumps(index, indent=1).encode(),
    }
    publishing.publish(folder, files)
    if compiler is None:
        say(_SLOW)
    if runtime and not runtime.has_pandas:
        say(_NO_PANDAS)


def _offline_pack(label: str, files: Files) -> Files:
    """The same files as one download, for web/page/offline.js."""
    kept = without(files, lite.ON_DEMAND)
    return {f"offline/{label}-{fingerprint(kept)}{SUFFIX}": pack(kept)}
