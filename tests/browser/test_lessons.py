"""Start every notebook that a student or a teacher opens, with its exercises still blank."""

import pytest

from tests.browser.server import PAGES

# Other tests start these on their way to something else.
STARTED_ELSEWHERE = ("01-", "02-", "03-", "04-", "09-", "homework", "teacher")


@pytest.mark.parametrize(
    "page",
    [pytest.param(p, marks=[pytest.mark.slow] * p.startswith(STARTED_ELSEWHERE)) for p in PAGES],
)
def test_start(lab, page):
    assert lab.open(page).cells_not_run()
    assert lab.start().cells_not_run() == []
    assert lab.errors() == []
    assert lab.outputs.locator(".ca-error:not(:empty)").all_inner_texts() == []
    assert lab.axe() == []
    assert lab.theme("dark").axe() == []
