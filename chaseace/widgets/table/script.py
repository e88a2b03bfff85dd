"""The order of play, as a generator that yields each scene and is sent the button pressed."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from random import Random

from chaseace.games import Game, Outcome, Table, Turn
from chaseace.players.asking import decide_in_play
from chaseace.players.story import a_card
from chaseace.widgets.table.advice import Coach
from chaseace.widgets.table.faces import shuffler
from chaseace.widgets.table.scene import Move, Scene, Stage
from chaseace.widgets.table.settings import Settings
from chaseace.widgets.table.words import aim, holding, question

HANDS_PER_SKIP = 500  # With a generous deck, a game of Bottom Out need never end.
MANY_FREE_HANDS = 10

Record = Callable[[list[int], Outcome], None]  # Given the seating and outcome of each hand.


@dataclass
class Script:
    """One single hand, or one whole game. It ends when the button for the next is pressed."""

    settings: Settings
    random: Random
    record: Record
    coach: Coach
    _shuffles_told: int = 0

    def scenes(self) -> Generator[Scene, str, None]:
        rules, players = self.settings.rules, self.settings.players
        dealer = 0 if self.settings.whole_game else players
        game = Game(rules, players, shuffler(rules, self.random), dealer)
        stage = Stage(self.settings, game)
        stage.seated = not game.cuts
        stage.say(aim(rules))
        yield stage.scene("", {"deal": "Cut for dealer" if game.cuts else "Deal"})
        yield from self._whole_game(game) if self.settings.whole_game else self._single(game)

    def _single(self, game: Game) -> Generator[Scene, str, None]:
        stage = Stage(self.settings, game)
        outcome = yield from self._hand(stage)
        note = " Extra cards are only kept in a whole game." if outcome.bonuses else ""
        news = _relief(stage) + note
        yield stage.scene(news.strip(), {"deal": "Next hand"}, move=Move("result"))

    def _whole_game(self, game: Game) -> Generator[Scene, str, None]:
        yield from self._cut(game)
        unwatched = free_hands = 0
        while not game.winner:
            stage = Stage(self.settings, game)
            if unwatched:
                list(self._hand(stage))
            else:
                yield from self._hand(stage)
            settlement = game.settle()
            news = stage.settle(settlement) or _relief(stage)
            free_hands = 0 if settlement.paid else free_hands + 1
            if free_hands >= MANY_FREE_HANDS:
                news += f" Nobody has paid for {free_hands} hands, so this game may never end."
            out = not game.winner and not set(game.seating) & set(self.settings.people)
            unwatched = max(unwatched - 1, 0) if out else 0
            if unwatched:
                continue
            label = "New game" if game.winner else "Next round" if settlement.round_winner else ""
            actions = {"deal": label or "Next hand"}
            if out:
                actions["end"] = "Skip to the winner"
            if (yield stage.scene(news.strip(), actions, move=Move("result"))) == "end":
                unwatched = HANDS_PER_SKIP

    def _cut(self, game: Game) -> Generator[Scene, str, None]:
        stage = Stage(self.settings, game)
        for number, cut in enumerate(game.cuts, 1):
            stage.cut, stage.seated = cut, number == len(game.cuts)
            stage.say("The tied players cut again." if number > 1 else "Everyone cuts the deck.")
            if stage.seated:
                name, card = self.settings.name(game.dealer), a_card(cut[game.dealer], game.rules)
                news, label = f"{name} has the highest card, {card}, and deals.", "Deal"
            else:
                news, label = "It’s a tie for the highest card.", "Cut again"
            highest = tuple(game.cuts[number]) if not stage.seated else (game.dealer,)
            yield stage.scene(news, {"deal": label}, move=Move("deal"), active=highest)

    def _hand(self, stage: Stage) -> Generator[Scene, str, Outcome]:
        game = stage.game
        self.coach.new_hand()
        step = game.deal()
        told = 0
        while True:
            for table in step.table.history[told:]:
                if table.event.kind == "showdown":
                    yield from stage.tell_missed_turns()
                yield stage.tell(table, "" if told else self._shuffle_news(game))
                told += 1
                yield from self._put_card_down(stage, table)
            if isinstance(step, Outcome):
                break
            player = stage.player(step.seat)
            if player in stage.people:
                option = yield from self._ask(stage, step)
            else:
                strategy = self.settings.strategies[player - 1]
                option = decide_in_play(strategy, step, game.rules, self.random)
            step = game.choose(option)
        stage.tell_ending(step)
        self.record(stage.seating, step)
        self.coach.outcome = step
        return step

    def _shuffle_news(self, game: Game) -> str:
        shuffled, self._shuffles_told = game.deck.shuffles > self._shuffles_told, game.deck.shuffles
        if not shuffled:
            return "No shuffle this time. "
        if game.rules.shuffles_used and game.hands > 1:
            return "The deck ran out, so the discards have been shuffled. "
        return "The deck is freshly shuffled. "

    def _ask(self, stage: Stage, choice: Turn) -> Generator[Scene, str, int]:
        player = stage.player(choice.seat)
        name = self.settings.name(player)
        if choice.kind == "change" and stage.viewer != player:
            curtain = f"Pass to {name}"
            prompt = f"{curtain}. Everyone else, look away."
            yield replace(stage.scene(prompt, {"show": "Show my card"}), curtain=curtain)
            stage.viewer = player
        prompt, labels = question(choice, self.settings.rules, stage.names)
        if len(self.settings.people) > 1:
            prompt = f"{name}’s turn. {prompt}"
        self.coach.open(stage, choice)
        actions = {str(int(option)): label for option, label in labels.items()}
        option = int((yield stage.scene(prompt, actions, active=(player,))))
        self.coach.close(changed=bool(option))
        return option

    def _put_card_down(self, stage: Stage, table: Table) -> Generator[Scene, str, None]:
        """On a shared laptop, hide a person's card again once their turn is over."""
        kind, seat = table.event.kind, table.event.seat
        if len(stage.people) < 2 or not stage.viewer or kind in ("ask", "skip", "reverse"):
            return
        if kind == "swap":
            prompt = holding(table.card(seat), self.settings.rules)
            yield stage.scene(prompt, {"hide": "Hide my card"}, active=(stage.viewer,))
        stage.viewer = 0


def _relief(stage: Stage) -> str:
    """Good news for a person who is playing alone."""
    escaped = len(stage.people) == 1 and stage.people[0] not in stage.paid
    return f"{stage.settings.name(stage.people[0])} gets through!" if escaped else ""
