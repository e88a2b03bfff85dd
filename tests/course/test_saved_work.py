"""Work survives restarts, other open lessons, uploads, damage and full disks."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from chaseace.course.notebook import Lesson
from chaseace.course.student.bar import Bar
from chaseace.course.work import folders, hand_in, tallies
from chaseace.course.work.events import (
    LATEST_TIME,
    MOST_BYTES,
    Event,
    decode,
    encode,
    ids_in,
    name_in,
)
from chaseace.course.work.scoring import Attempts
from chaseace.course.work.store import Work
from chaseace.course.work.tallies import TallyKeeper
from tests.course.example_lesson import PLAN

SAMPLES = Path(__file__).parents[1] / "samples"


def stored(**changes):
    return json.dumps({"format": "chaseace-work", "version": 1, "events": []} | changes).encode()


BAD_FILES = {
    "cut short": (encode([Event(1, 99, "five", "answer", "1")])[:-9], "damaged"),
    "empty": (b"", "damaged"),
    "binary": (bytes(range(256)), "damaged"),
    "deeply nested": (b"[" * 100_000, "damaged"),
    "a notebook": (b'{"cells": []}', "not a chaseace hand-in"),
    "newer": (stored(version=3, events={}), "newer version"),
    "wrong types": (stored(events=[[1, "99", "five", "answer", "1"]]), "damaged"),
    "half a character": (stored(events=[[1, 0, "", "name", "\ud800"]]), "damaged"),
    "too big": (b" " * (MOST_BYTES + 1), "over 8 MB"),
}
each_bad_file = pytest.mark.parametrize(("contents", "said"), BAD_FILES.values(), ids=BAD_FILES)


def text_of(work, key):
    return Attempts(PLAN[key], work.events(99)).text


def hand(number, card):
    return [{"hand": number, "seat": s, "card": card, "lost": s == 1, "game": "G"} for s in (1, 2)]


def test_kernels_that_save_at_the_same_moment_lose_nothing(work):
    def answer_many(kernel):
        mine = Work(work.folder)
        for number in range(15):
            mine.record(1 + kernel // 2, "five", "answer", f"{kernel}/{number}")
        return set(mine.faults.values()) - {""}

    with ThreadPoolExecutor(4) as kernels:
        assert list(kernels.map(answer_many, range(4))) == [set()] * 4
    assert len(work.events()) == 60


def test_a_failed_save_keeps_the_old_file_says_so_and_catches_up(work, monkeypatch):
    def disk_full(_):
        raise OSError("No space left on device")

    bar = Bar(work, PLAN)
    work.record(99, "five", "answer", "0.1")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        work.record(99, "five", "answer", "0.2")
    assert "Nothing is being saved" in bar.warnings.html
    assert text_of(Work(work.folder), "five") == "0.1"
    assert len(list(work.folder.iterdir())) == 1
    work.record(99, "five", "answer", "0.3")
    assert (bar.warnings.html, len(Work(work.folder).events())) == ("", 3)


def test_where_nothing_can_be_written_the_lesson_says_so_and_still_hands_in(tmp_path):
    (tmp_path / "a file").touch()  # Unlike permissions, this stops the root user too.
    work = Work(tmp_path / "a file" / "my-work")
    bar = Bar(work, PLAN)
    assert "Nothing is being saved" in bar.warnings.html
    assert "saved as you go" not in bar.keeping.value
    work.record(99, "five", "answer", "0.21")
    assert b"0.21" in bar.download()[1]


def test_a_deleted_folder_is_made_again_with_everything_in_it(work):
    Work(work.folder).record(1, "a", "answer", "1")
    work.events()
    shutil.rmtree(work.folder)
    work.record(2, "b", "answer", "2")
    assert len(Work(work.folder).events()) == 2


@each_bad_file
def test_a_bad_saved_file_is_reported_and_left_while_saving_goes_on(work, contents, said):
    work.folder.mkdir()
    (work.folder / "old.json").write_bytes(contents)
    assert said in Bar(work, PLAN).warnings.html
    work.record(99, "five", "answer", "0.21")
    assert (work.folder / "old.json").read_bytes() == contents
    assert text_of(Work(work.folder), "five") == "0.21"


@each_bad_file
def test_a_bad_upload_is_reported_and_changes_nothing(work, contents, said):
    bar = Bar(work)
    bar.upload([("<i>.json", contents)])
    assert said in bar.report.html
    assert "&lt;i&gt;.json" in bar.report.html
    assert not work.folder.exists()


def test_one_hand_in_carries_every_lesson_to_a_new_computer(work, tmp_path):
    work.record(0, "", "name", "../李明 Li")
    Work(work.folder).record(1, "a", "answer", "1")
    TallyKeeper(Work(work.folder), 2, "table").save(hand(1, 5))
    name, contents = hand_in.download(work)
    assert name == "chaseace-李明-Li.json"
    assert "lessons 1, 2" in hand_in.upload(Work(tmp_path / "new"), name, contents)
    assert Work(tmp_path / "new").events() == work.events()
    assert "already here" in hand_in.upload(Work(tmp_path / "new"), name, contents)


def test_an_old_hand_in_does_not_replace_newer_work(work):
    kinds = {"five": "answer", "why": "writing", "guess": "prediction"}
    old = encode(Event(1, 99, key, kind, "0.1") for key, kind in kinds.items())
    for key, kind in kinds.items():
        work.record(99, key, kind, "0.2")
    report = hand_in.upload(work, "old.json", old, mine=True)
    assert [text_of(work, key) for key in kinds] == ["0.2", "0.2", "0.1"]
    assert "newer answer is showing" in report
    assert "first prediction stands" in report


@pytest.mark.parametrize("time", [2**43, LATEST_TIME - 1, 2**53 - 1])
def test_new_work_is_newest_and_readable_after_a_hand_in_from_a_fast_clock(work, time):
    hand_in.upload(work, "a.json", encode([Event(time, 99, "why", "writing", "Old")]))
    Work(work.folder).record(99, "why", "writing", "New")
    assert text_of(work, "why") == "New"
    assert [e.text for e in decode(hand_in.download(work)[1]) if e.kind == "writing"] == ["New"]


def test_a_bad_entry_is_named_and_the_rest_is_kept(work):
    contents = stored(events=[[1, 99, "five", "answer", "0.1"], [2, 99, "five"]])
    assert "damaged entries, which were set aside (1)" in hand_in.upload(work, "a.json", contents)
    (work.folder / "old.json").write_bytes(contents)
    assert "old.json has damaged entries" in Bar(work).warnings.html
    assert text_of(work, "five") == "0.1"


def test_someone_elses_hand_in_is_not_mixed_in(work):
    work.record(0, "", "name", "Ann")
    with pytest.raises(ValueError, match="belongs to Bo"):
        hand_in.upload(work, "b.json", encode([Event(1, 0, "", "name", "Bo")]))
    assert len(work.events()) == 1


def test_two_tables_add_up_and_their_hands_keep_apart(work):
    TallyKeeper(work, 99, "table").save(hand(1, 5))
    one, other = (TallyKeeper(Work(work.folder), 99, "table") for _ in range(2))
    assert one.rows == hand(1, 5)
    one.save(one.rows + hand(2, "Boss"))
    other.save(other.rows + hand(2, 7))
    assert TallyKeeper(work, 99, "table").rows == hand(1, 5) + hand(2, "Boss") + hand(3, 7)


def test_the_card_table_saves_its_hands_and_starts_from_them(work):
    table = Lesson(PLAN, work).play(players=3, seed=1)
    board = table.children[0]
    while len(table.tally) < 2:
        action = board.view["actions"][0][0] if board.view["actions"] else "skip"
        board._handle_custom_msg({"action": action, "turn": board.view["turn"]}, [])
        assert table.error == ""
    later = Lesson(PLAN, Work(work.folder))
    assert later.play(players=3).tally.equals(table.tally)
    assert later.tally().equals(table.tally)
    assert later.tally(lesson=1).columns.equals(table.tally.columns)
    assert later.tally("another").empty


def test_limits_are_stated_when_they_are_met(work, monkeypatch):
    with pytest.raises(ValueError, match="10,000 characters"):
        work.record(99, "why", "writing", "x" * 10_001)
    monkeypatch.setattr(tallies, "MOST_HANDS", 1)
    with pytest.raises(ValueError, match="won't be saved"):
        TallyKeeper(work, 99, "table").save(hand(1, 5) + hand(2, 5))
    assert len(work.events()) == 1


def test_saving_can_be_turned_off(monkeypatch):
    monkeypatch.setenv("CHASEACE_WORK", "off")
    assert (folders.work_in_use().folder, folders.work_in_use().saving) == (None, False)


def test_version_1_is_still_read(work):
    hand_in.upload(work, "sample", (SAMPLES / "hand-in-v1.json").read_bytes())
    for restored in (work, Work(SAMPLES / "work-v1")):
        five = Attempts(PLAN["five"], restored.events(99))
        assert name_in(restored.events()) == "Zoë"
        assert ([verdict.status for verdict in five.verdicts], five.hints) == (
            ["mistake", "right"],
            1,
        )
        assert (text_of(restored, "guess"), text_of(restored, "why")) == (
            "1/5",
            "One card has gone.",
        )
        assert Lesson(PLAN, restored).tally()["card"].tolist() == [5, 13]


def test_version_2_is_read_with_its_ids_and_kinds_that_are_not_known(work):
    contents = (SAMPLES / "hand-in-v2.json").read_bytes()
    hand_in.upload(work, "sample", contents)
    assert (name_in(work.events()), len(ids_in(work.everything()))) == ("Zoë Adams", 2)
    assert Lesson(PLAN, work).keeping("grid")["state"] == {"ticked": [1, 4]}
    assert hand_in.download(work)[1] == contents


def test_an_id_survives_renaming_and_a_merge_keeps_both(work, tmp_path):
    work.record(0, "", "name", "Ann")
    at_school = ids_in(work.everything())
    Work(work.folder).record(0, "", "name", "Ann Lee")
    assert ids_in(decode(hand_in.download(work)[1])) == at_school
    home = Work(tmp_path / "home")
    home.record(0, "", "name", "Ann Lee")
    at_home = ids_in(home.everything())
    hand_in.upload(home, *hand_in.download(work), mine=True)
    assert len(at_school | at_home) == 2
    assert ids_in(home.everything()) == at_school | at_home


def test_a_widget_starts_from_its_latest_state(work):
    kept = Lesson(PLAN, work).keeping("grid")
    assert kept["state"] is None
    for ticked in range(30):
        kept["on_state"]({"ticked": [ticked]})
    assert Lesson(PLAN, Work(work.folder)).keeping("grid")["state"] == {"ticked": [29]}
    assert len(work.events()) == 1


def test_a_hand_in_stops_growing_however_long_someone_types():
    work = Work(None)
    for number in range(300):
        for kind in ("writing", "code", "answer"):
            work.record(99, kind, kind, str(number))
    kept = decode(hand_in.download(work)[1])
    assert [e.text for e in kept if e.kind in ("writing", "code")] == ["299", "299"]
    assert sorted(int(e.text) for e in kept if e.kind == "answer") == [*range(99), 299]


def test_a_file_that_is_busy_for_a_moment_is_tried_again(work, monkeypatch):
    replace, refusals = os.replace, [PermissionError("in use")] * 2

    def busy_at_first(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(os, "replace", busy_at_first)
    work.record(99, "five", "answer", "0.1")
    assert (work.saving, refusals, text_of(Work(work.folder), "five")) == (True, [], "0.1")
