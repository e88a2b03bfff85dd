"""The browser checks can fail: each one catches a fault planted for it."""

import socket

import pytest
from playwright.sync_api import expect


def test_planted_faults_are_caught(lab):
    with socket.create_server(("127.0.0.1", 0)) as elsewhere:
        address = f"http://127.0.0.1:{elsewhere.getsockname()[1]}/card.png"
        lab.create(
            [
                f"from IPython.display import HTML, Javascript\nHTML('<img src=\"{address}\">')",
                "Javascript('console.error(\"planted\")')",
                "HTML('<button></button>')",
                "1 / 0",
            ]
        ).run_all()
        expect(lab.output(3)).to_contain_text("ZeroDivisionError")
        assert ["ZeroDivisionError" in error for error in lab.errors()] == [True]
        assert any(fault.startswith("button-name") for fault in lab.axe())
        assert f"outside request: {address}" in lab.problems
        assert any("console error: planted" in problem for problem in lab.problems)
        elsewhere.setblocking(False)
        with pytest.raises(BlockingIOError):
            elsewhere.accept()
    lab.problems.clear()
