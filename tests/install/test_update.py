"""An old folder gets an offer of the new lessons, and loses nothing by taking it."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from chaseace import cli
from chaseace.cli import shipped, updating
from chaseace.course.building.carrying import with_work_from
from chaseace.course.building.execute import execute
from chaseace.course.building.navigation import linked_lesson
from chaseace.files import write_whole

SAMPLES = Path(__file__).parents[1] / "samples"
LESSON = "02-how-safe-is-my-5.ipynb"


def read(path):
    return nbformat.read(path, as_version=4)


def snapshot(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def blanks(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code" and "..." in cell.source]


@pytest.fixture
def old(tmp_path):
    """Release 1's folder, with every blank of lesson 2 filled in."""
    folder = shutil.copytree(SAMPLES / "folder-v1", tmp_path / "Zoë's lessons")
    shutil.copytree(SAMPLES / "work-v1", folder / "my-work")
    (folder / "teacher").mkdir()
    (folder / "teacher" / "real-hands.csv").write_text("seat,card,lost\n1,A,yes\n")
    notebook = read(folder / LESSON)
    for number, cell in enumerate(blanks(notebook)):
        cell.source = cell.source.replace("...", f"99{number}")
    nbformat.write(notebook, folder / LESSON)
    return folder


def answer(monkeypatch, reply):
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: reply)


@pytest.mark.parametrize("reply", [None, "", "no"])
def test_nothing_is_overwritten_unasked(old, reply, monkeypatch, capsys):
    before = snapshot(old)
    if reply is not None:
        answer(monkeypatch, reply)
    assert cli.main(["copy", str(old)]) == 0
    assert before.items() <= snapshot(old).items()
    assert f'run: chaseace update "{old}"' in capsys.readouterr().out


def test_yes_updates_the_lessons_and_keeps_every_piece_of_work(old, monkeypatch, capsys):
    before, typed = snapshot(old), [c.source for c in read(old / LESSON).cells if "99" in c.source]
    answer(monkeypatch, "Y")
    cli.main(["copy", str(old)])

    updated, today = read(old / LESSON), read(shipped.NOTEBOOKS / LESSON)
    nbformat.validate(updated)
    (retired,) = [cell for cell in updated.cells if cell.id.startswith("added-")]
    assert retired.source in typed  # Its exercise has left the page, but what was typed stays.
    updated.cells.remove(retired)
    assert [cell.id for cell in updated.cells] == [cell.id for cell in today.cells]
    changed = [a for a, b in zip(updated.cells, today.cells, strict=True) if a != b]
    assert len(changed) + 1 == len(blanks(read(SAMPLES / "folder-v1" / LESSON))) > 0
    assert all(cell.source in typed and "..." in cell.metadata.chaseace.source for cell in changed)
    (backup,) = (old / "earlier-lessons").iterdir()
    assert before.items() <= (snapshot(old) | snapshot(backup)).items()
    assert set(snapshot(backup)) == {Path(LESSON), Path("start.ipynb")}

    capsys.readouterr()
    cli.main(["copy", str(old)])
    assert "another version" not in capsys.readouterr().out


def test_added_and_edited_cells_come_too_and_survive_the_next_update(old):
    notebook = read(old / LESSON)
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    first.source += "\nimport random"
    notebook.cells.insert(notebook.cells.index(first) + 1, nbformat.v4.new_markdown_cell("Mine"))
    blanks_text = next(cell for cell in notebook.cells if "990" in cell.source)
    blanks_text.source = "all_of_it = 'retyped'"
    nbformat.write(notebook, old / LESSON)

    for _ in range(2):
        assert cli.main(["update", str(old)]) == 0
        cells = read(old / LESSON).cells
        sources = [cell.source for cell in cells]
        place = sources.index(first.source)
        assert 'course.lesson("no_swaps")' in sources[place - 1]
        assert (sources[place + 1], sources.count("Mine")) == ("Mine", 1)
        assert cells[sources.index(blanks_text.source)].metadata.chaseace.role == "yours"
        (old / shipped.LEDGER).unlink()
    assert len(list((old / "earlier-lessons").iterdir())) == 2


def test_release_1s_own_cells_are_never_taken_for_a_students(tmp_path):
    samples = json.loads((SAMPLES / "notebooks-v1.json").read_text(encoding="utf-8"))
    for name in (name for name in samples if not name.startswith("solutions")):
        cells = [nbformat.v4.new_code_cell(source) for source in samples[name]]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "old.ipynb")
        (today,) = shipped.NOTEBOOKS.glob(re.sub(r"^\d\d", "??", name))
        assert with_work_from(tmp_path / "old.ipynb", today, name) == (today.read_bytes(), 0)


def test_work_in_todays_lessons_is_no_reason_to_update_but_another_edition_is(tmp_path, capsys):
    cli.main(["copy", str(tmp_path)])
    (tmp_path / LESSON).write_text("my work")
    assert updating.outdated(tmp_path) == {}
    shutil.copy(SAMPLES / "ledger-v1.json", tmp_path / shipped.LEDGER)
    assert list(updating.outdated(tmp_path)) == [Path(LESSON)]


@pytest.mark.parametrize("contents", [b"", b"\xff{", b"[]", b'{"cells": [3]}'])
def test_a_damaged_notebook_is_named_and_kept(old, contents, capsys):
    (old / LESSON).write_bytes(contents)
    assert cli.main(["update", str(old)]) == 0
    assert f"{LESSON} was damaged" in capsys.readouterr().out
    assert next(old.glob(f"earlier-lessons/*/{LESSON}")).read_bytes() == contents


def test_a_file_that_is_locked_is_left_whole(old, monkeypatch, capsys):
    def refuse(*paths):
        raise PermissionError(13, "Access is denied")

    before = snapshot(old)
    monkeypatch.setattr("os.replace", refuse)
    assert cli.main(["update", str(old)]) == 1
    assert "Nothing is lost" in capsys.readouterr().err
    assert before.items() <= snapshot(old).items()


def test_a_lesson_whose_place_has_changed_takes_its_work_to_its_new_name(old, capsys):
    earlier, today = "03-is-the-simulation-wrong.ipynb", "05-is-the-simulation-wrong.ipynb"
    given = json.loads((SAMPLES / "notebooks-v1.json").read_bytes())[earlier]
    cells = [nbformat.v4.new_code_cell(source) for source in [*given, "mine = 990"]]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), old / earlier)
    cli.main(["copy", str(old)])
    assert not (old / today).exists()
    assert cli.main(["build", "1", "--into", str(old), "--no-run"]) == 1
    assert "chaseace update" in capsys.readouterr().err

    assert cli.main(["update", str(old)]) == 0
    names = {path.name for path in old.glob("*.ipynb")}
    assert names == {path.name for path in shipped.NOTEBOOKS.glob("*.ipynb")}
    assert [name for name in names if b"mine = 990" in (old / name).read_bytes()] == [today]
    assert any(old.glob(f"earlier-lessons/*/{earlier}"))
    assert updating.outdated(old) == {}


@pytest.mark.parametrize("link", ["03.ipynb", "03-is-the-simulation-wrong.ipynb", "sampling.ipynb"])
def test_a_link_written_for_release_2_means_the_same_lesson(link):
    assert linked_lesson(link, shipped.NOTEBOOKS) == "05-is-the-simulation-wrong.ipynb"


def test_a_folder_with_no_lessons_is_refused(tmp_path, capsys):
    assert cli.main(["update", str(tmp_path)]) == 1
    assert "no lessons in" in capsys.readouterr().err
    assert snapshot(tmp_path) == {}


def test_all_that_a_copy_of_release_2s_lessons_imports_is_still_there():
    names = {}
    exec((SAMPLES / "imports-v2.txt").read_text(encoding="utf-8"), names)
    assert "Explorer" in names


def test_a_release_2_folder_and_its_own_lessons_come_along(tmp_path):
    """`mine` came from `chaseace new` and was built into `class`; `aces` from `new --from 4`."""
    for name, text in json.loads((SAMPLES / "own-lessons-v2.json").read_bytes()).items():
        write_whole(tmp_path / name, text.encode())
    folder = tmp_path / "class"
    notebook = read(folder / LESSON)
    blanks(notebook)[0].source = "mine = 990"
    nbformat.write(notebook, folder / LESSON)

    def code(path):
        return [cell.source for cell in read(path).cells if cell.cell_type == "code"]

    assert cli.main(["update", str(folder)]) == 0
    today = code(shipped.NOTEBOOKS / LESSON)
    assert [cell for cell in code(folder / LESSON) if cell not in today] == ["mine = 990"]
    assert "(437-mine.ipynb)" in (folder / "start.ipynb").read_text(encoding="utf-8")
    execute(read(folder / "437-mine.ipynb"), folder, number=437, name=folder)
    build = [sys.executable, "-m", "chaseace", "build", "mine", "aces", "--into=class", "--no-run"]
    done = subprocess.run(build, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    execute(read(tmp_path / "aces" / "lesson.ipynb"), folder, number=438, name=folder)
    assert "(438-aces.ipynb)" in (folder / "start.ipynb").read_text(encoding="utf-8")
