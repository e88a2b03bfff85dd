import pytest

from chaseace import lessons
from chaseace.course.work.store import Work
from tests.course.example_lesson import FOLDER


@pytest.fixture(autouse=True)
def own_work_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CHASEACE_WORK", str(tmp_path / "my-work"))


@pytest.fixture
def work(tmp_path):
    return Work(tmp_path / "my-work")


@pytest.fixture
def example_in_course(monkeypatch):
    monkeypatch.setattr(lessons, "__path__", [*lessons.__path__, str(FOLDER)])
