"""Play at a card table with no browser, through the messages that a browser would send."""

import json
from dataclasses import asdict
from unittest.mock import patch

from chaseace.widgets.table import play


class Sitter:
    def __init__(self, *arguments, **options):
        self.table = play(*arguments, **options)
        self.board = self.table.children[0]

    @property
    def view(self):
        """What the browser has been sent, and the coach's note that its "advice" was made from."""
        note = self.table._sitting.coach.note()
        return json.loads(json.dumps(self.board.view | {"coach": note and asdict(note)}))

    @property
    def labels(self):
        return [label for _, label in self.view["actions"]]

    @property
    def faces(self):
        return {c["name"]: c["face"]["label"] for c in self.view["chairs"] if c["face"]}

    def send(self, **message):
        self.board._handle_custom_msg(message, [])
        return self

    def act(self, action):
        return self.send(action=action, turn=self.view["turn"])

    def press(self, *labels):
        """Press each button in turn, skipping the story in between."""
        for label in labels:
            self.act({label: action for action, label in self.view["actions"]}[label])
            if not self.labels:
                self.act("skip")
        return self

    def set_up(self, **changes):
        groups = self.table._form.groups()
        filled = {field[0]: str(field[2]) for group in groups for field in group["fields"]}
        return self.send(form=filled | changes)

    def wander(self, random, until):
        """Press buttons at random, yielding every view, until one has the button `until`."""
        for _ in range(20_000):
            actions = self.view["actions"]
            self.act(random.choice(actions)[0] if actions else "next")
            assert self.table.error == ""
            yield self.view
            if until in self.labels:
                return
        raise AssertionError(f"The button {until} never came.")


def stacked(*pile):
    """While this is in force, every shuffle brings `pile` to the top."""

    def shuffle(self, cards):
        top = [cards.pop(cards.index(card)) for card in pile]
        cards[:0] = top

    return patch("random.Random.shuffle", shuffle)
