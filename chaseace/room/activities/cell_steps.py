"""One cell of the exact table, as a question for each of its cases and one to add them up."""

from fractions import Fraction
from math import prod

from chaseace.answers.splitting import with_article
from chaseace.course.exercises import Checked, Mistake, Probability
from chaseace.games import Card
from chaseace.room.activities.card_table import THE_PLAN
from chaseace.room.setting import Setting
from chaseace.room.state import Message
from chaseace.views import fraction_and_percent, percent, render


class CellSteps:
    """`cases` is from the "cases" job in solving.py."""

    def __init__(self, setting: Setting, seat: int, card: Card, cases: list[Message]) -> None:
        self.seat, self.card, self.key = seat, card, f"{seat} {card}"
        self.name = f"Seat {seat}, dealt {with_article(setting.rules.card_name(card))}"
        self.heading = render("room/cell.html", cell=self, setting=setting, plan=THE_PLAN)
        self._cases = cases
        self._chances = [Fraction(case["both"]) for case in cases]
        self.total = sum(self._chances, Fraction())
        self.steps: list[Checked] = [self._case_step(row, case) for row, case in enumerate(cases)]
        if len(cases) > 1:
            self.steps.append(self._adding_step())

    def __str__(self) -> str:
        """The finished sum, for the projector."""
        parts = [percent(chance, 1) for chance in self._chances if chance]
        added = f"{' + '.join(parts)} ≈ " if parts[1:] else ""
        return f"{self.name}: {added}{percent(self.total, 1)}"

    def working(self, step: Checked | None) -> str:
        """The cases, with the chances of those before `step`. With no step, all are done."""
        now = self.steps.index(step) if step else len(self._cases) + 1
        chances = [*map(fraction_and_percent, [*self._chances, self.total])][:now]
        return render("room/cell_working.html", cases=self._cases, chances=chances, now=now)

    def ending(self, right: bool) -> str:
        return render("room/cell_ending.html", right=right, total=fraction_and_percent(self.total))

    def _case_step(self, row: int, case: Message) -> Probability:
        return Probability(
            f"{self.key} {row}",
            f"**Case {row + 1}:** {case['name']}.\n\n"
            "What is the chance that this happens **and** you lose?",
            answer=self._chances[row],
            hints=case["hints"],
            mistakes=_distinct(self._chances[row], _case_mistakes(case)),
        )

    def _adding_step(self) -> Probability:
        mean = self.total / len(self._chances)
        mistakes = [
            Mistake("Multiplied the cases", prod(self._chances), "Only one of them can happen."),
            Mistake("Averaged the cases", mean, "Each row already allows for how likely it is."),
            Mistake("The chance of surviving", 1 - self.total, "The question is about losing."),
        ]
        return Probability(
            f"{self.key} total",
            "**Last step.** Put your cases together. What is the chance that you lose?",
            answer=self.total,
            hints=[
                "No two cases can both happen, and there is no other way to lose.",
                f"Add them: {' + '.join(map(str, self._chances))}.",
            ],
            mistakes=_distinct(self.total, mistakes),
        )


def _case_mistakes(case: Message) -> list[Mistake]:
    chance, both = Fraction(case["chance"]), Fraction(case["both"])
    put_back = prod(Fraction(left, max(case["out_of"])) for left in case["out_of"])
    return [
        Mistake(
            "Stopped at the case",
            chance,
            "That is the chance that the case happens, but you don't always lose when it does.",
        ),
        Mistake(
            "Left out the case",
            both / chance,
            "That is your chance of losing within the case. Multiply by the chance of the case.",
        ),
        Mistake("The chance of surviving", chance - both, "In those deals, you don't lose."),
        Mistake(
            "Only one order", both / case["orders"], "Any of those seats could have that card."
        ),
        Mistake(
            "The deck didn't shrink",
            both * put_back,
            "Each card that you have counted leaves one fewer for the next.",
            subtle=True,
        ),
    ]


def _distinct(answer: Fraction, mistakes: list[Mistake]) -> list[Mistake]:
    """A value names a mistake only if nothing else leads to it. A bare 0 or 1 may be a guess."""
    values = [answer, 0, 1, *(mistake.value for mistake in mistakes)]
    return [mistake for mistake in mistakes if values.count(mistake.value) == 1]
