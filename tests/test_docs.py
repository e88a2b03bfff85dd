import doctest
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

import chaseace as ca
from chaseace.cli.addresses import read_address
from chaseace.cli.link import binder_link
from chaseace.course import catalogue
from chaseace.course.building.plans import teaching_plan

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
API = ROOT / "docs" / "api.md"


def test_the_api_examples_run():
    result = doctest.testfile(
        str(API), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("name", ca.__all__)
def test_every_public_name_is_documented(name):
    assert re.search(rf"[`.=]{name}\b", API.read_text(encoding="utf-8"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub(r"`.*?`", "", prose(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(target).lower(), flags=re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], link


def test_the_routes_give_each_lesson_its_title_and_its_periods():
    rows = re.findall(r"^\| (\d+) \| (.*) \|", prose(ROOT / "docs" / "routes.md"), re.MULTILINE)
    assert rows == [
        (str(len(teaching_plan(lesson.number).periods)), f"Lesson {lesson.place}: {lesson.title}")
        for lesson in map(catalogue.load, catalogue.in_order())
    ]


def test_every_lesson_is_on_the_syllabus_map():
    cells = re.findall(r"^\|[^|]+\| ([\d, ]+) \|", prose(ROOT / "docs" / "syllabus.md"), re.M)
    places = {int(place) for cell in cells for place in cell.split(",")}
    assert places == set(range(1, len(catalogue.in_order()) + 1))


def test_the_teachers_start_page_is_short_and_has_the_links_that_the_command_prints():
    page = prose(ROOT / "docs" / "teaching.md")
    assert len(re.findall(r"\S*\w\S*", page)) < 500
    fork = read_address("https://github.com/YOUR-NAME/chaseace")
    for notebook in ("start.ipynb", "teacher/class.ipynb"):
        assert f"`{unquote(binder_link(fork, notebook))}`" in page
