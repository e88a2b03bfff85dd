"""A slip doesn't cancel Run All, and the box below it shows how an answer was read."""

from playwright.sync_api import expect

START = "import sympy as sp\nfrom chaseace import course\nlesson = course.lesson(3)"
SLIP = 'error = sp.rational(1, 2)\nlesson.check("error", error)'


def test_a_slip_gets_words_and_its_exercise_takes_a_typed_answer(lab):
    lab.create([START, SLIP, 'lesson.ask("band")']).run_all()
    slip = lab.output(1)
    expect(slip).to_contain_text("Did you mean Rational?")
    expect(slip.get_by_text("Traceback")).to_be_hidden()
    expect(lab.output(2)).to_contain_text("Exercise 5.4")
    box = slip.get_by_role("textbox")
    box.fill("√(p(1−p)/n)")
    box.press("Enter")
    expect(slip).to_contain_text("✓ Right")
    expect(slip.locator(".ca-read mfrac")).to_be_visible()
    assert lab.axe() == []
