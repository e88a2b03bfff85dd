"""The coach at the table: ask for a guess, show the odds, and review the hand."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from chaseace.counts import Setup
from chaseace.games import Outcome, Turn
from chaseace.players.accounts import Impossible
from chaseace.players.story import a_card
from chaseace.views import fraction_and_percent, percent
from chaseace.widgets.table.faces import plain
from chaseace.widgets.table.scene import Stage
from chaseace.widgets.table.settings import YOU, Settings
from chaseace.widgets.table.words import calls

if TYPE_CHECKING:
    from chaseace.answers.advice import Advice

GUESSES = ("Stand", "Change", "Either")
VERDICTS = {  # By whether the decision was best, and whether the hand was lost.
    (True, False): "Good decision, and it worked.",
    (True, True): "Good decision, bad luck.",
    (False, False): "Lucky! That was the riskier choice.",
    (False, True): "That was the riskier choice, and it lost.",
}
LEVEL = {
    "Either": "Your choice made no difference to the odds.",
    "Unclear": "That one was too close to call.",
}

_Bar = tuple[str, float, str, str, bool]  # Call, chance of losing, as %, in detail, is it best.


@dataclass
class Note:
    """What the coach has to say."""

    lines: list[str]
    guesses: dict[str, str] = field(default_factory=dict)
    odds: list[_Bar] = field(default_factory=list)
    basis: str = ""

    def spoken(self, news: list[str]) -> list[str]:
        """What a screen reader hears after the `news` of a move. Small talk is left out."""
        if news and not (self.basis or self.guesses):
            return []
        odds = [f"{call}: {shown}." for call, _, shown, _, _ in self.odds]
        return ["Coach:", *self.lines, *odds, self.basis]


class _Decision:
    """A person's Stand or Change, and what was known when it was made."""

    def __init__(self, stage: Stage, choice: Turn) -> None:
        rules, strategies = stage.settings.rules, stage.settings.strategies
        self.choice, self.name = choice, stage.names[choice.seat - 1]
        self.setup = Setup(rules, tuple(strategies[player - 1] for player in stage.seating))
        self.seen = tuple(map(plain, stage.game.seen))
        self.against_people = len(stage.people) > 1
        keep, change = calls(rules, choice.seat == self.setup.players)
        self.words = {"Stand": keep, "Change": change}  # What this game calls each choice.
        self.call = ""
        self.worked_out: dict[bool, Advice | str] = {}

    @property
    def guesses(self) -> dict[str, str]:
        guesses = {
            call: f"“{word}” is safer" if " " in word else f"{word} is safer"
            for call, word in self.words.items()
        }
        return guesses | {"Either": "No difference"}

    def advice(self, counting: bool) -> "Advice | str":
        """The odds, or the reason in words why there are none."""
        from chaseace.answers.advice import advise  # This loads sympy.

        if counting not in self.worked_out:
            seen = self.seen if counting else ()
            try:
                self.worked_out[counting] = advise(self.setup, self.choice.seat, self.choice, seen)
            except Impossible:
                self.worked_out[counting] = (
                    "I’m stumped: players using these strategies could not have done what "
                    "you have just seen, so I have no odds to give."
                )
            except KeyboardInterrupt:
                self.worked_out[counting] = "You stopped me, so I have no odds for this decision."
            except (TypeError, ValueError) as error:
                self.worked_out[counting] = f"I can’t work out the odds here. {error}"
        return self.worked_out[counting]


def coach_modes(settings: Settings) -> dict[str, str]:
    """The label of each mode that the coach has at this table, with the keenest last."""
    modes = {"off": "Off", "on": "On"}
    if settings.whole_game and getattr(settings.rules, "shuffle", "") == "once":
        modes["counting"] = "Counting cards"
    return modes if settings.rules.has_coach else {}


class Coach:
    """Follows every decision, so that it can be switched on at any moment."""

    def __init__(self, mode: str = "off") -> None:
        self.mode = mode  # "off", "on" or "counting".
        self.new_hand()

    def new_hand(self) -> None:
        self.guess = ""
        self._open: _Decision | None = None
        self._made: list[_Decision] = []
        self.outcome: Outcome | None = None

    def open(self, stage: Stage, choice: Turn) -> None:
        if stage.settings.rules.has_coach and choice.kind == "change":
            self._open = _Decision(stage, choice)

    def close(self, changed: bool) -> None:
        if self._open:
            self._open.call = "Change" if changed else "Stand"
            self._made.append(self._open)
        self._open, self.guess = None, ""

    @property
    def wants_guess(self) -> bool:
        return self.mode != "off" and self._open is not None and not self.guess

    def note(self) -> Note | None:
        if self.mode == "off":
            return None
        if self._open:
            return self._advise(self._open)
        if self.outcome and self._made:
            return self._review(self.outcome)
        if self.outcome:
            return Note(["There was no decision to review in this hand."])
        return Note(["I’ll give you the odds on your turn, and review your choice afterwards."])

    def _advise(self, decision: _Decision) -> Note:
        if not self.guess:
            return Note(["Guess first, and I’ll show you the odds."], guesses=decision.guesses)
        advice = decision.advice(self.mode == "counting")
        if isinstance(advice, str):
            return Note([advice])
        if advice.best == "Unclear":
            verdict = "It’s too close to call."
        else:
            verdict = "Good guess!" if self.guess == advice.best else "Not this time."
            verdict += f" {decision.guesses[advice.best]}."
        line = f"{verdict} Your chance of losing:"
        return Note([line], odds=_odds(decision, advice), basis=self._basis([decision]))

    def _review(self, outcome: Outcome) -> Note:
        note = Note([], basis=self._basis(self._made))
        for decision in self._made:
            advice = decision.advice(self.mode == "counting")
            who = "" if decision.name == YOU else f"{decision.name}: "
            if isinstance(advice, str):
                note.lines.append(who + advice)
                continue
            choice = decision.choice
            verdict = VERDICTS[advice.best == decision.call, choice.seat in outcome.losers]
            verdict = LEVEL.get(advice.best, verdict)
            card = a_card(choice.table.card(choice.seat), decision.setup.rules)
            chose = decision.words[decision.call]
            line = f"{who}{verdict} You chose {chose} with {card}. Chance of losing:"
            odds = _odds(decision, advice)
            if len(self._made) == 1:
                note.odds = odds
            else:
                each = (f"{word} {_spoken(shown, detail)}" for word, _, shown, detail, _ in odds)
                line += f" {', '.join(each)}."
            note.lines.append(line)
        return note

    def _basis(self, decisions: list[_Decision]) -> str:
        counting, first = self.mode == "counting", decisions[0]
        basis = "Assuming a freshly shuffled deck."
        if counting:
            basis = f"Counting cards: {len(first.seen)} seen since the last shuffle."
        if any(getattr(decision.advice(counting), "intervals", None) for decision in decisions):
            basis += " These are estimates from simulated hands, with 95% intervals."
        if first.setup.rules.has_gains:
            basis += " I count only losing a chip, not gaining one."
        return basis + " I assume that other people play like the computer." * first.against_people


def _odds(decision: _Decision, advice: "Advice") -> list[_Bar]:
    bars = []
    for call, chance in (("Stand", advice.stand), ("Change", advice.change)):
        if advice.intervals:
            low, high = advice.intervals[call]
            shown, detail = f"≈ {chance:.0%}", f"({low:.1%} to {high:.1%})"
        else:
            shown, detail = percent(chance), _fraction(chance)
        bars.append((decision.words[call], float(chance), shown, detail, call == advice.best))
    return bars


def _spoken(shown: str, detail: str) -> str:
    """An estimate is never given without its interval."""
    return f"{shown} {detail}" if detail.startswith("(") else shown


def _fraction(chance: Any) -> str:
    """The exact chance, or "" if it is too long to read."""
    return fraction_and_percent(chance).removesuffix(percent(chance)).partition(" ")[0]
