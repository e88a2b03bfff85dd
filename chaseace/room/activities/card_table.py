"""One table of students and computer players. The engine plays, and a `Stage` hides the cards."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from random import SystemRandom
from typing import Any, NamedTuple

from chaseace.games import Game, Outcome, Turn
from chaseace.players.asking import decide
from chaseace.room.activities.activity import STALE, Activity
from chaseace.room.class_strategy import strategy_for
from chaseace.room.setting import Setting
from chaseace.room.state import Member, Message
from chaseace.widgets.table.faces import plain, shuffler
from chaseace.widgets.table.scene import Move, Stage
from chaseace.widgets.table.settings import Settings
from chaseace.widgets.table.words import question

LINES_TOLD = 4
NEXT_HAND = "next"
THE_PLAN = "Change on 6 or lower, unless a swap has just given you a better card."


class Pace(NamedTuple):
    """In seconds."""

    computer: float = 0.8
    turn: float = 15
    result: float = 7


PACE = Pace()


class RoomTable:
    """`places` has a student, or None, for each player. It takes effect at the next deal."""

    def __init__(self, play: Activity, setting: Setting, whole_game: bool) -> None:
        self.places: list[Member | None] = [None] * setting.players
        self.dealt_in: dict[Member, int] = {}  # Each student's player number in this hand.
        self.changed = asyncio.Event()
        self._play, self._setting, self._whole_game = play, setting, whole_game
        self._rules, self._strategy = setting.rules, strategy_for(setting.way)
        self._random = SystemRandom()
        self._stage: Stage
        self._turn = 0
        self._choice: Turn | None = None
        self._waiting_for: set[Member] = set()
        self._chosen: int | None = None
        self._move: Move | None = None
        self._news = ""

    @property
    def students(self) -> list[Member]:
        return [s for s in self.places if s and not (s.away or s.removed)]

    async def run(self) -> None:
        players = self._setting.players
        for dealer in cycle([players, *range(1, players)]):
            game = Game(self._rules, players, shuffler(self._rules, self._random), dealer)
            await self._hand(game)
            while self._whole_game and not game.winner and self._a_student_is_in(game):
                await self._hand(game)

    def take(self, student: Member, option: str) -> None:
        """A student's tap."""
        if student not in self._waiting_for or option not in self._buttons(student):
            raise ValueError(STALE)
        if choice := self._choice:
            is_set = self._setting.way != "free"
            if is_set and int(option) != self._computer_choice(choice):
                plan = f" {THE_PLAN}" if choice.kind == "change" else ""
                raise ValueError(f"That isn’t the plan.{plan}")
            self._chosen = int(option)
        self._waiting_for.remove(student)
        self.changed.set()

    def view(self, student: Member) -> Message:
        stage, player = self._stage, self.dealt_in[student]
        stage.viewer = player if player in stage.seating else 0
        active = (stage.player(self._choice.seat),) if self._choice else ()
        scene = stage.scene(move=self._move, active=active)
        for number, chair in enumerate(scene.chairs, 1):
            chair.person = number == player
        return {
            "kind": "play",
            "turn": f"{self._play.number}.{self._turn}",
            "scene": {**vars(scene), "story": scene.story[::-1][:LINES_TOLD]},
            "setup": {"front": player, "stake": self._rules.stake, "pile": self._rules.used_pile},
            "prompt": self._prompt(student),
            "buttons": list(self._buttons(student).items()),
        }

    def _prompt(self, student: Member) -> str:
        stage, choice = self._stage, self._choice
        if choice and student in self._waiting_for:
            asked = question(choice, self._rules, stage.names)[0]
            stands = self._setting.way == "stand" and choice.kind == "change"
            return f"{asked.partition('.')[0]}. Everyone stands." if stands else asked
        if choice:
            return f"It is {stage.names[choice.seat - 1]}’s turn."
        if (player := self.dealt_in[student]) not in stage.seating:
            return "You are out until the next game."
        lost = f"You lose a {self._rules.stake}."
        return f"{lost if player in stage.paid else 'You get through!'} {self._news}"

    def _buttons(self, student: Member) -> dict[str, str]:
        if student not in self._waiting_for:
            return {}
        if not (choice := self._choice):
            return {NEXT_HAND: "Next hand"}
        labels = question(choice, self._rules, self._stage.names)[1]
        if self._setting.way == "stand" and choice.kind == "change":
            del labels[True]
        return {str(int(option)): label for option, label in labels.items()}

    def _a_student_is_in(self, game: Game) -> bool:
        return any(self.places[player - 1] in self.students for player in game.seating)

    async def _hand(self, game: Game) -> None:
        before, self.dealt_in = self.dealt_in, {}
        self._play.refresh()
        self._play.state.show(s for s in before if s not in self.students)
        await self._until(lambda: any(s.screens for s in self.students) and not self._paused)
        self.dealt_in = {student: self.places.index(student) + 1 for student in self.students}
        stage = self._stage = Stage(self._settings(), game)
        everyone_is_in = len(game.seating) == self._setting.players
        fresh_deal = everyone_is_in and (not game.hands or self._rules.shuffles_after(False))
        choices: dict[int, list[Any]] = defaultdict(list)
        seated = {player: student for student, player in self.dealt_in.items()}
        step, told = game.deal(), 0
        while True:
            for moment in step.table.history[told:]:
                if moment.event.kind == "showdown":
                    list(stage.tell_missed_turns())
                move = stage.tell(moment).move
                self._move = move if move and move.kind != "showdown" else self._move
            told = len(step.table.history)
            if isinstance(step, Outcome):
                break
            player = stage.player(step.seat)
            option = await self._ask(seated.get(player), step)
            if option is None:  # So this hand is no longer the student's own.
                option = self._computer_choice(step)
                seated.pop(player, None)
            elif step.kind == "change":
                held = step.table.card(step.seat)
                gave = None if step.gave is None else plain(step.gave)
                choices[step.seat].append([plain(held), gave, bool(option)])
            step = game.choose(option)
        if rows := _rows(step, [seated.get(player) for player in stage.seating], choices):
            self._play.note("hand", players=len(stage.seating), fresh_deal=fresh_deal, rows=rows)
        await self._show_result(step)

    async def _ask(self, student: Member | None, choice: Turn) -> int | None:
        """The student's choice, or None if the computer must make it."""
        self._choice, self._chosen = choice, None
        if student and student in self.students:
            await self._wait_for({student}, PACE.turn)
            student.away = self._chosen is None
        else:
            self._show(set())
            await self._wait(lambda: False, PACE.computer)
        return self._chosen

    async def _show_result(self, outcome: Outcome) -> None:
        stage = self._stage
        stage.tell_ending(outcome)
        self._choice, self._news = None, ""
        if self._whole_game:
            self._news = stage.settle(stage.game.settle())
        await self._wait_for({s for s in self.dealt_in if s.screens and not s.away}, PACE.result)

    async def _wait_for(self, students: set[Member], seconds: float) -> None:
        self._show(students)
        await self._wait(lambda: all(s.removed for s in self._waiting_for), seconds)
        self._waiting_for = set()

    def _show(self, waiting_for: set[Member]) -> None:
        self._turn += 1
        self._waiting_for = waiting_for
        self._play.state.show(self.dealt_in)

    async def _wait(self, is_done: Callable[[], bool], seconds: float) -> None:
        """After a pause, the time starts again."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._until(lambda: is_done() or self._paused)
            if not self._paused:
                return
            await self._until(lambda: not self._paused)

    async def _until(self, is_done: Callable[[], bool]) -> None:
        while not is_done():
            self.changed.clear()
            await self.changed.wait()

    @property
    def _paused(self) -> bool:
        return self._play.state.paused

    def _computer_choice(self, choice: Turn) -> int:
        return decide(self._strategy, choice, self._rules, self._random)

    def _settings(self) -> Settings:
        nicknames = {player: student.nickname for student, player in self.dealt_in.items()}
        players = range(1, self._setting.players + 1)
        names = tuple(nicknames.get(player, f"Robot {player}") for player in players)
        strategies = (self._strategy,) * len(players)
        return Settings(
            self._rules, self._strategy, strategies, names, tuple(nicknames), self._whole_game
        )


def _rows(
    outcome: Outcome, students: list[Member | None], choices: dict[int, list[Any]]
) -> list[Message]:
    """One for each seat that a student played throughout."""
    dealt = outcome.table.history[0]
    return [
        {
            "student": student.nickname,
            "seat": seat,
            "card": plain(dealt.card(seat)),
            "final": plain(outcome.table.card(seat)),
            "changed": any(changed for *_, changed in choices[seat]),
            "lost": seat in outcome.losers,
            "choices": choices[seat],
        }
        for seat, student in enumerate(students, 1)
        if student and not student.removed
    ]
