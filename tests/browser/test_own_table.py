"""A table of boxes is marked box by box, fills the student's own table, and outlasts a reload."""

from playwright.sync_api import expect

from tests.browser.harness import NOTEBOOK


def test_boxes_fill_my_table_and_a_wrong_cell_shows_its_cases(lab):
    def panel(label):
        return lab.page.locator(f'{NOTEBOOK} .chaseace[aria-label="{label}"]')

    def answer(label, *entries):
        panel(label).get_by_role("textbox").first.click()
        for entry in entries:  # Enter moves on to the next empty box, and at the end checks.
            lab.page.keyboard.type(entry)
            lab.page.keyboard.press("Enter")

    lab.open("04-can-i-work-out-the-whole-table.ipynb").start()
    answer("Exercise 4.2", "5/6", "2/3", "0.67", "0")
    expect(panel("Exercise 4.2")).to_contain_text("Forgot the dealer's turn")
    expect(panel("My table: four cards, two players")).to_contain_text("about 67%")
    answer("Exercise 4.4", "7/12", "5/12")
    expect(panel("Exercise 4.4")).to_contain_text("Every box is right")
    beside = panel("After Exercise 4.4")
    beside.get_by_role("button", name="Show me").click()
    expect(beside).to_contain_text("Seat 1, dealt 2. You have 2/3")
    expect(beside.get_by_role("combobox")).to_have_value("The first cell that differs")
    assert lab.axe() == []

    lab.reload().start()
    expect(panel("Exercise 4.2").get_by_role("textbox").nth(1)).to_have_value("2/3")
    expect(panel("Exercise 4.2").locator("td .ca-bad")).to_have_count(1)
    expect(beside).to_contain_text("Seat 1, dealt 2. You have 2/3")
    assert lab.errors() == []
