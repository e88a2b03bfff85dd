"""The class fills the exact table, one cell each."""

import asyncio
import re
from fractions import Fraction

import pytest

import chaseace as ca
from chaseace.room.activities.case_hints import cases_with_hints
from chaseace.room.activities.cell_steps import CellSteps
from chaseace.room.activities.class_table import short_percent
from chaseace.room.setting import Setting
from tests.room.classroom import a_room, in_a_loop

FACES = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13}
PRODUCT = r"(?:Work out|Add them:) ([^.]+)"


def cell_of(pupil):
    seat, card = re.search(r"Seat (\d), dealt an? (\w+)", pupil.view["context"]).groups()
    return int(seat), FACES.get(card) or int(card)


async def hint(pupil):
    count = len(pupil.view["hints"])
    await pupil.move("hint")
    await pupil.until(lambda: len(pupil.view["hints"]) > count)


async def take_a_step(pupil):
    """With nothing to go on but the second hint, typed in as it stands."""
    await hint(pupil)
    await hint(pupil)
    key = pupil.view["key"]
    await pupil.answer("".join(re.findall(PRODUCT, pupil.view["hints"][1])) or "0")
    await pupil.until(lambda: pupil.view["key"] != key or not pupil.view["send"])


async def finish(pupil):
    await pupil.until(lambda: pupil.view.get("context"))
    while pupil.view["send"]:
        await take_a_step(pupil)
    return cell_of(pupil), Fraction(re.search(r"chance <b>([\d/]+)", pupil.view["html"])[1])


def squares(teacher):
    return re.findall(r"'big': '([^']*)'", str(teacher.board["grids"]))


@in_a_loop
async def test_thirteen_students_fill_the_table_and_a_restart_keeps_it(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(13)
        await teacher.start("share", players=2)
        found = dict(await asyncio.gather(*map(finish, pupils)))
        assert len(found) == 13
        for pupil in pupils:
            await pupil.move("choose")
            await pupil.until(lambda pupil=pupil: pupil.view["send"])
        await take_a_step(pupils[0])
        await teacher.until(lambda: "13 of 26" in str(teacher.board))
        before = squares(teacher), pupils[0].view["working"]
    async with a_room(tmp_path) as room:
        teacher = await room.teacher()
        pupils = [await room.student(pupil.now["token"]) for pupil in pupils]
        await teacher.until(lambda: "13 of 26" in str(teacher.board))
        await pupils[0].until(lambda: pupils[0].view.get("working"))
        assert (squares(teacher), pupils[0].view["working"]) == before
        found |= await asyncio.gather(*map(finish, pupils))
        await teacher.until(lambda: "26 of 26" in str(teacher.board))
        odds = ca.exact(2)
        table = {(seat, card): odds.loses(seat, card) for seat in (1, 2) for card in range(1, 14)}
        assert found == table
        assert squares(teacher) == [short_percent(chance) for chance in table.values()]


@in_a_loop
async def test_no_answer_is_sent_before_it_is_earned(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(26)
        await teacher.start("share", players=2)
        for pupil in pupils:
            await pupil.until(lambda pupil=pupil: pupil.view.get("context"))
            await pupil.answer("0.999")
            await hint(pupil)
            assert not re.search(r"\d/\d|\d%", "".join(pupil.heard))
        pupil = pupils[0]
        first = ca.exact(2).cases(*cell_of(pupil)).cases[0].both
        await pupil.answer(str(first))
        await pupil.until(lambda: str(first) in pupil.view["working"])
        assert set(re.findall(r"([\d/]+) \([\d.]+%\)", "".join(pupil.heard))) == {str(first)}
        assert "next step" in pupil.view["feedback"]


@pytest.mark.parametrize(
    ("step", "typed", "mistake"),
    [
        (1, "4*24/51*27/50*26/49*25/48", "Stopped at the case"),
        (1, "24/47", "Left out the case"),
        (1, "24/51*27/50*26/49*25/48*24/47", "Only one order"),
        (0, "27/51*26/51*25/51*24/51", "The deck didn't shrink"),
        (2, "117/1666 * 5616/39151", "Multiplied the cases"),
    ],
)
def test_named_mistakes_at_five_players(step, typed, mistake):
    cases = cases_with_hints(ca.exact(5).cases(1, 7))
    cell = CellSteps(Setting(ca.ChaseTheAce(), 5, "plan"), 1, 7, cases)
    assert cell.steps[step].judge(typed).mistake == mistake
