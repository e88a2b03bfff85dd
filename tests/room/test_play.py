"""Scripted students at the room's tables."""

import asyncio
import csv
import io
import json
import re
from collections import Counter
from fractions import Fraction

import pytest

import chaseace as ca
from chaseace.room import read_record
from chaseace.room.activities import card_table
from chaseace.room.class_strategy import ClassStrategy
from chaseace.trials.intervals import surprise
from tests.room.classroom import a_room, in_a_loop

LIMITS = {1: 4, 2: 8, 3: 6}


def known(view):
    return view.card <= LIMITS[view.seat]


def hands_in(record):
    return [entry for entry in record.entries if entry["kind"] == "hand"]


async def play_until(room, teacher, pupils, hands, changes=lambda pupil, card: card <= 6):
    playing = [asyncio.create_task(pupil.play(changes)) for pupil in pupils]
    while len(hands_in(room.record)) < hands:
        heard = len(teacher.heard)
        await teacher.until(lambda heard=heard: len(teacher.heard) > heard)
    await teacher.switch("paused")
    for task in playing:
        task.cancel()


@in_a_loop
async def test_a_known_strategy_gives_the_exact_table_and_is_recovered(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(6)
        await teacher.play("free", players=3)
        await play_until(room, teacher, pupils, 900, lambda p, c: c <= LIMITS[p.chair["seat"]])
        boards = [await teacher.reveal() for _ in range(5)]
        (tmp_path / "class.json").write_bytes(room.record.encode())
    record, odds = read_record(tmp_path / "class.json"), ca.exact(3, known)
    rows, as_played = record.rows(), ca.exact(3, record.strategy())
    assert list(rows.columns[:6]) == list(ca.simulate(hands=1).rows().columns)
    assert rows.groupby("student").seat.nunique().tolist() == [3] * 6
    assert rows.changed[rows.seat == 1].equals(rows.card[rows.seat == 1] <= 4)
    shown = boards[3]["grids"][0]["rows"]
    for (seat, card), lost in rows.groupby(["seat", "card"]).lost:
        chance = Fraction(odds.loses(seat, card))
        assert surprise(int(lost.sum()), len(lost), chance) < 12
        assert shown[seat - 1][1][card - 1]["small"] == f"{lost.sum()}/{len(lost)}"
        assert shown[seat - 1][1][card - 1]["mark"] == pytest.approx(
            float(as_played.loses(seat, card))
        )
    (decisions,) = record.decisions.values()
    strategy = record.strategy()
    for seat, card, gave, _ in decisions:
        assert strategy(ca.View(seat, 3, card, gave)) == (card <= LIMITS[seat])
    assert abs(as_played.loses(2) - odds.loses(2)) < 0.005
    assert f"{len(rows) // 3:,} hands" in boards[1]["beside"]
    assert "1,000,000 hands" in boards[2]["beside"]
    for cell in boards[4]["grids"][1]["rows"][0][1]:
        assert float(cell["beside"][:-1]) < float(cell["big"][:-1])
    tidy = list(csv.DictReader(io.StringIO(record.csv().decode())))
    assert [row["card"] for row in tidy] == list(map(str, rows.card))
    (tmp_path / "hands.csv").write_bytes(record.csv())
    assert ca.read_hands(tmp_path / "hands.csv").lost.sum() == rows.lost.sum()


def test_a_choice_that_nobody_met_is_filled_in_from_the_nearest_that_was():
    met = {(2, 5, 9, True): 3, (2, 5, 9, False): 1, (2, 5, 8, False): 4, (3, 5, 7, False): 2}
    strategy = ClassStrategy(met, ca.ChaseTheAce())
    chances = [strategy(ca.View(seat, 5, 5, gave)) for seat, gave in [(2, 9), (2, 6), (4, 6)]]
    assert chances == [Fraction(3, 4), Fraction(3, 8), Fraction(3, 10)]
    assert [strategy(ca.View(2, 5, 5, gave)) for gave in (None, 2)] == [True, False]


@pytest.mark.parametrize(
    "form",
    [
        {"players": 5},
        {"players": 14, "length": "game", "king": "Kings are dealt face up"},
        {"players": 4, "length": "game", "game": "Bottom Out"},
    ],
    ids=["hands", "a crowd's game", "Bottom Out"],
)
@in_a_loop
async def test_no_byte_sent_to_a_student_holds_a_hidden_card_or_a_secret(
    tmp_path, form, monkeypatch
):
    truths = {}
    view = card_table.RoomTable.view

    def noting_the_truth(table, student):
        seen = view(table, student)
        stage = table._stage
        truths[student.nickname, seen["turn"]] = stage.table, stage.seating, table._rules
        return seen

    monkeypatch.setattr(card_table.RoomTable, "view", noting_the_truth)
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(4)
        groups = teacher.now["menu"][0]["more"]
        usual = {name: value for group in groups for name, _, value, *_ in group["fields"]}
        await teacher.play("free", **usual | form)
        await play_until(room, teacher, pupils, 60)
        secrets = [room.host.room.state.journal.key, *(pupil.now["token"] for pupil in pupils)]
    views = Counter()
    for pupil in pupils:
        others = set(secrets) - {pupil.now["token"]}
        for text in pupil.heard:
            assert not any(secret in text for secret in others)
            message = json.loads(text)
            if message.get("view", {}).get("kind") == "play":
                truth = truths[pupil.now["nickname"], message["view"]["turn"]]
                views[check_nothing_is_hidden_in(message, *truth)] += 1
    assert views["some hidden"] > 300


def check_nothing_is_hidden_in(message, table, seating, rules):
    """Every card named anywhere in it is one that this student has held or seen face up."""
    view = message["view"]
    assert set(message) == {"nickname", "names", "paused", "away", "named", "view"}
    assert set(view) == {"kind", "turn", "scene", "setup", "prompt", "buttons", "notes", "tally"}
    if len(table.face_up) == table.dealer:
        return "showdown"
    me = view["setup"]["front"]
    mine = {seating.index(me) + 1} if me in seating else set()
    known_cards = {t.card(seat) for t in table.history for seat in t.face_up | mine}
    for chair in view["scene"]["chairs"]:
        assert bool(chair["face"]) == (chair["seat"] in table.face_up | mine)
    words = json.dumps({**view, "notes": ""}, ensure_ascii=False)
    named = re.findall(r'(?:\ban? |"name": ")(\d+|[A-Z][a-z]+)\b(?! [A-Z\d])', words)
    cards = set(map(rules.card_name, rules.deck))
    assert set(named) & cards <= set(map(rules.card_name, known_cards))
    assert not view["scene"]["discard"]
    return "some hidden"


@in_a_loop
async def test_hands_that_the_computer_plays_are_never_the_classs(tmp_path, monkeypatch):
    async with a_room(tmp_path) as room:
        teacher, (keen, idle) = await room.teacher(), await room.class_of(2)
        hurried = card_table.Pace(computer=0, turn=0.2, result=0)
        monkeypatch.setattr(card_table, "PACE", hurried)
        await teacher.play("stand", players=4)
        await idle.until(lambda: idle.now["away"])
        monkeypatch.setattr(card_table, "PACE", hurried._replace(turn=300))
        await play_until(room, teacher, [keen], 20)
        rows = room.record.rows()
        assert set(rows.student) == {keen.now["nickname"]}
        assert not rows.changed.any()
        assert teacher.now["roster"][1]["stuck"]
        idle.send(do="back")
        await teacher.switch("paused", False)
        await play_until(room, teacher, [keen, idle], len(rows) + 5)
        assert idle.now["nickname"] in set(room.record.rows().student)


@in_a_loop
async def test_a_reload_keeps_the_seat_and_card_and_a_latecomer_joins_the_next_hand(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, first = await room.teacher(), await room.student()
        await teacher.play("stand", players=3)
        await first.until(lambda: first.view.get("buttons"))
        first.socket.close()
        again, second_tab = [await room.student(first.now["token"], code="") for _ in range(2)]
        assert again.view == second_tab.view == first.view
        late = await room.student()
        assert late.view["kind"] == "wait"
        turn = again.view["turn"]
        await again.move("choose", option="0")
        assert "twice" in await second_tab.refusal({"do": "choose", "turn": turn, "option": "0"})
        await again.until(lambda: again.view["buttons"] == [["next", "Next hand"]])
        await again.move("choose", option="next")
        await late.until(lambda: late.view["kind"] == "play")
        assert first.now["nickname"] in [chair["name"] for chair in late.view["scene"]["chairs"]]


@in_a_loop
async def test_a_class_is_spread_evenly_and_held_to_the_plan(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(11)
        await teacher.play("plan")
        for pupil in pupils:
            await pupil.until(lambda pupil=pupil: pupil.view["kind"] == "play")
        chairs = [pupil.view["scene"]["chairs"] for pupil in pupils]
        robots = [sum(chair["name"].startswith("Robot") for chair in one) for one in chairs]
        assert Counter(robots) == {1: 8, 2: 3}
        pupil = next(pupil for pupil in pupils if pupil.view["buttons"])
        against = "0" if pupil.chair["face"]["label"] in list("A23456") else "1"
        move = {"do": "choose", "turn": pupil.view["turn"], "option": against}
        assert "isn’t the plan" in await pupil.refusal(move)
        await teacher.switch("paused")
        assert "paused" in await pupil.refusal(move)


@in_a_loop
async def test_only_fresh_deals_at_a_full_table_are_in_the_classs_table(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(3)
        await teacher.play("free", players=3, length="game")
        await play_until(room, teacher, pupils, 40)
        rows = room.record.rows()
        assert set(rows.players) == {2, 3}
        (counts,) = room.record.counts.values()
        assert counts.total() == (rows.players == 3).sum() == rows.fresh_deal.sum()
