"""From opening the link to lesson 1's first dealt hand: the site beside a local JupyterLab.

python -m tests.benchmarks.first_hand [ROUNDS]
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from chaseace import cli
from tests.browser.harness import OWN_DEVICE, chromium
from tests.browser.server import PATIENCE, serve
from tests.site.host import SUB_PATH, host
from tests.site.runtime import runtime

LESSON = "01-one-hand-in-five.ipynb"
MOST_TIMES_LOCAL, MOST_MB = 2, 21


def first_hand(browser, link):
    """Seconds until the text shows, and until a hand is dealt, with nothing in the cache."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as window:
        window.add_init_script(OWN_DEVICE)
        window.set_default_timeout(PATIENCE * 1000)
        page, opened = window.new_page(), time.perf_counter()
        page.goto(link, wait_until="commit")
        page.get_by_role("heading", name="Meet the game").first.wait_for()
        text = time.perf_counter() - opened
        page.get_by_role("button", name="Start lesson").click()
        page.get_by_role("button", name="Deal", exact=True).first.click()
        page.get_by_role("button", name="Stand", exact=True).wait_for()
        return text, time.perf_counter() - opened


def main(rounds=5):
    times, megabytes = {"JupyterLab": [], "Site": []}, 0
    with tempfile.TemporaryDirectory() as root:
        if cli.main(["site", str(Path(root, SUB_PATH)), f"--runtime={runtime()}"]):
            return 1
        with host(Path(root)) as site, serve() as lab, chromium() as browser:
            for _ in range(rounds):
                link = f"{lab.url}lab/tree/{LESSON}?token={lab.token}"
                times["JupyterLab"].append(first_hand(browser, link))
                lab.reset()
                site.sent.clear()
                times["Site"].append(first_hand(browser, f"{site.url}?path={LESSON}"))
                megabytes = max(megabytes, sum(size for _, size in site.sent) / 1e6)
    medians = {}
    for name, runs in times.items():
        texts, hands = zip(*runs, strict=True)
        medians[name] = statistics.median(hands)
        print(
            f"{name}: text in {statistics.median(texts):.1f} s, first hand in "
            f"{medians[name]:.1f} s ({min(hands):.1f} to {max(hands):.1f})"
        )
    ratio = medians["Site"] / medians["JupyterLab"]
    print(f"The site takes {ratio:.2f} times as long (target {MOST_TIMES_LOCAL}),")
    print(f"and downloads {megabytes:.1f} MB (target {MOST_MB}).")
    return int(ratio > MOST_TIMES_LOCAL or megabytes >= MOST_MB)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
