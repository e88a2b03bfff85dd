"""A table that is opened again carries on from where it was."""

import json
from pathlib import Path
from random import Random

import pytest

from chaseace import BottomOut, ChaseTheAce
from chaseace.widgets.table.sitting import Luck
from tests.table.sitter import Sitter


class Saved:
    """What a lesson keeps for a table, as it comes back from a file."""

    def __init__(self):
        self.state, self.rows = None, []

    def open(self, **options):
        sitter = Sitter(**options, tally=self.rows, on_tally=self._keep_rows)
        sitter.table.kept(self.state, self._keep_state)
        return sitter

    def _keep_rows(self, rows):
        self.rows = rows

    def _keep_state(self, state):
        self.state = json.loads(json.dumps(state))


def seen(sitter):
    return sitter.view | {"turn": 0, "news": []}


def test_luck_is_pythons_own_stream_and_can_be_picked_up():
    luck, plain = Luck(7), Random(7)
    for size in (52, 1, 2**40):
        assert (luck.randrange(size), luck.random()) == (plain.randrange(size), plain.random())
        assert Luck(*luck.place).getstate() == plain.getstate()


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "strategy": lambda view: 0.5, "coach": True},
        {"players": 3, "rules": ChaseTheAce(counters=1), "whole_game": True, "people": 2},
        {"players": 3, "rules": BottomOut(), "whole_game": True},
    ],
    ids=["single hands", "shared laptop", "Bottom Out"],
)
def test_a_restart_at_every_choice_changes_nothing(options):
    saved, random, unbroken = Saved(), Random(1), Sitter(**options, seed=1)
    sitter = saved.open(**options, seed=1)
    for _ in range(40):
        label = random.choice(unbroken.labels)
        assert seen(sitter.press(label)) == seen(unbroken.press(label))
        sitter = saved.open(**options)
        assert seen(sitter) == seen(unbroken)
    assert sitter.table.tally.equals(unbroken.table.tally)


def test_a_hand_whose_story_was_cut_short_counts_once():
    saved = Saved()
    saved.open(players=2, rules=ChaseTheAce(king="none")).press("Deal").act("0").act("next")
    sitter = saved.open(players=2, rules=ChaseTheAce(king="none"))
    assert (sitter.labels, saved.rows) == ([], [])
    assert sitter.act("skip").labels == ["Next hand"]
    assert len(saved.rows) == 1


def test_the_form_the_pace_the_coach_and_the_guess_come_back():
    saved = Saved()
    sitter = saved.open().set_up(players="3", opponents="Always stand", people="Ana")
    sitter.board.pace = "Slow"
    sitter.send(coach="on").press("Deal").act("Either")
    again = saved.open()
    assert again.view["coach"]["odds"]
    assert (seen(again), again.board.pace) == (seen(sitter), "Slow")
    assert again.board.setup["form"] == sitter.board.setup["form"]


def test_an_edited_cell_gets_the_table_that_it_asks_for():
    saved = Saved()
    saved.open(players=5).press("Deal")
    sitter = saved.open(players=3)
    assert (len(sitter.view["chairs"]), sitter.labels) == (3, ["Deal"])


@pytest.mark.parametrize(
    "damage",
    [
        {"pressed": "deal 7"},
        {"luck": [1, 10**15]},
        {"luck": None},
        {"waiting for": 1},
        {"guess": 2},
    ],
)
def test_a_damaged_game_gives_a_new_one(damage):
    saved = Saved()
    saved.open().press("Deal")
    saved.state["game"] |= damage
    sitter = saved.open()
    assert (sitter.labels, sitter.table.error) == (["Deal"], "")
    assert len(sitter.press("Deal", "Stand").table.tally) == 1


def test_a_game_stored_in_version_1_opens():
    saved = Saved()
    sample = Path(__file__).parents[1] / "samples" / "table-state-v1.json"
    saved.state = json.loads(sample.read_text(encoding="utf-8"))
    sitter = saved.open()
    assert sitter.faces == {"You": "2"}
    assert [chair["chips"] for chair in sitter.view["chairs"]] == [3, 2, 3]
