import doctest
import re
from collections import Counter
from pathlib import Path

import pytest

import chaseace as ca
from chaseace.course.catalogue.order import NAMES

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


@pytest.mark.parametrize(("route", "periods"), [("One week", 5), ("Three weeks", 15)])
def test_a_route_gives_each_lesson_its_periods(route, periods):
    lessons = ROOT / "chaseace" / "lessons"
    section = prose(lessons / "introduction.md").split(f"### {route}\n")[1].split("\n#")[0]
    in_class = re.findall(r"^\| \d+ \| (.*?) \|", section, flags=re.MULTILINE)
    assert len(in_class) == periods
    taught = Counter(re.findall(r"Lesson (\d+)", " ".join(in_class)))
    assert "3" in taught
    for place, given in taught.items():
        assert given == prose(lessons / NAMES[int(place) - 1] / "plan.md").count("| Minutes |")
