"""Some versions of anywidget leave a widget deaf if it takes 2 s to load."""

from playwright.sync_api import expect

FREEZE_WHILE_A_WIDGET_LOADS = """() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        URL.createObjectURL = create;
        window.froze = true;
        for (const end = Date.now() + 2500; Date.now() < end; );
        return create(blob);
    };
}"""


def test_a_widget_that_loads_slowly_still_hears_the_kernel(lab):
    lab.expected.append("Failed to initialize model")
    lab.create(
        [
            "from chaseace.widgets.parts import Live, Panel\n"
            "live = Live()\nPanel(live, label='Test')",
            "import time\ntime.sleep(4)\nlive.say('Heard')",
        ]
    )
    lab.page.evaluate(FREEZE_WHILE_A_WIDGET_LOADS)
    expect(lab.run_all().output(0)).to_contain_text("Heard")
    assert lab.page.evaluate("window.froze")
