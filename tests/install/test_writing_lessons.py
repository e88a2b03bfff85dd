"""Follow docs/writing-lessons.md from an installed wheel, as a teacher with no clone would."""

import json
import os
import re
import shlex
import shutil
import subprocess

import nbformat
import pytest

from tests.install.test_anywhere import ROOT, installed, run, wheel  # noqa: F401

GUIDE = (ROOT / "docs" / "writing-lessons.md").read_text(encoding="utf-8")
FIRST_LESSON = GUIDE.partition("## Your first lesson")[2].partition("\n## ")[0]
STUDENT = """
import sys
from pathlib import Path
from chaseace import course
from chaseace.course.work import hand_in
from chaseace.course.work.link import current_work
current_work().record(0, "", "name", "Ana")
course.lesson(int(sys.argv[1])).check("hearts", "156")
Path("teacher", "ana.json").write_bytes(hand_in.download(current_work())[1])
"""
TEACHER = """
import sys
from chaseace import course
from chaseace.course.paper.panel import find_sheet
number = int(sys.argv[1])
print(bool(find_sheet(number, "-key")), bool(find_sheet(2, "")), bool(find_sheet(2, "-key")))
print(course.classroom(".").gradebook().iloc[0].to_json())
"""


@pytest.mark.parametrize("installed", [wheel], indirect=True)
def test_a_teachers_first_lesson_reaches_the_gradebook(installed, tmp_path):  # noqa: F811
    python = shutil.which("python", path=installed["scripts"])
    alone = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "CHASEACE_WORK")}
    here = {"cwd": tmp_path, "env": alone}
    first, exercise, cell, copy = re.findall(r"```\w+\n(.*?)```", FIRST_LESSON, re.DOTALL)

    def typed(line):
        program, *arguments = shlex.split(line)
        return [shutil.which(program, path=installed["scripts"]), *arguments]

    new, build = map(typed, first.splitlines())
    number = re.search(r"Lesson (\d+)", run(*new, **here))[1]
    run(*build, **here)

    exercises = tmp_path / "matching" / "exercises.py"
    exercises.write_text(f"{exercises.read_text().rstrip().removesuffix(']')}{exercise}]")
    refused = subprocess.run(build, capture_output=True, text=True, **here)
    assert refused.returncode == 1
    assert cell.strip() in refused.stderr

    notebook = nbformat.read(tmp_path / "matching" / "lesson.ipynb", as_version=4)
    notebook.cells.insert(-1, nbformat.v4.new_code_cell(cell))
    nbformat.write(notebook, tmp_path / "matching" / "lesson.ipynb")
    run(*build, **here)

    # The class folder needs nothing outside itself, wherever it is taken.
    shutil.rmtree(tmp_path / "matching")
    folder = (tmp_path / "my-class").rename(tmp_path / "notebooks")
    assert f"({number}-matching.ipynb)" in (folder / "start.ipynb").read_text(encoding="utf-8")
    run(python, "-c", STUDENT, number, cwd=folder, env=alone)
    marked = run(python, "-c", TEACHER, number, cwd=folder / "teacher", env=alone)
    sheets, row = marked.splitlines()
    assert sheets == "True True False"
    assert json.loads(row)["Name"] == "Ana"
    assert next(mark for name, mark in json.loads(row).items() if f"{number}.3" in name) == 1

    run(*typed(copy), **here)
    assert (tmp_path / "aces" / "explorers.py").exists()
