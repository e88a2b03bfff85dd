"""Enter a tournament with no Python: a name and a threshold on each line."""

import re

import ipywidgets

from chaseace import BottomOut, ChaseTheAce, tournament
from chaseace.answers.standings import Standings
from chaseace.course.classdata.chat import Line, read_lines
from chaseace.views import render
from chaseace.widgets.explorers.explorer import Explorer, State

GAMES = {rules.name: rules for rules in (BottomOut(), ChaseTheAce())}
HOUSE = "Hare 0\nFox 3\nOwl 6\nBear 9\n"
ENTRY = re.compile(r"(?:(.*?[^\s,:;])[\s,:;]+)?(-?\d{1,9})[.!]?")


def read_entries(text: str) -> tuple[dict[str, int], list[str]]:
    """The threshold for each name, and what is wrong with any other lines.

    In a chat, a number with no name of its own is its sender's, who may change their mind.
    """
    entries: dict[str, int] = {}
    problems = []
    for number, line in enumerate(read_lines(text), 1):
        name, threshold = _entry(line)
        if name in entries and name != line.sender:
            problems.append(f"Line {number} repeats the name {name}. Add an initial.")
        elif name:
            if name in entries:
                problems.append(f"{name}'s earlier entry, which line {number} replaces.")
            entries[name] = threshold
        elif line.text:
            quoted = f"Line {number}, “{line.text[:60]}”"
            problems.append(f"{quoted}, needs a name and then a whole number.")
    return entries, problems


def _entry(line: Line) -> tuple[str, int]:
    """The name is "" if the line is no entry."""
    if not (found := ENTRY.fullmatch(line.text[:200])):
        return "", 0
    name = found[1] or ""
    if line.sender and any(word.islower() for word in name.split()):  # As in "I pick 6".
        name = "" if re.search(r"\d", name) else line.sender
    elif not name:
        name = line.sender
    return name, int(found[2])


def judge_lead(standings: Standings) -> list[str]:
    """What the lead at the top shows, by its own interval and not by either player's."""
    table = standings.grid()
    if len(table.index) < 2:
        return ["Only one entry worked, so there is no lead to judge."]
    first, second, *_ = table.index
    lead, low, high = (100 * share for share in standings.lead(first, second))
    unbeaten = [name for name in table.index if table.at(name, "could be best")]
    place = f"leads {second} by {lead:.1f} points" if lead else f"is level with {second}"
    interval = f"The lead has its own 95% interval, from {low:.1f} to {high:.1f} points."
    if low <= 0:
        verdict = "That includes 0, so these games can't tell which of the two is better."
    elif len(unbeaten) > 1:
        verdict = "That is above 0, but with this many entries luck has more chances to do that."
    else:
        verdict = "That is all above 0, so the lead is more than luck can easily explain."
    lines = [f"{first} {place}. {interval.replace('-', '−')} {verdict}"]
    if len(unbeaten) > 1:
        lines.append(f"Allowing for luck, any of these could be the best: {', '.join(unbeaten)}.")
    return [*lines, "Each interval below is for one entry's share. Don't use it to judge a lead."]


class ClassTournament(Explorer):
    """Each run has the next seed, so running again shows how much of a ranking is luck."""

    makes_a_sample = True

    def __init__(self, seed: int = 10) -> None:
        super().__init__("The tournament")
        self._seed = seed
        self._clear()
        lines = ipywidgets.Textarea(HOUSE, description="Entries", rows=7)
        self.add("entries", lines, self._clear)
        self.add_menu("game", "Game", GAMES, BottomOut(), self._clear)
        self.add_slider("games", "Games each", [250, 1_000, 4_000], 1_000, self._clear)
        self.add_button("run", "Run the tournament", self._run, primary=True)
        self.start()

    def redraw(self) -> None:
        if self.result is None:
            self.summary.say(
                "One entry on each line: a name, then the highest card to change. "
                "Add your own, or paste in the whole chat."
            )
            self.chart.clear()
            return
        _, problems = read_entries(self["entries"])
        lines = [
            *judge_lead(self.result),
            *(f"Left out: {name}. {cause}" for name, cause in self.result.failed.items()),
            *(f"Left out: {problem}" for problem in problems),
        ]
        self.summary.say(render("views/paragraphs.html", lines=lines))
        self.chart.show(self.result.plot(), self.result.written_grid())

    def sample(self) -> Standings:
        if self.result is None:
            raise ValueError("There is nothing to download yet. Run the tournament first.")
        return self.result

    def built(self) -> State:
        return {"seed": self._seed, "has run": self.result is not None}

    def rebuild(self, built: State) -> None:
        """A whole class's tournament is slow, so its result waits for a click on Run."""
        self._seed = int(built["seed"]) - bool(built["has run"])

    def _clear(self) -> None:
        self.result: Standings | None = None

    def _run(self) -> None:
        entries, problems = read_entries(self["entries"])
        if len(entries) < 2:
            advice = "Give two entries or more, such as “Ana 6”."
            raise ValueError(" ".join([advice, *problems[:5]]))
        self.summary.say("Playing…")
        self.result = tournament(entries, 5, self["game"], self["games"], self._seed)
        self._seed += 1
