"""Predict and Ask, and work that comes from a lesson."""

import io
import json
import zipfile

from chaseace.course import catalogue
from chaseace.course.exercises.markup import words
from chaseace.course.homework.submissions import submissions
from chaseace.course.work.events import Event, decode, encode, name_in
from chaseace.room.lesson_work import hand_ins
from tests.room.classroom import a_room, in_a_loop


async def question_of(room, pupil):
    await pupil.until(lambda: pupil.view["kind"] == "question")
    student = room.host.room.state.everyone[pupil.now["nickname"]]
    return room.host.room.activity.positions[student].exercise


def handed_in(room):
    with zipfile.ZipFile(io.BytesIO(hand_ins(room.host.room.state.students))) as archive:
        works = [decode(archive.read(name)) for name in archive.namelist()]
    return {name_in(work): work for work in works}


@in_a_loop
async def test_a_prediction_is_locked_and_charted_and_its_truth_held_back(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(3)
        projector = await room.teacher("projector")
        await teacher.start("predict", prediction="2 guess")
        await pupils[0].until(lambda: pupils[0].view["kind"] == "question")
        await pupils[0].answer("<b>lots</b>")
        assert pupils[0].refusals
        for pupil, guess in zip(pupils, ["1/5", "20%", "0.9"], strict=True):
            await pupil.answer(guess)
        again = {"do": "answer", "turn": pupils[0].view["turn"], "text": "21%"}
        assert "locked" in await pupils[0].refusal(again)
        await projector.until(lambda: "so far: 3" in str(projector.board))
        guessed = {label: count for label, count, _ in projector.board["bars"] if count}
        assert guessed == {"11–20%": 2, "81–90%": 1}
        before = "".join(text for one in [projector, *pupils] for text in one.heard)
        assert "22/105" not in before
        assert not any(is_true for *_, is_true in projector.board["bars"])
        assert not any(pupil.now["nickname"] in "".join(projector.heard) for pupil in pupils)
        await teacher.start("wait")
        await teacher.start("predict", prediction="2 guess")
        board = await teacher.reveal()
        assert sum(count for _, count, _ in board["bars"]) == 3
        assert [label for label, _, is_true in board["bars"] if is_true] == ["21–30%"]
        await pupils[1].until(lambda: "22/105" in pupils[1].view["feedback"])


@in_a_loop
async def test_ask_names_mistakes_shows_who_is_stuck_and_reaches_the_gradebook(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, (ann, ben) = await room.teacher(), await room.class_of(2)
        assert "understand" in await ann.refusal({"do": "name", "text": "Ann"})
        await teacher.switch("names")
        projector = await room.teacher("projector")
        ann.send(do="name", text="  Ann <i>Lee ")
        await teacher.start("ask", family="2.1")
        hers, his = await question_of(room, ann), await question_of(room, ben)
        assert hers.key != his.key
        await ann.answer(hers.model_answer())
        assert "Right first time" in ann.view["feedback"]
        assert "ca-good" in ann.view["feedback"]
        await ben.move("answer", text="<script>")
        assert "<script>" not in ben.view["feedback"]
        await ben.move("hint")
        assert len(ben.view["hints"]) == 1
        for _ in range(3):
            await ben.answer(str(his.mistakes[0].value))
        await teacher.until(lambda: teacher.now["roster"][1]["stuck"])
        assert teacher.now["mistakes"] == [[his.mistakes[0].name, 1]]
        await projector.until(lambda: his.mistakes[0].name in str(projector.board))
        assert "Ann" not in "".join(projector.heard + ben.heard)
        marks = {name: submissions(work)[0].totals.score for name, work in handed_in(room).items()}
        assert marks == {"Ann <i>Lee": 1, ben.now["nickname"]: 0}


@in_a_loop
async def test_a_quiz_sends_a_student_no_answer_key_or_mark(tmp_path):
    async with a_room(tmp_path) as room:
        teacher, pupils = await room.teacher(), await room.class_of(8)
        await teacher.start("ask", family="2.2", marking="quiz")
        code = next(one["options"]["code"] for one in room.record.entries if "options" in one)
        for number, pupil in enumerate(pupils):
            exercise = await question_of(room, pupil)
            assert "no more" in await pupil.refusal({"do": "hint", "turn": pupil.view["turn"]})
            mistake = exercise.mistakes[0]
            await pupil.answer(f"{float(mistake.value if number else exercise.value):.5f}")
            assert not pupil.view["send"]
            heard = json.dumps(list(map(json.loads, pupil.heard)), ensure_ascii=False)
            hidden = [str(exercise.value), exercise.key, code, mistake.name, "✓", "✗", "Right"]
            assert not [text for text in [*hidden, *map(words, exercise.hints)] if text in heard]
        await teacher.until(lambda: "8 of 8" in str(teacher.board))
        assert "bars" not in teacher.board
        assert (await teacher.reveal())["bars"][0] == ["Right", 1, True]
        await pupils[1].until(lambda: "Answer:" in pupils[1].view["feedback"])


@in_a_loop
async def test_a_lesson_sends_its_work_in_pieces_and_gets_the_classs_hands(tmp_path):
    mistake = catalogue.load(2)["five"].mistakes[0]
    events = [
        Event(1, 0, "", "student", "5d1c"),
        Event(2, 0, "", "name", "Zoë"),
        Event(3, 2, "first", "answer", "35/51"),
        Event(4, 2, "five", "answer", str(mistake.value)),
        Event(5, 2, "why", "writing", "Because " * 1000),
    ]
    text = encode(events).decode()

    def send_work():
        for start in range(0, len(text), 1900):
            zoe.send(do="work", text=text[start : start + 1900], more=start + 1900 < len(text))

    async with a_room(tmp_path) as room:
        teacher, zoe = await room.teacher(), await room.student(in_lesson=True)
        assert "damaged" in await zoe.refusal({"do": "work", "text": "{"})
        send_work()
        await teacher.until(lambda: teacher.now["mistakes"])
        assert "1 of" in teacher.now["roster"][0]["text"]
        assert mistake.name in teacher.now["mistakes"][0][0]
        assert b"Zo" not in room.record.encode()
        await teacher.switch("names")
        send_work()
        await teacher.until(lambda: teacher.now["roster"][0]["name"] == "Zoë")
        assert handed_in(room) == {"Zoë": set(events)}

        phone = await room.student()
        await teacher.play("stand", players=2)
        await phone.until(lambda: phone.view.get("buttons"))
        await phone.move("choose", option="0")
        await phone.until(lambda: phone.view["tally"])
        await teacher.start("wait")
        (hands,) = await zoe.until(lambda: zoe.now["class_hands"])
        (row,) = room.record.rows().itertuples()
        assert hands["counts"] == [[row.seat, row.card, row.lost, 1]]
