"""Every deal of a six-card deck to two players, for the student to mark."""

from itertools import permutations

import traitlets

from chaseace.games import ChaseTheAce
from chaseace.players.hands import play_hand
from chaseace.players.strategies import Stand
from chaseace.views import render
from chaseace.widgets.explorers.explorer import Explorer, State
from chaseace.widgets.parts import Scripted

RULES = ChaseTheAce(ranks=3, suits=2)
CARDS = {f"{label}{suit}": rank for rank, label in enumerate("A23", 1) for suit in "♠♥"}


class _Toggles(Scripted):
    """A table of toggles. `value` lists the deals marked, each as "yours theirs"."""

    _esm = """export default { render({ model, el }) {
el.innerHTML = model.get("html");
const buttons = [...el.querySelectorAll("button")];
const show = () => buttons.forEach(b => b.ariaPressed = model.get("value").includes(b.value));
for (const button of buttons) button.onclick = () => {
button.ariaPressed = button.ariaPressed != "true";
model.set("value", buttons.filter(b => b.ariaPressed == "true").map(b => b.value));
model.save_changes();
};
model.on("change:value", show);
show();
} };"""
    html = traitlets.Unicode(render("explorers/six_cards.html", cards=CARDS)).tag(sync=True)
    value: "traitlets.List[str]" = traitlets.List().tag(sync=True)


class SixCards(Explorer):
    def __init__(self) -> None:
        super().__init__("Every deal of the six-card deck")
        self.grid, self._advice = _Toggles(), ""
        self.add_button("check", "Check my marks", self._check, primary=True)
        self.follow(self.grid)
        self.start(self.grid)

    def redraw(self) -> None:
        advice = self._advice or "Click each deal that you lose. Your card is written first."
        self._advice = ""
        self.say(f"**Marked: {len(self.grid.value)}.** {advice}")

    def built(self) -> State:
        return {"marked": list(self.grid.value)}

    def rebuild(self, built: State) -> None:
        self.grid.value = built["marked"]

    def _check(self) -> None:
        """Point to one deal that is wrong, and leave the student to see why."""
        self._advice = "✓ You have marked every deal that you lose, and no others."
        for mine, theirs in permutations(CARDS, 2):
            lost = 1 in play_hand([CARDS[mine], CARDS[theirs]], 2, Stand(), RULES).losers
            if lost != (f"{mine} {theirs}" in self.grid.value):
                self._advice = f"Look again at your {mine} against their {theirs}. Who loses?"
                return
