"""The room on one core: from a tap to every screen at that table, and from link to first card.

Run it as `python -m tests.benchmarks.room`. It needs Linux and Chromium, and takes two minutes.
"""

import asyncio
import os
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil

from tests.browser.harness import chromium
from tests.room.classroom import running

SECONDS = 25
COSTLY = "Sum(Sum(max(" + "1," * 400 + "1),(i,1,999)),(j,1,19))"


async def tap_and_time(pupil, everyone, waits):
    """Taps after a moment's thought, and times the change on every screen at the table."""
    while True:
        await pupil.until(lambda: pupil.view.get("buttons"))
        await asyncio.sleep(random.uniform(0.2, 0.8))
        if not (buttons := pupil.view["buttons"]):
            continue
        turn, option = pupil.view["turn"], random.choice(buttons)[0]
        names = [chair["name"] for chair in pupil.view["scene"]["chairs"]]
        began = time.perf_counter()
        await pupil.move("choose", option=option)
        if option != "next":
            for other in filter(None, map(everyone.get, names)):
                await other.until(lambda other=other, turn=turn: other.view["turn"] != turn)
            waits.append(time.perf_counter() - began)


async def a_class_plays(links, size, players):
    teacher, pupils, waits = await links.teacher(), await links.class_of(size), []
    await links.teacher("projector")
    everyone = {pupil.now["nickname"]: pupil for pupil in pupils}
    await teacher.play("free", players)
    tapping = [asyncio.create_task(tap_and_time(pupil, everyone, waits)) for pupil in pupils]
    await asyncio.sleep(SECONDS / 2)
    if players == 5:  # So the second half is timed while tables are being worked out.
        await teacher.reveal()
        await teacher.switch("paused", False)
        for _ in range(3):
            await teacher.reveal()
    await asyncio.sleep(SECONDS / 2)
    for task in tapping:
        task.cancel()
    return waits


async def one_student_sends_costly_answers(links):
    teacher, (pest, *others), waits = await links.teacher(), await links.class_of(30), []
    await teacher.start("ask", family="2.1")
    for pupil in (pest, *others):
        await pupil.until(lambda pupil=pupil: pupil.view["kind"] == "question")
    for pupil in others * 3:
        pest.send(do="answer", turn=pest.view["turn"], text=COSTLY + " " * len(waits))
        await asyncio.sleep(0.11)
        began = time.perf_counter()
        await pupil.answer(f"1/{len(waits) + 1000}")
        waits.append(time.perf_counter() - began)
    return waits


def first_card(links):
    """Seconds and bytes, on Lighthouse's slow phone: 1.6 Mbit/s, 150 ms, a quarter of the speed."""
    with chromium() as browser:
        teacher = browser.new_page()
        teacher.goto(links.teacher_link)
        teacher.get_by_label("Start: Play").click()
        page, sizes = browser.new_page(viewport={"width": 360, "height": 640}), []
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        slow = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
        tools.send("Network.emulateNetworkConditions", slow | {"offline": False})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        began = time.perf_counter()
        page.goto(links.students, wait_until="commit")
        page.locator(".ct-private .ct-card").wait_for()
        return time.perf_counter() - began, sum(sizes)


def measure(work):
    first, *others = sorted(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder, running(folder) as links:
        server = psutil.Process(links.process.pid)
        for thread in server.threads():
            os.sched_setaffinity(thread.id, {first})
        with ThreadPoolExecutor(1) as thread:
            thread.submit(os.sched_setaffinity, 0, others or {first})
            working, peak = thread.submit(work, links), 0
            while not wait([working], timeout=0.1).done:
                with suppress(psutil.NoSuchProcess):
                    processes = [server, *server.children()]
                    peak = max(peak, sum(one.memory_info().rss for one in processes))
    return working.result(), peak / 10**6


def main():
    rows = {
        "30 students": lambda links: a_class_plays(links, 30, 5),
        "120 students": lambda links: a_class_plays(links, 120, 5),
        "30 students at one table": lambda links: a_class_plays(links, 30, 30),
        "Answers, beside costly ones": one_student_sends_costly_answers,
    }
    for name, work in rows.items():
        waits, megabytes = measure(lambda links, work=work: asyncio.run(work(links)))
        middle, high = (1000 * statistics.quantiles(waits, n=20)[n] for n in (9, 18))
        print(f"{name}: {len(waits)} taps, median {middle:.0f} ms, 95th percentile {high:.0f} ms")
        print(f"  The server and its workers peaked at {megabytes:.0f} MB")
    (seconds, size), _ = measure(first_card)
    print(f"Link to first card: {seconds:.2f} s, {size / 1000:.0f} KB")


if __name__ == "__main__":
    main()
