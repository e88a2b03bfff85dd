"""A student's first visit, on the notebooks that ship: play a hand, then move a slider."""

import re

import pytest
from playwright.sync_api import expect


def test_play_a_hand_in_lesson_1_then_move_a_slider_in_lesson_6(lab):
    lab.open("01-one-hand-in-five.ipynb").run_all()
    deal = lab.page.get_by_role("button", name="Deal", exact=True)
    lab.outputs.filter(has=deal).first.get_by_role("button", name="Deal", exact=True).click()
    lab.outputs.get_by_role("button", name="Stand", exact=True).click()
    expect(lab.outputs.get_by_text(re.compile("Your tally: 1 hand"))).to_be_visible()
    assert lab.errors() == []

    lab.open("03-is-my-seat-fair.ipynb").run_all()
    seat_map = lab.outputs.get_by_role("group", name="The seat map")
    expect(seat_map).to_have_count(0)
    lab.outputs.get_by_role("radio", name="Seat 2").check()
    lab.outputs.get_by_role("button", name="Lock in my prediction").click()
    expect(lab.outputs.get_by_text("Ready to see")).to_have_count(1)
    lab.outputs.get_by_role("button", name="Reveal the truth").click()
    squares = seat_map.locator(".ca-maps td")
    rows, halves = 14, 2
    expect(squares).to_have_count(5 * rows * halves)

    seat_map.get_by_role("slider", name="Players").press("ArrowLeft")
    expect(squares).to_have_count(4 * rows * halves)
    expect(squares.filter(has_text="21.7%").first).to_be_visible()  # Seat 1 of four.

    seat_map.get_by_role("slider", name="Players").hover()
    lab.page.mouse.down()
    lab.page.mouse.move(0, 0, steps=5)
    expect(squares).to_have_count(2 * rows * halves)  # While the button is still held.
    lab.page.mouse.up()
    assert lab.errors() == []
    assert lab.axe() == []


@pytest.mark.floors
def test_the_page_starts_and_keeps_a_hand_through_a_reload(lab):
    lab.open("01-one-hand-in-five.ipynb").start()
    lab.outputs.get_by_role("button", name="Deal", exact=True).first.click()
    lab.outputs.get_by_role("button", name="Stand", exact=True).click()
    expect(lab.outputs.get_by_text("Your tally: 1 hand")).to_be_visible()
    lab.idle().reload(save=False).start()
    expect(lab.outputs.get_by_text("Your tally: 1 hand")).to_be_visible()
    assert lab.errors() == []
