"""A sitting at the card table, with no display: it takes button presses and gives scenes."""

from dataclasses import replace
from math import ceil
from random import Random
from zlib import crc32

from chaseace.games import Outcome, whole_number
from chaseace.widgets.parts.keeping import State
from chaseace.widgets.table.advice import GUESSES, Coach
from chaseace.widgets.table.scene import Scene
from chaseace.widgets.table.script import Script
from chaseace.widgets.table.settings import Settings
from chaseace.widgets.table.tally import Tally

STOPPED = "⚠ That hand had to stop, and doesn’t count. The reason is at the foot of this box."
STORY_BUTTONS = ("next", "step", "skip")  # A timer sends "next", and a person sends "step".
WORD = 32  # Bits. Python's generator makes one word at a time.
MOST_WORDS = 10**7  # Over 100,000 shuffles.


class Luck(Random):
    """The same stream as `Random(seed)`. `Luck(*luck.place)` carries on from where `luck` is."""

    def __init__(self, seed: object = None, words_used: object = 0) -> None:
        self._seed = Random().getrandbits(48) if seed is None else whole_number("seed", seed, 0)
        self._words = 0
        super().__init__(self._seed)
        self.getrandbits(WORD * whole_number("words_used", words_used, 0, MOST_WORDS))

    @property
    def place(self) -> tuple[int, int]:
        return self._seed, self._words

    def getrandbits(self, k: int, /) -> int:
        self._words += ceil(k / WORD)
        return super().getrandbits(k)

    def random(self) -> float:
        self._words += 2
        return super().random()


class Sitting:
    """`scene` is what to draw, and `news` what to announce.

    `turn` counts every change, so that a click on an old scene can be told from a new one.
    """

    def __init__(self, settings: Settings, luck: Luck, tally: Tally, coach: Coach) -> None:
        self.tally = tally
        self.coach = coach
        self.turn = 0
        self._luck = luck
        self._replaying = False
        self.scene: Scene
        self.set_up(settings)

    def set_up(self, settings: Settings) -> None:
        """Clear the table and start again. The tally stays."""
        self.settings = settings
        self.coach.new_hand()
        self._new_game()
        self.news = [self.scene.caption]
        self.turn += 1

    @property
    def place(self) -> State:
        """The luck when this game began and the buttons pressed since: enough to play it again."""
        return {
            "luck": list(self._began),
            "pressed": " ".join(self._pressed),
            "waiting for": self._fingerprint() if self.scene.actions else None,
            "guess": self.coach.guess,
        }

    def resume(self, place: State) -> None:
        """Play a game again as far as `place`. Its finished hands are in the tally already."""
        self._luck, self._replaying = Luck(*place["luck"]), True
        try:
            self.set_up(self.settings)
            for action in place["pressed"].split():
                self._tell_the_story()
                self.act(action)
            if place["waiting for"] is not None:
                self._tell_the_story()
                if self._fingerprint() != place["waiting for"]:
                    raise ValueError("The opponents no longer play as they did.")
            if place["guess"]:
                self.act(place["guess"])
        finally:
            self._replaying = False

    def allows(self, action: str, turn: int) -> bool:
        """Whether a press made at `turn` still means anything.

        A late "step" or "skip" does no harm, since both stop at the next choice.
        """
        guesses = GUESSES if self.coach.wants_guess else ()
        offered = action in (*(self.scene.actions or STORY_BUTTONS), *guesses)
        return offered and (turn == self.turn or action in ("step", "skip"))

    def act(self, action: str) -> None:
        """Press a button: one of the scene's, a guess, or "next" or "skip" during the story."""
        if not self.allows(action, self.turn):
            raise ValueError(f"{action!r} is not a move that can be made now.")
        self.turn += 1
        self.news = []
        if action in GUESSES:
            self.coach.guess = action
            return
        try:
            self._advance(action)
            if action == "skip":
                self._tell_the_story()
        except BaseException:
            # A strategy has failed or been interrupted, and the hand cannot go on.
            self.set_up(self.settings)
            self.scene = replace(self.scene, caption=STOPPED)
            self.news = [STOPPED]
            raise
        self.news += [self.scene.prompt, self.scene.hint] if self.scene.actions else []

    def _new_game(self) -> None:
        self._began = self._luck.place
        self._pressed: list[str] = []
        self._scenes = Script(self.settings, self._luck, self._record, self.coach).scenes()
        self.scene = next(self._scenes)

    def _record(self, seating: list[int], outcome: Outcome) -> None:
        if not self._replaying:
            self.tally.record(self.settings, seating, outcome)

    def _fingerprint(self) -> int:
        return crc32(ascii([chair.face for chair in self.scene.chairs]).encode())

    def _tell_the_story(self) -> None:
        while not self.scene.actions:
            self._advance("next")

    def _advance(self, action: str) -> None:
        if self.scene.actions:
            self._pressed.append(action)
        try:
            scene = self.scene = self._scenes.send(action)
        except StopIteration:  # "Next hand" or "New game" also presses the new game's "Deal".
            self._new_game()
            self._advance("deal")
            return
        if scene.move:
            self.news.append(scene.caption)
        if scene.move and scene.move.kind == "showdown":
            self.news += [f"{c.name}: {c.face.name}." for c in scene.chairs if c.face]
            self.news += [f"Put away: {scene.discard.name}."] if scene.discard else []
