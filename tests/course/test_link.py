"""The kernel's end of its link to a page."""

import json
from types import SimpleNamespace

import pytest

from chaseace.course.work import link
from chaseace.course.work.link import current_work
from chaseace.course.work.store import Work

ANN = [1, 0, "", "student", "a1"]


@pytest.fixture
def kernel(monkeypatch):
    sent, names = [], {}
    shell = SimpleNamespace(history_manager=SimpleNamespace(), reset=lambda **_: names.clear())
    monkeypatch.setattr(link, "_attached", None)
    monkeypatch.setattr(link, "get_ipython", lambda: shell)
    monkeypatch.setattr(link.comm, "create_comm", lambda **_: SimpleNamespace(send=sent.append))
    return SimpleNamespace(sent=sent, names=names)


def attach(*rows):
    link.attach(json.dumps({"folder": "", "ids": [row[4] for row in rows if row[3] == "student"]}))
    link.receive(json.dumps(rows))


def test_the_page_hears_of_new_work_and_the_kernel_writes_no_file(kernel, monkeypatch, tmp_path):
    monkeypatch.delenv("CHASEACE_WORK")
    monkeypatch.chdir(tmp_path)
    attach(ANN, [2, 99, "five", "answer", "0.1"])
    current_work().record(99, "five", "answer", "0.2")
    assert [event.text for event in current_work().events()] == ["0.1", "0.2"]
    assert [[event.text for event in sent["events"]] for sent in kernel.sent] == [[], ["0.2"]]
    assert (kernel.sent[-1]["ids"], list(tmp_path.iterdir())) == (["a1"], [])


def test_a_folder_named_by_the_environment_is_kept_by_the_kernel(kernel, work):
    work.record(99, "five", "answer", "0.1")
    attach([2, 99, "yours-five", "code", "x = 1"])
    assert (kernel.sent[0]["setting"], kernel.sent[0]["events"][-1].text) == ("elsewhere", "0.1")
    assert [event.text for event in Work(work.folder).events()] == ["x = 1", "0.1"]


def test_another_student_does_not_inherit_the_names_in_the_kernel(kernel):
    attach(ANN)
    kernel.names["answer"] = 42
    attach(ANN)
    assert "answer" in kernel.names
    attach([1, 0, "", "student", "b2"])
    assert "answer" not in kernel.names
