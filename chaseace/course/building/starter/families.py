"""Each function is a question with its numbers left open, for the lesson and for practice."""

from sympy import Rational

from chaseace.course.exercises import Checked, chance
from chaseace.course.practice import family
from chaseace.course.practice.wording import a_card, deck, falling


@family(1, "A pair", ranks=range(8, 14), suits=range(3, 7), card=range(2, 9))
def pair(ranks: int, suits: int, card: int) -> Checked:
    size = ranks * suits
    first, second = Rational(suits, size), Rational(suits - 1, size - 1)
    return chance(
        f"{deck(ranks, suits)} Two players each get one card. What is the chance that both get "
        f"{a_card(card)}?",
        first * second,
        hints=["Deal the cards one at a time.", "Multiply the chances of the two steps."],
        solution=f"The first card leaves one fewer in the deck: ${falling(suits, size, 2)}$.",
        mistakes=[
            ("Put the card back", first**2, "The first card has left the deck."),
            ("Added the chances", first + second, "A pair must be rarer than a single card."),
        ],
    )
