"""Predict: one of a lesson's predictions, charted with no names."""

import asyncio
from bisect import bisect_right
from collections import Counter
from fractions import Fraction
from itertools import pairwise

from chaseace.course import catalogue
from chaseace.course.exercises import Prediction, to_html
from chaseace.room.activities.activity import Activity, Status
from chaseace.room.state import Member, Message, RoomState, text_in

# Fixed in advance, so that not even the chart's bands hint at the truth.
_PERCENTS = (0, *range(11, 102, 10))  # So a guess of one in five is not beside 23%.
_AMOUNTS = (0, 1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000)


class Predict(Activity):
    reveals = ("Show the truth",)

    def __init__(self, state: RoomState, number: int, options: Message) -> None:
        super().__init__(state, number, options)
        self._lesson = options["lesson"]
        prediction = catalogue.load(self._lesson)[options["key"]]
        if not isinstance(prediction, Prediction):
            raise ValueError("Choose one of the predictions.")
        self._prediction = prediction
        self._question = to_html(prediction.question)
        self._truth = to_html(f"**The truth: {prediction.shown_answer()}**")
        self._explanation = to_html(prediction.explanation)
        self._bands: dict[str, int] = {}  # Each guess's place in the chart, by its text.
        # Started again after some play, it has the same guesses, for the truth to go beside.
        entries = list(state.record.entries)
        earlier = {entry["activity"] for entry in entries if entry.get("options") == options}
        for entry in entries:
            if entry["kind"] == self.saved_as and entry["activity"] in earlier - {number}:
                self.apply(entry)

    @staticmethod
    def options(state: RoomState, form: Message) -> Message:
        lesson, key = text_in(form, "prediction").split(" ", 1)
        return {"lesson": int(lesson), "key": key}

    def view(self, student: Member) -> Message:
        prediction, guess = self._prediction, self._guess(student)
        return {
            "kind": "question",
            "turn": f"{self.number}.{bool(guess)}",
            "key": self.number,
            "html": self._question,
            "options": list(prediction.options),
            "placeholder": prediction.how_to_answer,
            "send": "" if guess or self.revealed else "Lock it in",
            "said": guess and f"You guessed: {guess}",
            "feedback": self._truth + self._explanation if self.revealed else "",
        }

    async def act(self, student: Member, message: Message) -> None:
        text = text_in(message, "text").strip()
        guess = await asyncio.to_thread(self._prediction.read, text)
        if self._guess(student) or self.revealed:
            raise ValueError("Guesses are locked.")
        self._bands[text] = self._band(guess)
        self.save(student, self._lesson, self._prediction.key, "prediction", text)

    def status(self, student: Member) -> Status:
        return Status("Guessed" if self._guess(student) else "Thinking")

    def board(self) -> Message:
        guesses = [guess for student in self.state.students if (guess := self._guess(student))]
        for text in set(guesses) - set(self._bands):  # After a restart.
            self._bands[text] = self._band(self._prediction.read(text))
        counts = Counter(self._bands[text] for text in guesses)
        truth = self._band(self._prediction.value) if self.revealed else None
        bars = [
            (label, counts[band], band == truth)
            for band, label in enumerate(self._labels())
            if not self._prediction.unit or counts[band] or band == truth
        ]
        html = self._question + (self._truth if self.revealed else "")
        return {"html": html, "lines": [f"Guesses so far: {len(guesses)}"], "bars": bars}

    def _guess(self, student: Member) -> str:
        return next((event.text for event in self.events[student.nickname]), "")

    def _labels(self) -> list[str]:
        if self._prediction.options:
            return list(self._prediction.options)
        if not self._prediction.unit:
            return [f"{low}–{high - 1}%" for low, high in pairwise(_PERCENTS)]
        between = [f"{low:,} to under {high:,}" for low, high in pairwise(_AMOUNTS)]
        return ["Under 0", *between, f"{_AMOUNTS[-1]:,} or more"]

    def _band(self, guess: Fraction | str) -> int:
        if isinstance(guess, str):
            return list(self._prediction.options).index(guess)
        if self._prediction.unit:
            return bisect_right(_AMOUNTS, guess)
        return bisect_right(_PERCENTS[1:-1], round(100 * guess))
