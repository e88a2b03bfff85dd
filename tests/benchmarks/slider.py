"""Lesson 6's seat map in Chromium: the time from a key press to the redrawn map."""

SEAT_MAP = "from chaseace.lessons.seats.explorers import SeatMap\nSeatMap()"
TIME_THE_NEXT_STEP = """output => {
    const maps = () => output.querySelector(".ca-maps")?.textContent;
    window.slid = new Promise((done, fail) => {
        setTimeout(() => fail(new Error("The map was not redrawn.")), 10_000);
        let pressed;
        document.addEventListener("keydown", () => pressed = performance.now(),
                                  {capture: true, once: true});
        const before = maps();
        const watcher = new MutationObserver(() => {
            if (maps() === before) return;
            watcher.disconnect();
            requestAnimationFrame(() => done((performance.now() - pressed) / 1000));
        });
        watcher.observe(output, {childList: true, characterData: true, subtree: true});
    });
}"""


def slider_seconds():
    """Each step of the threshold at five players, to values that have not been worked out yet."""
    from tests.browser.harness import launch  # Here, so that the other rows run without it.

    with launch() as lab:
        lab.create([SEAT_MAP]).run_all()
        slider, steps = lab.outputs.get_by_role("slider", name="Change up to"), []
        for _ in range(6):
            lab.outputs.first.evaluate(TIME_THE_NEXT_STEP)
            slider.press("ArrowRight")
            steps.append(lab.page.evaluate("window.slid"))
            lab.idle()
    return steps
