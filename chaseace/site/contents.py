"""What the site teaches: the notebooks, a teacher's own lessons, and each page's bare text."""

import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from chaseace.course.building.navigation import link_class_folder
from chaseace.course.catalogue import own_lessons
from chaseace.course.exercises import to_html
from chaseace.site.packs import Files, fingerprint, read_folder, write_folder

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg")
_TEACHERS = "teacher/class.ipynb"
_BROWSER_KERNEL = {"name": "python", "display_name": "Python", "language": "python"}


def is_for_students(name: str, contents: bytes) -> bool:
    """Whether to publish a file from notebooks/, where a checkout may also hold hand-ins."""
    if not name.endswith(".ipynb"):
        return name.lower().endswith(_PICTURES)
    with suppress(ValueError, KeyError, TypeError):
        is_a_page = "chaseace" in json.loads(contents)["metadata"] or name == _TEACHERS
        return is_a_page and b"solutions=True" not in contents
    return False


def with_own_lessons(course: Files, folder: Path) -> Files:
    """`course`, with the lessons that `chaseace build` put in a class folder on its start page.

    Nothing else is taken from there, since it may also hold keys and students' work.
    """
    lessons = own_lessons.built_into(folder).values()
    if not lessons:
        raise ValueError(
            f"{folder} has no lessons of your own. "
            "Add one with `chaseace build NAME --into` that folder, or leave out --lessons."
        )
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        write_folder(stage, course)
        for lesson in lessons:
            notebook = folder / f"{lesson.name}.ipynb"
            if not notebook.is_file() or not is_for_students(notebook.name, notebook.read_bytes()):
                raise ValueError(f"{notebook} is missing or damaged. Run `chaseace build` again.")
            shutil.copyfile(notebook, stage / notebook.name)
            write_folder(stage / own_lessons.FOLDER / lesson.name, read_folder(lesson))
        link_class_folder(stage)
        return read_folder(stage)


def for_the_browser(name: str, contents: bytes) -> tuple[bytes, str]:
    """A notebook that is set to the browser's kernel, and the edition that it is marked with.

    The edition is how web/page/opening.js knows that a copy saved in a browser is out of date.
    """
    notebook = json.loads(contents)
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
        # Whoever worked in this folder may have filled it in.
        cell["source"] = cell["metadata"].get("chaseace", {}).get("source", cell["source"])
    notebook["metadata"]["kernelspec"] = _BROWSER_KERNEL
    edition = fingerprint({name: json.dumps(notebook).encode()})
    notebook["metadata"]["chaseace_edition"] = edition
    return json.dumps(notebook, indent=1).encode(), edition


def bare_text(notebook: bytes) -> bytes:
    """A notebook's prose as HTML, to read while the app is on its way."""
    cells = json.loads(notebook)["cells"]
    prose = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return "\n".join(map(to_html, prose)).encode()
