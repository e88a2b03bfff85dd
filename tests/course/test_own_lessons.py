"""A teacher's own lesson: starting one, the mistakes that a build names, and finding it again."""

import itertools
import json
import os
import shutil
import sys
from pathlib import Path

import nbformat
import pytest

from chaseace import course, lessons
from chaseace.cli import main
from chaseace.course import catalogue
from chaseace.course.building.class_folder import free_number
from chaseace.course.building.plans import teaching_plan
from chaseace.course.catalogue import own_lessons
from chaseace.course.catalogue.question_families import families_of
from chaseace.course.work.events import Event, encode

BUILD = "build mine --into class --no-run"


def forget_own_lessons():
    """Each command is a new process for a teacher."""
    catalogue.load.cache_clear()
    families_of.cache_clear()
    for name in [name for name in sys.modules if name.startswith("chaseace.lessons.lesson43")]:
        del sys.modules[name]
        vars(lessons).pop(name.rpartition(".")[2], None)


@pytest.fixture
def chaseace(tmp_path, monkeypatch, capsys):
    """Runs the command beside a new lesson 437, `mine`, and gives what it complained of."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(
        "chaseace.views.progress_bar.PATIENCE", float("inf")
    )  # A bar is no complaint.

    def run(command):
        status = main(command.split())
        forget_own_lessons()
        complaint = capsys.readouterr().err
        assert bool(status) == bool(complaint)
        return complaint

    assert not run("new mine --number 437")
    yield run
    forget_own_lessons()


def edit(path, old, new):
    """Change the first `old` in a file, or in a notebook's cells."""
    text = Path(path).read_text(encoding="utf-8")
    if path.endswith(".ipynb"):
        old, new = json.dumps(old)[1:-1], json.dumps(new)[1:-1]
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), encoding="utf-8")


def words_of(path):
    return "\n".join(cell.source for cell in nbformat.read(path, as_version=4).cells)


MISTAKES = {
    "exercises.py": [
        ('"guess",', '"guess"(,', "line ", "Check the brackets"),
        ("4 - 1", "four - 1", "line 21", "spelling"),
        ("4 - 1", "4", "line 22, exercise 'left'", "can't be told from the answer"),
        ("4 - 1", "6 / 2", "line 19", "Write Rational"),
        ("4 - 1", "lambda: 6 / 2", "exercise 'left'", "Write Rational"),
        ('4, "One of', '"One of', "line 19", "Write each mistake as"),
        ("card=7)", "card=7).but(answer=2)", "exercise 'sevens'", "not from 0 to 1"),
        ("card=7)", "card=7).but(solution='4 \\times 3')", "exercise 'sevens'", 'Write r"..."'),
        ("card=7", "crad=7", "line 28", "what that kind of exercise takes"),
        ("hints=", "hint=", "line 19", "what that kind of exercise takes"),
        ("hints=", "shows=['lost'], hints=", "exercise 'left'", "Choose from"),
        ('"left"', '"guess"', "'guess'", "Rename one"),
        ("TITLE", "NAME", "exercises.py", "must set TITLE"),
    ],
    "families.py": [('"A pair",', '"A pair", follows=["lost"],', "family 1", "it follows 'lost'")],
    "lesson.ipynb": [
        ('ask("left")', 'ask("lfet")', "cell 10", "It has 'guess', 'left'"),
        ('ask("left")', 'ask("left"', "cell 10", "Check the brackets"),
        ('ask("left")', 'explain("left")', "cell 10", "Show it with lesson.ask"),
        ('lesson.ask("left")', "", "'left'", 'Add lesson.ask("left")'),
        ('lesson.reveal("guess")', "", "'guess'", "Add lesson.reveal"),
        ("lesson(437", "lesson(4", "first code cell", "lesson(437, solutions=True)"),
        ("  # blank: so", " # blank: so", "cell 12", "two spaces"),
        ("Start with", "[Start](nowhere.pdf) with", "cell 9", "Put that file"),
        ("paper", "papers", "cell 7", "Choose from screen"),
    ],
    "plan.md": [
        ("[[left]]", "[[lfet]]", "line 6", "It has 'guess'"),
        ("[[left]]", "Exercise 437.1", "line 6", "write its key"),
        ("| 10 |", "| ten |", "'ten'", "whole number"),
    ],
    "lesson.toml": [
        ("number = 437", "number = 7", "number", "from 101 to 899"),
        ("number = 437", "number = ", "line 2", "Write each line"),
        ('# after = "seats"', "after = 55", "lesson 55", "Choose from"),
        ('# after = "seats"', "after = 437", "circle", "Change one"),
        ('# after = "seats"', "released = {left = 1}", "left", "in quotes"),
        (
            '# after = "seats"',
            'released = {left = "1", sevens = "1"}',
            "Exercise 437.1",
            "its own place",
        ),
        ('# after = "seats"', 'shows = {"2:fiev" = ""}', "under shows", "It has 'guess'"),
        ('# after = "seats"', "afer = 2", "'afer'", "Use number, after"),
    ],
}


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "fix"),
    [(file, *mistake) for file, mistakes in MISTAKES.items() for mistake in mistakes],
)
def test_a_mistake_gets_its_place_and_its_fix(chaseace, file, old, new, place, fix):
    edit(f"mine/{file}", old, new)
    complaint = chaseace(BUILD)
    assert str(Path("mine", file)) in complaint
    assert place in complaint
    assert fix in complaint
    assert not Path("class").exists()


def test_the_guides_question_family_works(chaseace, monkeypatch):
    guide = (catalogue.ROOT / "docs" / "writing-lessons.md").read_text(encoding="utf-8")
    family, exercise = guide.partition("### Writing a family")[2].split("```")[1:4:2]
    with open("mine/families.py", "a", encoding="utf-8") as families:
        families.write(family.removeprefix("python"))
    edit("mine/exercises.py", "    Explanation(", f"{exercise.removeprefix('python')}Explanation(")
    edit("mine/lesson.ipynb", "lesson.explain(", 'lesson.ask("sweets"); lesson.explain(')
    assert not chaseace(BUILD)
    monkeypatch.chdir("class")
    follows = {family.id: family.follows for family in families_of(437)}
    assert follows == {"437.1": ["sevens"], "437.2": ["sweets"]}


def test_an_import_that_would_work_only_in_the_lessons_own_folder_is_caught(chaseace):
    Path("mine/spinner.py").write_text("SIDES = 4")
    edit("mine/lesson.ipynb", 'lesson.ask("left")', 'import spinner; lesson.ask("left")')
    complaint = chaseace("build mine --into class")
    assert "cell 10" in complaint
    assert "chaseace.lessons.lesson437.NAME" in complaint


def test_a_cell_that_works_only_in_the_solution_is_caught(chaseace):
    notebook = nbformat.read("mine/lesson.ipynb", as_version=4)
    hidden = nbformat.v4.new_code_cell("secret = 3", metadata={"tags": ["solution"]})
    notebook.cells += [hidden, nbformat.v4.new_code_cell("secret + 1")]
    nbformat.write(notebook, "mine/lesson.ipynb")
    assert "“secret + 1”): it stops with a NameError" in chaseace("build mine --into class")


def test_it_takes_its_place_in_the_course_and_keeps_its_answers_back(chaseace):
    edit("mine/lesson.toml", '# after = "seats"', "after = 1")
    edit("mine/exercises.py", "How often do two cards match?", "Either | or [both]?")
    edit("mine/lesson.ipynb", "Start with", "![A tree](tree.png) [See](02.ipynb) Start with")
    Path("mine/tree.png").write_bytes(b"picture")
    assert not chaseace(BUILD)
    start, copy = words_of("class/start.ipynb"), words_of("class/437-mine.ipynb")
    assert start.index("| 1 |") < start.index(r"| 437 | [Either \| or \[") < start.index("| 2 |")
    assert "(437-mine.ipynb)" in words_of("class/01-one-hand-in-five.ipynb")
    assert "Next: [Lesson 2, " in copy
    assert "(own-lessons/437-mine/tree.png) [See](02-how-safe-is-my-5.ipynb)" in copy
    assert "For the teacher" not in copy
    assert "(4, 52)" not in copy
    kept = {path.name for path in Path("class/own-lessons/437-mine").iterdir()}
    assert kept == {"exercises.py", "families.py", "lesson.toml", "tree.png"}
    sheets = {p.name: p.read_text(encoding="utf-8") for p in Path("class/worksheets").iterdir()}
    assert "data:image/png;base64,cGljdHVyZQ==" in sheets["437-mine.html"]
    assert "1/221" in sheets["437-mine-key.html"]
    assert "Exercises 437.1 and 437.2" in sheets["437-mine-plan.html"]
    assert "1/221" in sheets["437-mine-plan.html"]


def test_two_lessons_never_share_a_number_and_nothing_is_overwritten(chaseace, monkeypatch):
    assert not chaseace(BUILD)
    shutil.copytree("mine", "other")
    assert "chaseace new NAME --from" in chaseace("build other --into class --no-run")
    assert not chaseace("new fresh --from other --number 438")
    assert not chaseace("build fresh --into class --no-run")
    assert "left alone" in chaseace("new mine")
    assert "side by side" in chaseace("build mine --into mine")
    assert "--into DIR" in chaseace("build mine")
    shutil.rmtree("fresh")
    monkeypatch.setattr(own_lessons, "NUMBERS", range(437, 440))
    assert {free_number(Path.cwd()) for _ in range(20)} == {439}


@pytest.mark.parametrize("number", catalogue.our_folders())
def test_a_copy_of_ours_stands_alone_under_its_own_number(chaseace, number):
    assert not chaseace(f"new copy --from {number} --number 438")
    assert not chaseace("build copy --into class --no-run")
    copy = words_of("class/438-copy.ipynb")
    assert copy.startswith("# Lesson 438: ")
    assert catalogue.package(number) not in copy
    assert f"Exercise {number}." not in copy


def test_a_hand_in_cannot_bring_a_lesson_of_its_own(chaseace, monkeypatch):
    assert not chaseace(BUILD)
    monkeypatch.chdir("class/teacher")
    planted = Path("hand-ins/own-lessons/438-planted")
    shutil.copytree("../own-lessons/437-mine", planted)
    (planted / "exercises.py").write_text("raise SystemExit('This was run.')")
    events = [Event(1, 437, "left", "answer", "3"), Event(2, 438, str(planted), "answer", "3")]
    (planted / "work.json").write_bytes(encode(events))
    headings = " ".join(course.classroom("hand-ins").gradebook())
    assert "437" in headings
    assert "438" not in headings


def test_a_plan_may_have_two_periods(chaseace, monkeypatch):
    second = "| Minutes | Next day |\n| --- | --- |\n| 45 | [[why]], [[2:five]] |\n\n**Wrong"
    edit("mine/plan.md", "**Wrong", second)
    monkeypatch.chdir("mine")
    plan = teaching_plan(437)
    assert plan.periods == [[5, 10, 5], [45]]
    assert f"Explanation 437.1, {catalogue.load(2).label('five')}" in plan.text


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_build_keeps_a_copy_of_whatever_was_changed_in_the_class_folder(chaseace):
    Path("mine/old.py").write_text("")
    assert not chaseace(BUILD)
    Path("mine/old.py").unlink()
    edit("mine/lesson.ipynb", "\n", "\nMore words.\n")
    assert not chaseace(BUILD)
    assert not [*Path("class").glob("earlier-lessons"), *Path("class").rglob("old.py")]

    (two,) = Path("class").glob("02-*.ipynb")
    edit(str(two), "# Lesson 2", "# My lesson 2")
    Path("class/own-lessons/437-mine/notes.txt").write_text("mine")
    mine = two.read_bytes()
    assert not chaseace("build 2 mine --into class --no-run")
    assert "My lesson" not in words_of(two)
    assert {mine, b"mine"} <= set(files_in("class/earlier-lessons").values())


@pytest.mark.parametrize("command", ["new out --number 438", "copy out", BUILD])
def test_an_interrupted_command_leaves_no_half_and_can_be_run_again(chaseace, monkeypatch, command):
    folder, sync = "class" if command == BUILD else "out", os.fsync

    def interrupt_at(stop):
        writes = itertools.count()

        def fsync(file):
            if next(writes) == stop:
                raise KeyboardInterrupt
            sync(file)

        monkeypatch.setattr(os, "fsync", fsync)
        status = main(command.split())
        forget_own_lessons()
        return status

    stops = (2**power for power in itertools.count())
    while interrupt_at(stop := next(stops)) == 130:
        for name, contents in files_in(folder).items():
            assert not name.endswith(".ipynb") or json.loads(contents)["cells"]
    resumed = files_in(folder)
    shutil.rmtree(folder)
    assert stop > 2
    assert interrupt_at(None) == 0
    assert resumed == files_in(folder)
