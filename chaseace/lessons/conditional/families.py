"""More questions like lesson 7's: conditional probability, and which way round it goes."""

from typing import Any

from sympy import Rational

from chaseace.course.exercises import Mistake, table
from chaseace.course.practice import Checked, chance, count, family
from chaseace.course.practice.routes import after_a_clue, all_from, turned_round
from chaseace.course.practice.wording import a_card, deck, hundredths, over, rank, spelt, times
from chaseace.views import listed

TWO_PLAYERS = (
    "Two players get one card each, and nobody swaps. The lower card loses, and in a tie both lose."
)
SURVEYS = [
    ("Cycles", "Doesn’t cycle", "Late", "On time", "cycles to school", "was late"),
    ("Has a dog", "No dog", "Runs", "Doesn’t run", "has a dog", "runs"),
    ("Sings", "Doesn’t sing", "Acts", "Doesn’t act", "sings", "acts"),
]


def losing_deals(ranks: int, suits: int) -> list[int]:
    """For each card that you might hold, from the Ace up, the two-player deals that you lose."""
    return [suits * (suits * (ranks + 1 - card) - 1) for card in range(1, ranks + 1)]


def about_sam(card: int, players: int, rounded: bool) -> tuple[str, Any, Any]:
    """A question's opening, and its percentages: how often a card loses, and how often any does."""
    loses = [100 * all_from(55 - 4 * held, 51, players - 1) for held in range(1, 14)]
    given, overall = loses[card - 1], sum(loses) / 13
    if rounded:
        given, overall = round(float(given)), round(float(overall))
    opening = (
        f"{spelt(players).capitalize()} players use a full deck, with no swaps. Take it that Sam "
        f"loses {overall}% of all hands, and {given}% of the hands in which Sam is dealt "
        f"{a_card(card)}."
    )
    return opening, given, overall


def dividing_mistakes(both: int, with_fact: int, size: int, fact: str, clue: str) -> list[Mistake]:
    """For the chance of `fact` given `clue`, from counts of the deals of `size` cards."""
    why = f"That is the chance that {clue} *and* {fact}. Keep only the deals in which {clue}."
    return [
        Mistake("Divided by every deal", Rational(both, size * (size - 1)), why),
        turned_round(Rational(both, with_fact), fact, clue),
    ]


@family(1, "Counting one cell of the table", ranks=range(3, 8), suits=range(2, 5))
def no_ace_and_lose(ranks: int, suits: int) -> Checked:
    size = ranks * suits
    with_ace, *others = losing_deals(ranks, suits)
    return count(
        f"{deck(ranks, suits)} {TWO_PLAYERS} In how many of the {size * (size - 1)} deals do you "
        "hold no Ace and still lose?",
        sum(others),
        hints=[
            "Take your card a rank at a time, starting with the 2s.",
            f"There are {spelt(suits)} 2s that you could hold, and each loses to "
            f"{others[0] // suits} of the other cards.",
        ],
        solution=f"For each rank from 2 to {ranks}, count the other cards that match or beat it. "
        f"That gives {listed(d // suits for d in others)}. You can hold each rank in "
        f"{spelt(suits)} ways: "
        rf"${suits} \times ({' + '.join(str(d // suits) for d in others)})$.",
        mistakes=[
            (
                "Forgot ties",
                sum(others) - (size - suits) * (suits - 1),
                "You also lose when the two cards match.",
            ),
            (
                "Counted every loss",
                with_ace + sum(others),
                "Leave out the deals in which you hold an Ace.",
            ),
            (
                "Counted the whole row",
                (size - suits) * (size - 1),
                "That is every deal in which you hold no Ace, lost or not.",
            ),
        ],
    )


@family(2, "Losing, given your card", ranks=range(3, 8), suits=range(2, 5))
def lose_given_no_ace(ranks: int, suits: int) -> Checked:
    size = ranks * suits
    with_ace, *others = losing_deals(ranks, suits)
    both, no_ace = sum(others), (size - suits) * (size - 1)
    return chance(
        f"{deck(ranks, suits)} {TWO_PLAYERS} You lose {with_ace + both} of the {size * (size - 1)} "
        f"deals, and in {both} of those you hold no Ace. What is the chance that you lose, given "
        "that you hold no Ace?",
        Rational(both, no_ace),
        hints=[
            "“Given that you hold no Ace” throws away every deal in which you hold one.",
            f"You could hold any of {size - suits} cards, and each goes with {size - 1} for the "
            "other player.",
        ],
        solution=f"You hold no Ace in ${times(size - suits, size - 1)} = {no_ace}$ deals, and lose "
        f"{both} of them: ${over(both, no_ace)}$.",
        mistakes=dividing_mistakes(both, with_ace + both, size, "you lose", "you hold no Ace"),
    )


@family(3, "Your card, given that you lose", ranks=range(4, 8), suits=range(2, 5), card=[1, 2, 3])
def card_given_lose(ranks: int, suits: int, card: int) -> Checked:
    size, by_card = ranks * suits, losing_deals(ranks, suits)
    both, losses = by_card[card - 1], sum(by_card)
    return chance(
        f"{deck(ranks, suits)} {TWO_PLAYERS} You lose {losses} of the {size * (size - 1)} deals. "
        f"What is the chance that you hold {a_card(card)}, given that you lose?",
        Rational(both, losses),
        hints=[
            f"Look only at the {losses} deals that you lose. In how many do you hold "
            f"{a_card(card)}?",
            f"There are {spelt(suits)} {rank(card)}s, and each loses to {both // suits} of the "
            "other cards.",
        ],
        solution=f"You hold {a_card(card)} and lose in ${times(suits, both // suits)} = {both}$ "
        f"deals. Out of the deals that you lose, that is ${over(both, losses)}$.",
        mistakes=dividing_mistakes(
            both, suits * (size - 1), size, f"you hold {a_card(card)}", "you lose"
        ),
    )


@family(4, "The chance of both", card=range(2, 8), players=range(3, 7))
def card_and_lose(card: int, players: int, rounded: bool = True) -> Checked:
    opening, given, overall = about_sam(card, players, rounded)
    return chance(
        f"{opening} What is the chance that Sam is dealt {a_card(card)} and loses?",
        Rational(given, 1300),
        hints=[
            f"First Sam must be dealt {a_card(card)}. What is the chance of that?",
            f"Multiply by the chance of losing *given* {a_card(card)}.",
        ],
        solution=f"One hand in 13 gives Sam {a_card(card)}, and {given}% of those are lost: "
        f"${times(over(1, 13), hundredths(given))}$.",
        mistakes=[
            (
                "Treated them as independent",
                Rational(overall, 1300),
                "Sam’s card changes the chance of losing.",
            ),
            (
                "Counted one suit",
                Rational(given, 5200),
                f"There are four {rank(card)}s in the deck.",
            ),
            (
                "Took the card for granted",
                Rational(given, 100),
                f"That is the chance once Sam has {a_card(card)}.",
            ),
        ],
    )


@family(5, "Turning a condition round", card=range(1, 7), players=range(3, 8))
def what_did_the_loser_hold(card: int, players: int, rounded: bool = True) -> Checked:
    opening, given, overall = about_sam(card, players, rounded)
    fact = f"Sam held {a_card(card)}"
    return chance(
        f"{opening} What is the chance that {fact}, given that Sam lost?",
        Rational(given, 1300) / Rational(overall, 100),
        hints=[
            f"First find the chance that Sam is dealt {a_card(card)} *and* loses.",
            "Then divide by the chance of what you know: that Sam lost.",
        ],
        solution=f"Divide the chance of {a_card(card)} and a loss by the chance of a loss: "
        rf"$$\left({times(over(1, 13), hundredths(given))}\right) \div {hundredths(overall)}$$",
        mistakes=[
            *after_a_clue(Rational(1, 13), Rational(given, 100), fact, "Sam lost"),
            (
                "Ignored the news",
                Rational(1, 13),
                "That was the chance before you heard that Sam lost.",
            ),
        ],
    )


@family(
    6,
    "Reading a two-way table",
    follows=["lose-given", "given-lose", "screening"],
    cards=False,
    story=SURVEYS,
    both=range(4, 20),
    first=range(10, 40),
    second=range(5, 30),
    neither=range(30, 70),
    turned=[False, True],
)
def two_way_table(
    story: tuple[str, ...], both: int, first: int, second: int, neither: int, turned: bool
) -> Checked:
    row, other_row, column, other_column, in_row, in_column = story
    counts = table(["", column, other_column], [row, both, first], [other_row, second, neither])
    known, asked = (in_column, in_row) if turned else (in_row, in_column)
    rest, wrong_rest = (second, first) if turned else (first, second)
    line = f"the column “{column}”" if turned else f"the row “{row}”"
    return chance(
        f"The table shows a survey of students. One is picked at random. Given that this student "
        f"{known}, what is the chance that the student {asked}?{counts}",
        Rational(both, both + rest),
        hints=[
            f"You know that the student {known}, so look only at {line}.",
            "Divide one number there by the total of both.",
        ],
        solution=f"In {line} there are ${both} + {rest} = {both + rest}$ students, and {both} of "
        f"them are the ones asked about: ${over(both, both + rest)}$.",
        mistakes=[
            turned_round(
                Rational(both, both + wrong_rest), f"the student {asked}", f"a student {known}"
            ),
            (
                "Divided by everyone",
                Rational(both, both + first + second + neither),
                f"Count only the students in {line}.",
            ),
            ("Divided by the others", Rational(both, rest), f"Divide by the whole of {line}."),
        ],
    )


@family(
    7,
    "A positive test",
    follows=["both", "ace", "two"],
    cards=False,
    ill=range(1, 7),
    caught=[80, 85, 90, 95],
    positive=range(7, 16),
)
def positive_test(ill: int, caught: int, positive: int) -> Checked:
    both = Rational(ill * caught, 10_000)
    return chance(
        f"A clinic tests everyone for an allergy that {ill}% of people have. The test is positive "
        f"for {caught}% of those who have it, and for {positive}% of all the people tested. Given "
        "that Noor’s test is positive, what is the chance that she has the allergy?",
        both / Rational(positive, 100),
        hints=[
            "Imagine 10,000 people. How many have the allergy *and* test positive?",
            "How many of the 10,000 test positive in all? Noor is one of those.",
        ],
        solution=f"Of 10,000 people, {100 * ill} have the allergy, and {ill * caught} of them test "
        f"positive. In all, {int(100 * positive):,} test positive. So it is "
        f"${over(ill * caught, 100 * positive)}$.",
        mistakes=[
            (
                "Turned it round",
                Rational(caught, 100),
                "That is the chance of a positive test, for someone who has it.",
            ),
            (
                "Stopped at “and”",
                both,
                "That is out of everyone. You want it out of those who test positive.",
            ),
            ("Ignored the news", Rational(ill, 100), "That was the chance before the test."),
        ],
    )
