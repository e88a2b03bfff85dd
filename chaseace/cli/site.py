"""`chaseace site`: build the course as a folder for any static host."""

import argparse
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from chaseace.cli import shipped
from chaseace.cli.options import PREVIEW_PORT
from chaseace.course.catalogue import own_lessons
from chaseace.site.contents import is_for_students, with_own_lessons
from chaseace.site.preview import PreviewServer

say = partial(print, flush=True)


def run_site(options: argparse.Namespace) -> None:
    if options.teacher:
        raise ValueError("A site never has the solutions or keys, so leave out --teacher.")
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise ValueError(
            "Building a site needs JupyterLite. "
            'In your clone of chaseace, run: python -m pip install ".[site]"'
        )
    from chaseace.site.build import build_site

    build_site(options.site, _course(options.lessons), options.runtime, say)
    say(f"The site is in {options.site}. Copy all of it to any web host.")
    if options.preview:
        port = PREVIEW_PORT if options.port is None else options.port
        with PreviewServer(options.site, port) as server, suppress(KeyboardInterrupt):
            say(f"Open {server.url} in a browser. Press Ctrl+C to stop.")
            server.serve_forever()


def _course(class_folder: Path | None) -> dict[str, bytes]:
    course = {}
    for name, source in shipped.lesson_files(teacher=False).items():
        is_a_template = not source.is_relative_to(shipped.NOTEBOOKS)
        if is_a_template or is_for_students(name.as_posix(), source.read_bytes()):
            course[name.as_posix()] = source.read_bytes()
    if own_lessons.built_into(shipped.NOTEBOOKS):  # In a fork.
        course = with_own_lessons(course, shipped.NOTEBOOKS)
    return with_own_lessons(course, class_folder) if class_folder else course
