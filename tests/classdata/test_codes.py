import json
import textwrap
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import chaseace as ca
from chaseace.course.classdata import class_code, pool
from chaseace.course.classdata.chat import find_codes
from chaseace.course.classdata.symbols import SYMBOLS
from chaseace.lessons.bottom_out.class_tournament import read_entries
from tests.classdata.tallies import student

TALLY = student(20, seed=1)
CODE = class_code(TALLY)
(FOUND,) = find_codes(CODE)
SAMPLES = [
    sample
    for name in ("codes-v1.json", "codes-v1-house-rules.json")
    for sample in json.loads((Path(__file__).parents[1] / "samples" / name).read_text())
]


def held(chat):
    return [(code.where, code.summary) for code in find_codes(chat)]


def test_a_code_is_short_and_holds_the_counts():
    assert len(CODE) <= 36
    assert (FOUND.summary.hands.total(), FOUND.summary.losses.total()) == (20, TALLY["lost"].sum())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["game"][:40])
def test_version_1_codes_are_read_and_written_as_they_always_were(sample):
    tally = pd.DataFrame(sample["rows"]).assign(game=sample["game"], players=sample["players"])
    assert class_code(tally) == sample["code"]
    summary = find_codes(sample["code"])[0].summary
    assert (repr(summary.game.rules), summary.game.players) == (sample["game"], sample["players"])
    assert (summary.hands.total(), summary.losses.total()) == (len(tally), tally["lost"].sum())


THROUGH_A_CHAT = {
    "small letters": CODE.lower(),
    "smart punctuation": "“" + CODE.replace("-", "\u2013") + "”",
    "other dashes": CODE.replace("-", "\u2011", 2).replace("-", " \u2014 "),
    "spaces": CODE.replace("-", " "),
    "no dashes": CODE.replace("-", ""),
    "invisible marks": "\u200b".join(CODE),
    "full width": "".join(chr(ord(character) + 0xFEE0) for character in CODE),
    "retyped": CODE.replace("0", "O").replace("1", "l"),
    "clutter": f"10:02 Grace1: ace 1! me:**{CODE}**thanks 2026-03-04 well-known-cards",
    "quoted and wrapped": "> " + "\r\n> ".join(textwrap.wrap(CODE, 13)),
}


@pytest.mark.parametrize("way", THROUGH_A_CHAT)
def test_a_code_survives_a_chat(way):
    assert held(THROUGH_A_CHAT[way]) == [("Line 1", FOUND.summary)]


LAYOUTS = {
    "Zoom, saved": "10:01:02 From {} to Everyone:\n\t{}",
    "Zoom, with the date": "2026-03-04 10:01:02 From {} To Ms Ode(Direct Message):\r\n\t{}\r\n",
    "Zoom, on one line": "10:01:02\t From  {} : {}",
    "Zoom, recorded": "00:58:04\t{}:\t{}",
    "Zoom, copied": "{} to Everyone 10:01\n{}",
    "Zoom, copied with From": "From {} to Everyone:  10:01\u202fAM\n{}",
    "Teams": "[3/4 10:01 AM] {}\n{}\n like 1\n",
    "Meet, saved": "00:01:02.345,00:01:05.345\n{}: {}\n",
    "Meet, copied": "{}\n10:01 AM\n{}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_codes_and_entries_are_read_from_a_chat(layout):
    def chat(*messages):
        return "\n".join(LAYOUTS[layout].format(*message) for message in messages)

    quoting = [f'Reacted to "{CODE[:17]}…" with 👍', f'Replying to "{CODE[:17]}..."']
    codes = chat(("Ana Lee", CODE), *(("Ben", text) for text in quoting))
    (found,) = find_codes(codes)
    assert found.summary == FOUND.summary
    assert found.text.startswith("Ana Lee: ACE1")
    entries = "Hare 0\n" + chat(("Ana Lee", "6"), ("Ben K", "12"))
    assert read_entries(entries) == ({"Hare": 0, "Ana Lee": 6, "Ben K": 12}, [])


def test_a_sender_may_chat_choose_a_name_or_change_their_mind():
    said = [("Ms Ode", "Send 0 to 13"), ("Ana", "I pick 6"), ("Ben", "Tiger 4"), ("Ana", "7")]
    said.append(("Cy", 'Reacted to "Tiger 4" with 👍'))
    entries, problems = read_entries("\n".join(f"{n} to Everyone 10:01\n{m}" for n, m in said))
    assert entries == {"Ana": 7, "Tiger": 4}
    assert [problem[:13] for problem in problems] == ["Line 2, “Send", "Ana's earlier"]


def test_a_code_survives_a_line_break_anywhere():
    for place in range(1, len(CODE)):
        assert held(f"{CODE[:place]}\n{CODE[place:]}") == [("Line 1", FOUND.summary)]


CLUTTER = st.text("ACE1ace0Ul -\u2013\n\r>:ßﬁ李🙂\u200b")


@given(CLUTTER, CLUTTER)
def test_no_clutter_hides_a_code(before, after):
    assert FOUND.summary in [code.summary for code in find_codes(before + CODE + after)]


def test_every_slip_of_one_character_is_reported_and_spares_the_next_code():
    places = [place for place, character in enumerate(CODE) if character != "-"]
    slips = {CODE[:n] + symbol + CODE[n + 1 :] for n in places for symbol in SYMBOLS + "U"}
    slips |= {CODE[:n] + CODE[n + 1 :] for n in places}
    slips |= {CODE[:n] + CODE[n + 1] + CODE[n] + CODE[n + 2 :] for n in places if n + 1 in places}
    slips |= {CODE[:n] for n in places[5:]}
    for slip in slips - {CODE}:
        found = held(f"Hi\n{slip}\nme: {CODE}")
        assert found == [("Line 2", None), ("Line 3", FOUND.summary)], slip


def test_a_newer_code_says_so():
    assert list(pool(CODE.replace("ACE1", "ACE3")).left_out["problem"]) == ["newer version"]


def test_a_mixed_tally_gives_the_code_of_the_game_played_most():
    assert class_code(pd.concat([student(6, 2, players=3), TALLY])) == CODE


def test_options_that_leave_one_hand_alone_leave_the_code_alone():
    assert class_code(TALLY.assign(game=repr(ca.ChaseTheAce(counters=1, dealer="stays")))) == CODE


@pytest.mark.parametrize(
    ("tally", "error", "message"),
    [
        (TALLY[:0], ValueError, "no hands"),
        (TALLY[:3], ValueError, "needs 5 hands .* Play 2 more"),
        (student(5, 1, 1, 2, ca.ChaseTheAce(ranks=3, suits=2)), ValueError, "needs 12 hands"),
        (TALLY.drop(columns="lost"), ValueError, "no lost column"),
        (TALLY.assign(seat=6), ValueError, "Row 1 .* from 1 to 5"),
        (TALLY.assign(lost="no"), TypeError, "Row 1 .* True or False"),
        (TALLY.assign(game="print(1)"), ValueError, "must name the rules"),
        ([1, 2], TypeError, "DataFrame"),
    ],
)
def test_a_tally_that_can_give_no_code_says_why(tally, error, message):
    with pytest.raises(error, match=message):
        class_code(tally)


def test_too_much_text_is_refused():
    with pytest.raises(ValueError, match="over 1,000,000 characters"):
        pool("a" * 1_000_001)
    with pytest.raises(ValueError, match="over 2,000 codes"):
        pool(f"{CODE}\n" * 2001)
