import random
from types import SimpleNamespace

import pytest

from tests.course.conftest import own_work_folder  # noqa: F401


@pytest.fixture(autouse=True)
def seeded_papers(monkeypatch):
    """Each student still gets their own paper, but the same one on every run."""
    numbers = SimpleNamespace(randbelow=random.Random(1).randrange)
    monkeypatch.setattr("chaseace.course.student.homework_page.secrets", numbers)
