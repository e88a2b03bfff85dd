"""A room on loopback, and scripted people who reach it as a browser would."""

import asyncio
import functools
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import parse_qs, urlsplit

from tornado.websocket import websocket_connect

from chaseace.room.serving.standalone import listen

PATIENCE = 60


def in_a_loop(test):
    """Runs an async test, in a thread since Playwright may hold this thread's loop."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(*arguments, **fixtures)).result()

    return run


class Person:
    """`now` is everything that they have been told, with the latest of each part."""

    def __init__(self, socket):
        self.socket, self.now, self.heard, self.refusals = socket, {}, [], []
        self.closed = False
        self._news = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        while (text := await self.socket.read_message()) is not None:
            self.heard.append(text)
            message = json.loads(text)
            if "refused" in message:
                self.refusals.append(message["refused"])
            self.now |= message
            self._news.set()
        self.closed = True
        self._news.set()

    @property
    def view(self):
        return self.now.get("view", {})

    def send(self, **message):
        self.socket.write_message(json.dumps(message))

    async def until(self, is_so):
        async with asyncio.timeout(PATIENCE):
            while not (found := is_so()):
                self._news.clear()
                await self._news.wait()
        return found

    async def refusal(self, text):
        """What comes of sending this text."""
        count = len(self.refusals)
        self.socket.write_message(text if isinstance(text, str) else json.dumps(text))
        await self.until(lambda: len(self.refusals) > count)
        return self.refusals[-1]


class Pupil(Person):
    async def move(self, do, **fields):
        """Make a move, and wait until something comes of it."""
        count = len(self.heard)
        self.send(do=do, turn=self.view["turn"], **fields)
        await self.until(lambda: len(self.heard) > count)

    async def answer(self, text):
        turn, count = self.view["turn"], len(self.refusals)
        self.send(do="answer", turn=turn, text=text)
        await self.until(lambda: self.view["turn"] != turn or len(self.refusals) > count)

    @property
    def chair(self):
        return self.view["scene"]["chairs"][self.view["setup"]["front"] - 1]

    def _may_choose(self, done):
        return self.view.get("buttons") and self.view["turn"] != done

    async def play(self, changes):
        """For ever. `changes(self, the card's value)` says whether to change."""
        done = None
        while True:
            await self.until(lambda done=done: self.now["away"] or self._may_choose(done))
            if self.now["away"]:
                self.send(do="back")
                await self.until(lambda: not self.now["away"])
                continue
            done, options = self.view["turn"], [option for option, _ in self.view["buttons"]]
            option = options[0]
            if options == ["0", "1"]:
                label = self.chair["face"]["label"]
                value = {"A": 1, "J": 11, "Q": 12, "K": 13}.get(label) or label
                option = str(int(changes(self, int(value) if str(value).isdigit() else 12)))
            self.send(do="choose", turn=done, option=option)


class Teacher(Person):
    async def start(self, what, **form):
        started = self.started
        self.send(do="start", what=what, form={name: str(value) for name, value in form.items()})
        await self.until(lambda: self.started > started or self.refusals)
        assert not self.refusals

    async def play(self, way="plan", players=5, **form):
        await self.start("play", way=way, players=players, **{"game": "Chase the Ace"} | form)

    async def switch(self, name, on=True):
        self.send(do="switch", switch=name, on=on)
        await self.until(lambda: self.now["switches"][name] == on)

    async def reveal(self):
        label = self.now["reveal"]
        self.send(do="reveal", reveal=label)
        await self.until(
            lambda: self.now["reveal"] != label and "Working it" not in str(self.board)
        )
        return self.board

    @property
    def board(self):
        return self.now["board"]

    @property
    def started(self):
        return sum(text.count('"kind": "started"') for text in self.heard)


class Links:
    """The two links that a room prints."""

    def __init__(self, students, teacher):
        self.students, self.teacher_link = students, teacher
        self.address, query = students.split("?")
        self.code = parse_qs(query)["code"][0]
        self.people = []

    async def connect(self, kind, path):
        person = kind(await websocket_connect(f"ws{self.address.removeprefix('http')}{path}"))
        self.people.append(person)
        return person

    async def student(self, token="", **fields):
        pupil = await self.connect(Pupil, "socket")
        pupil.send(do="join", **{"code": self.code, "token": token} | fields)
        await pupil.until(lambda: "nickname" in pupil.now or "ended" in pupil.now)
        return pupil

    async def class_of(self, size):
        return [await self.student() for _ in range(size)]

    async def teacher(self, page="teacher"):
        teacher = await self.connect(Teacher, f"{page}-socket?{urlsplit(self.teacher_link).query}")
        await teacher.until(lambda: teacher.now)
        return teacher


@asynccontextmanager
async def a_room(folder):
    """Leaving it is like killing the server: nothing is told to close or save."""
    host, server, link = await listen(folder, "127.0.0.1", 0)
    links = Links(f"{host.addresses[0]}?code={host.room.record.code}", link)
    links.host, links.record = host, host.room.record
    try:
        yield links
    finally:
        server.stop()
        if host.room:
            host.room.activity.end()
        for person in links.people:
            person.socket.close()


@contextmanager
def running(folder, port=0):
    """`chaseace room` itself, which is killed at the end."""
    command = [sys.executable, "-m", "chaseace", "room", "--no-browser", "--listen", "127.0.0.1"]
    command += ["--port", str(port)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = dict(process.stdout.readline().split() for _ in range(2))
            links = Links(printed["Students:"], printed["Teacher:"])
            links.process = process
            yield links
        finally:
            process.kill()
