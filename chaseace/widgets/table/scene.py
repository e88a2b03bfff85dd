"""What the table looks like at one moment. No hidden card ever gets into a Scene."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from chaseace.games import Card, Game, Outcome, Settlement, Table
from chaseace.players.story import tell, tell_ending
from chaseace.views import listed
from chaseace.widgets.table import words
from chaseace.widgets.table.faces import Face, face
from chaseace.widgets.table.settings import YOU, Settings


@dataclass
class Chair:
    """One player's place."""

    name: str
    person: bool
    chips: int
    seat: int = 0  # 0 before the cut, and for a player who is out.
    dealer: bool = False
    holds: bool = False
    face: Face | None = None
    private: bool = False  # The face is for its holder's eyes alone.
    paid: bool = False
    extras: int = 0
    rounds: int = 0
    says: str = ""
    badge: str = ""
    active: bool = False


class Move(NamedTuple):
    """An event between players, for the drawing to act out."""

    kind: str
    player: int = 0
    other: int = 0


@dataclass(frozen=True)
class Scene:
    """With no `actions`, the story is being told and moves on by itself."""

    chairs: list[Chair]
    story: list[str]
    caption: str
    prompt: str
    actions: dict[str, str]
    move: Move | None
    direction: int
    discard: Face | None
    hint: str
    curtain: str = ""


class _Line(NamedTuple):
    public: str
    secret: str = ""
    insiders: tuple[int, ...] = ()

    def told_to(self, viewer: int) -> str:
        return self.secret if viewer and viewer in self.insiders else self.public


class Stage:
    """Knows one hand as far as it has been told, and shows only what `viewer` may see."""

    def __init__(self, settings: Settings, game: Game) -> None:
        self.settings = settings
        self.game = game
        self.seating = game.seating
        self.names = list(map(settings.name, self.seating))
        self.people = [player for player in self.seating if player in settings.people]
        self.viewer = self.people[0] if len(self.people) == 1 else 0
        self.table: Table | None = None
        self.cut: dict[int, Card] = {}
        self.seated = True
        self.paid: tuple[int, ...] = ()
        self.badges: dict[int, str] = {}
        self.extras = {player: len(cards) for player, cards in game.extras.items()}
        self._chips = dict(game.chips)
        self._says: dict[int, str] = {}
        self._lines: list[_Line] = []
        self._reminders: list[str] = []

    def player(self, seat: int) -> int:
        return self.seating[seat - 1] if seat else 0

    def say(self, text: str) -> None:
        self._lines.append(_Line(text))

    def remind(self, text: str, players: tuple[int, ...]) -> None:
        """Say it again with the result if it is about a person, who may have skipped the story."""
        if set(players) & set(self.people) and text not in self._reminders:
            self._reminders.append(text)

    def tell(self, table: Table, preface: str = "") -> Scene:
        """Move on to the next event."""
        self.table, rules = table, self.settings.rules
        kind, seat, other, *_ = table.event
        move = Move(kind, self.player(seat), self.player(other))
        public, secret = (tell(table, rules, self.names, secrets=s) for s in (False, True))
        if late := words.late_card(table, rules):
            public, secret = f"{public} {late}", f"{secret} {late}"
            self.remind(public, (move.player,))
        if kind in words.TOLD_OF_NO_TURN:
            self.remind(public, (move.other,))
        self._lines.append(_Line(preface + public, preface + secret, move[1:]))
        self.extras.update(zip(self.seating, map(len, table.extras), strict=True))
        if kind in ("stand", "ask"):
            self._says[move.player] = words.calls(rules, seat == table.dealer)[kind == "ask"]
        return self.scene(move=move, active=move[1:])

    def tell_missed_turns(self) -> Generator[Scene, object, None]:
        """Just before the showdown, say why anyone had no turn."""
        assert self.table
        for reason, seats in words.missed_turns(self.table, self.settings.rules).items():
            players = tuple(map(self.player, seats))
            line = f"{listed(map(self.settings.name, players))} had no turn: {reason}."
            self.say(line)
            self.remind(line, players)
            yield self.scene(move=Move("aside"), active=players)

    def tell_ending(self, outcome: Outcome) -> None:
        self.say(tell_ending(outcome, self.settings.rules, self.names))
        self.paid = tuple(map(self.player, outcome.losers))
        self.badges = dict.fromkeys(self.paid, "Loses")

    def settle(self, settlement: Settlement) -> str:
        """Show what the hand did to the game, and put it into words."""
        game, name = self.game, self.settings.name
        self.paid = settlement.paid
        self.extras = {player: len(cards) for player, cards in game.extras.items()}
        self.badges |= dict.fromkeys(settlement.knocked_out, "Out")
        news = [f"{name(player)} is out." for player in settlement.knocked_out]
        if settlement.spared:
            self.badges = {}
            news.append("But that would knock everyone out, so nobody pays.")
        if winner := settlement.round_winner:
            self.badges[winner] = "Winner"
            news.append(f"{name(winner)} wins the {'game' if game.winner else 'round'}!")
        return " ".join(news)

    def scene(
        self,
        prompt: str = "",
        actions: dict[str, str] | None = None,
        *,
        move: Move | None = None,
        active: tuple[int, ...] = (),
    ) -> Scene:
        table, rules = self.table, self.settings.rules
        story = [self._worded(line.told_to(self.viewer)) for line in self._lines]
        shown_down = table and len(table.face_up) == table.dealer
        discards = table.discards if table and shown_down else ()
        return Scene(
            chairs=[self._chair(player, player in active) for player in self.game.players],
            story=story,
            caption=story[-1] if story else "",
            prompt=self._worded(prompt),
            actions=actions or {},
            move=move,
            direction=table.direction if table else 1,
            discard=face(discards[-1], rules) if discards else None,
            hint=self._hint(move),
        )

    def _hint(self, move: Move | None) -> str:
        """Explain the special card that is acting, or else the one that the viewer holds."""
        table, rules = self.table, self.settings.rules
        if move and move.kind == "result":
            return " ".join(map(self._worded, self._reminders))
        if table and move and move.kind in ("block", "reverse", "second reverse"):
            return words.explain(table.event.card, rules)
        if table and self.viewer and self._seat(self.viewer) not in table.face_up:
            return words.explain(table.card(self._seat(self.viewer)), rules)
        return words.explain(move.kind.title(), rules) if move else ""

    def _seat(self, player: int) -> int:
        return self.seating.index(player) + 1

    def _worded(self, text: str) -> str:
        return words.to_you(text) if self.settings.people_names == [YOU] else text

    def _chair(self, player: int, active: bool) -> Chair:
        settings, table = self.settings, self.table
        chair = Chair(
            name=settings.name(player),
            person=player in settings.people,
            chips=self._chips[player] - (player in self.paid),
            paid=player in self.paid,
            extras=self.extras[player],
            rounds=self.game.rounds_won[player] if settings.rules.rounds_to_win > 1 else 0,
            says=self._says.get(player, ""),
            badge=self.badges.get(player, "" if player in self.seating else "Out"),
            active=active,
        )
        if self.seated and player in self.seating:
            chair.seat = self._seat(player)
            chair.dealer = player == self.seating[-1]
        if player in self.cut:
            chair.holds, chair.face = True, face(self.cut[player], settings.rules)
        elif table and chair.seat:
            chair.holds = True
            chair.chips += table.gains.count(chair.seat)
            chair.badge = chair.badge or ("Safe" if chair.seat in table.safe else "")
            chair.private = player == self.viewer and chair.seat not in table.face_up
            if chair.private or chair.seat in table.face_up:
                chair.face = face(table.card(chair.seat), settings.rules)
        return chair
