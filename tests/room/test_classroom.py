"""What a classroom does to a room: strangers, floods, nonsense and a killed server."""

import asyncio
import json
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

import chaseace as ca
from chaseace.course.exercises import Checked
from chaseace.room import read_record, state
from chaseace.room import room as room_module
from chaseace.room.journal import FOLDER, OPEN_ROOM, Journal
from tests.room.classroom import Teacher, a_room, in_a_loop, running
from tests.room.test_play import hands_in, play_until
from tests.room.test_questions import question_of

SAMPLE = Path(__file__).parents[1] / "samples" / "room-v1.json"


async def fetch(address, **options):
    return await AsyncHTTPClient().fetch(address, raise_error=False, **options)


@in_a_loop
async def test_a_bad_message_is_refused_and_disturbs_nobody(tmp_path, monkeypatch):
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(2)
        await teacher.play("free", players=2)
        await pupils[1].until(lambda: pupils[1].view["kind"] == "play")
        waiting, acting = sorted(pupils, key=lambda pupil: bool(pupil.view["buttons"]))
        turn, heard, entries = acting.view["turn"], len(acting.heard), len(room.record.entries)
        nonsense = ["", "{", "[]", "null", "[" * 4000, '{"do": []}', '{"do": "\\ud800"}']
        nonsense += [{"do": do, "turn": turn} for do in ("choose", "answer", "hint", "work")]
        nonsense += [{"do": "choose", "turn": turn, "option": one} for one in ("1", 1, "9", None)]
        nonsense += [{"do": "start", "what": "wait", "form": {}}, {"do": "close"}]
        for message in nonsense:
            assert "couldn’t" not in await waiting.refusal(message)
        assert "4 KB" in await waiting.refusal({"do": "ping", "more": "é" * 2100})
        monkeypatch.setattr(state, "MOST_MESSAGES_A_SECOND", 10)
        for _ in range(12):
            waiting.send(do="ping")
        await waiting.until(lambda: "too fast" in waiting.refusals[-1])
        assert (len(acting.heard), len(room.record.entries)) == (heard, entries)


@in_a_loop
async def test_who_gets_in(tmp_path, monkeypatch):
    monkeypatch.setattr(state, "MOST_STUDENTS", 3)
    async with a_room(tmp_path) as room:
        teacher = await room.teacher()
        typed = f" {room.code[:3].lower()}-{room.code[3:]}"
        ann, ben, _ = [await room.student(code=typed) for _ in range(3)]
        assert "full" in (await room.student()).now["ended"]
        teacher.send(do="remove", student=ben.now["nickname"])
        assert "removed" in await ben.until(lambda: ben.now.get("ended"))
        assert "removed" in (await room.student(ben.now["token"])).now["ended"]
        await teacher.switch("locked")
        assert "locked" in (await room.student()).now["ended"]
        await teacher.switch("locked", False)

        waits, sleep = [], asyncio.sleep
        unhurried = SimpleNamespace(sleep=lambda seconds: waits.append(seconds) or sleep(0))
        monkeypatch.setattr(room_module, "asyncio", unhurried)
        for _ in range(70):
            assert "code" in (await room.student(code="WRONG")).now["ended"]
        assert (await room.student(ann.now["token"])).now["nickname"] == ann.now["nickname"]
        assert len(waits) == 70
        assert "nickname" in (await room.student()).now
        assert waits[0] == 0
        assert waits[-1] == room_module.LONGEST_WAIT


@in_a_loop
async def test_only_the_key_opens_the_teachers_addresses(tmp_path):
    async with a_room(tmp_path) as room:
        for path in ("teacher", "projector", "hands.csv", "hand-ins.zip", "teacher?key=é"):
            assert (await fetch(room.address + path.replace("é", "%C3%A9"))).code == 403
        with pytest.raises(HTTPClientError, match="403"):
            await room.connect(Teacher, f"teacher-socket?key={room.code}")
        reply = await fetch(room.teacher_link, follow_redirects=False)
        assert reply.headers["Location"] == "teacher"
        cookie = {"Cookie": reply.headers["Set-Cookie"].split(";")[0]}
        assert (await fetch(room.address + "hands.csv", headers=cookie)).code == 200
        socket = f"ws{room.address[4:]}teacher-socket"
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(HTTPRequest(socket, headers=cookie | {"Origin": "http://x"}))
        for path in ("static/..%2Froom.py", "static/room/room.py", "room-records/open-room.jsonl"):
            assert (await fetch(room.address + path)).code == 404
        page = await fetch(room.students)
        assert "default-src 'none'; script-src 'self'" in page.headers["Content-Security-Policy"]


@in_a_loop
async def test_a_costly_answer_holds_up_only_its_sender(tmp_path, monkeypatch):
    release, judge = threading.Event(), Checked.judge
    monkeypatch.setattr(
        Checked,
        "judge",
        lambda self, text: (text != "9/99" or release.wait()) and judge(self, text),
    )
    async with a_room(tmp_path) as room:
        teacher, (slow, other) = await room.teacher(), await room.class_of(2)
        await teacher.start("ask", family="2.1")
        await question_of(room, slow)
        try:
            slow.send(do="answer", turn=slow.view["turn"], text="9/99")
            await other.answer((await question_of(room, other)).model_answer())
            assert "Right" in other.view["feedback"]
            assert not slow.view["feedback"]
        finally:
            release.set()


@in_a_loop
async def test_a_killed_server_carries_on_with_nothing_lost(tmp_path):
    async with a_room(tmp_path) as before:
        teacher, pupils = await before.teacher(), await before.class_of(2)
        await teacher.play("free", players=2)
        await play_until(before, teacher, pupils, 5)
        await teacher.start("ask", family="2.1")
        exercise = await question_of(before, pupils[0])
        await pupils[0].answer(exercise.model_answer())
    with (tmp_path / OPEN_ROOM).open("ab") as journal:
        journal.write(b'{"kind": "hand", "act')
    async with a_room(tmp_path) as after:
        assert after.code == before.code
        assert after.teacher_link.split("?")[1] == before.teacher_link.split("?")[1]
        assert hands_in(after.record) == hands_in(before.record)
        pupil = await after.student(pupils[0].now["token"])
        assert (await question_of(after, pupil)).key == exercise.key
        assert "Right first time" in pupil.view["feedback"]

        record = after.record.encode().decode()
        assert pupil.now["token"] not in record
        assert after.teacher_link.split("=")[1] not in record
        (await after.teacher()).send(do="close")
        assert "closed" in await pupil.until(lambda: pupil.now.get("ended"))
        assert (await after.teacher()).now["code"] != before.code
        (kept,) = tmp_path.glob(f"*-{before.code}.json")
        assert read_record(kept).rows().equals(before.record.rows())
        teacher = await after.teacher()
        assert "not a room’s record" in await teacher.refusal({"do": "restore", "record": "[1]"})
        teacher.send(do="restore", record=record)
        await teacher.until(lambda: teacher.closed)
        assert (await after.student(pupil.now["token"])).now["nickname"] == pupil.now["nickname"]


def test_a_second_program_leaves_an_open_room_alone_until_the_first_stops(tmp_path):
    folder = tmp_path / FOLDER
    with running(tmp_path) as first:
        journal = (folder / OPEN_ROOM).read_bytes()
        with pytest.raises(ValueError, match=f"already has room {first.code} open"):
            Journal.open(folder)
        assert (folder / OPEN_ROOM).read_bytes() == journal
    assert Journal.open(folder).record.code == first.code


@in_a_loop
async def test_a_disk_that_fails_loses_nothing_once_it_is_back(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, journal = await room.teacher(), tmp_path / OPEN_ROOM
        journal.unlink()
        journal.mkdir()
        await room.student()
        assert "can’t save" in await teacher.until(lambda: teacher.now["trouble"])
        journal.rmdir()
        await room.student()
        assert journal.read_text().count('"joined"') == 2


def test_version_1_is_read_whole_and_a_damaged_entry_is_set_aside(tmp_path):
    record, stored = read_record(SAMPLE), json.loads(SAMPLE.read_bytes())
    assert record.entries == stored["entries"]
    assert {entry["kind"] for entry in record.entries} == {
        *("joined", "named", "removed", "switched", "started", "revealed", "hand", "work", "answer")
    }
    assert len(record.rows()) == sum(len(hand["rows"]) for hand in hands_in(record)) > 0
    assert 0 < ca.exact(2, record.strategy()).loses(1) < 1
    place = stored["entries"].index(hands_in(record)[0])
    stored["entries"][place]["rows"][1]["card"] = 99
    (tmp_path / "bad.json").write_text(json.dumps(stored))
    damaged = read_record(tmp_path / "bad.json")
    assert damaged.set_aside == [place + 1]
    assert len(damaged.rows()) == len(record.rows()) - 2
    (tmp_path / "new.json").write_text(json.dumps(stored | {"version": 2}))
    with pytest.raises(ValueError, match="Upgrade"):
        read_record(tmp_path / "new.json")
