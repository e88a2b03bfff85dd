"""More questions like lesson 12's: a table of results, and the mix that can't be out-guessed."""

from typing import Any

from sympy import Rational, Symbol

from chaseace.course.practice import Checked, chance, family, formula, quantity, require
from chaseace.course.practice.wording import a_card, over, rank, table, times

p = Symbol("p")
CHANCES = [Rational(tenths, 10) for tenths in range(1, 10)]

LE_HER = (
    "In Le Her, with a full deck, the higher card wins and the dealer wins a tie. A dealer who "
    "draws a King must keep the old card."
)
# Goals in 100 penalties: where the shot goes, then where the keeper dives.
GOALS: dict[str, Any] = {
    "left_left": range(40, 66, 5),
    "left_right": range(80, 96, 5),
    "right_left": range(75, 96, 5),
    "right_right": range(30, 71, 5),
}


def penalties(left_left: int, left_right: int, right_left: int, right_right: int) -> str:
    return (
        "The table gives the goals that you expect from 100 penalties."
        + table(
            ["", "Keeper dives left", "Keeper dives right"],
            ["You shoot left", left_left, left_right],
            ["You shoot right", right_left, right_right],
        )
        + "\n\n"
    )


def balancing(first: int, second: int, other_first: int, other_second: int) -> Rational:
    """The weight on the first of each pair that gives the two pairs the same average."""
    return Rational(other_second - second, first - second - other_first + other_second)


@family(1, "When the dealer draws", card=range(3, 12), held=range(2, 11))
def dealer_draws(card: int, held: int) -> Checked:
    require(held != card)
    lower = 4 * (card - 1) - (held < card)
    kings = 4 if held < card else 0
    miscounted = lower if kings else lower + 4
    wins = Rational(lower + kings, 50)
    return chance(
        f"{LE_HER} You keep {a_card(card)}. The dealer holds {a_card(held)}, and draws from the "
        "deck. What is the chance that you win?",
        wins,
        hints=[
            "Two cards have gone, so the dealer draws one of 50.",
            f"Count the cards below {a_card(card)}. Then ask who wins if the dealer draws a King.",
        ],
        solution=f"Of the 50 cards left, {lower} are below your {rank(card)}. A King leaves the "
        f"dealer with the {rank(held)}, so the four Kings {'win' if kings else 'lose'} for you: "
        f"${over(lower + kings, 50)}$.",
        mistakes=[
            ("Counted a tie as a win", Rational(lower + kings + 3, 50), "The dealer wins a tie."),
            (
                "Forgot the Kings" if kings else "Counted a King as a win",
                Rational(miscounted, 50),
                f"After drawing a King, the dealer still holds the {rank(held)}.",
            ),
            (
                "Took out only one card",
                Rational(lower + kings, 51),
                "The dealer’s old card has left the deck too.",
            ),
            ("Found the opposite", 1 - wins, "That is the dealer’s chance of winning."),
        ],
    )


@family(2, "Every card that the dealer might hold", card=range(4, 12), more=[0, 1])
def keeping(card: int, more: int) -> Checked:
    lower, level = 4 * (card - 1), 3 + 4 * more
    cases = f"{a_card(card)} or {a_card(card + 1)}" if more else f"another {rank(card)}"
    return chance(
        f"{LE_HER} You keep {a_card(card)}, against a dealer who draws on {a_card(card + more)} or "
        "lower and keeps anything higher. What is the chance that you win?",
        Rational(lower * (lower + 3) + level * lower, 51 * 50),
        hints=[
            "You can win only if the dealer draws. Split that in two: the dealer holds a lower "
            f"card, or {cases}.",
            "In the first case, one low card has left the deck, but a King wins for you as well.",
        ],
        solution=f"If the dealer holds one of the {lower} lower cards, you win on the other "
        f"{lower - 1} or a King. If the dealer holds {cases}, you win only on the {lower} lower "
        f"cards: $${times(over(lower, 51), over(lower + 3, 50))} + "
        f"{times(over(level, 51), over(lower, 50))}$$",
        mistakes=[
            (
                "Forgot the Kings",
                Rational(lower * (lower - 1) + level * lower, 2550),
                "A dealer with a low card who draws a King is stuck with the low card.",
            ),
            (
                "Put the dealer's card back",
                Rational(lower * (lower + 4) + level * lower, 2550),
                "The dealer can’t draw the low card just given up.",
            ),
            (
                "Left out a case",
                Rational(lower * (lower + 3), 2550),
                f"You can also win when the dealer holds {cases}.",
            ),
        ],
    )


@family(
    3,
    "Filling a square of the table",
    follows=["table"],
    others=range(240, 300, 5),
    games=range(40, 52),
    wins=range(12, 36),
)
def one_square(others: int, games: int, wins: int) -> Checked:
    with_sevens = Rational(games * wins, 85)
    return quantity(
        f"In a long run of Le Her you expect {others} wins with cards that are not 7s, and "
        f"{games} games with a 7. Suppose that the way you play a 7 wins with chance "
        f"${over(wins, 85)}$. How many wins do you expect in all?",
        others + with_sevens,
        hints=[
            f"How many of the {games} games with a 7 do you expect to win?",
            "Add the wins with the other cards.",
        ],
        solution=f"Add the wins with a 7 to the rest: ${others} + {times(games, over(wins, 85))}$.",
        mistakes=[
            ("Counted only the 7s", with_sevens, "Add the wins with the other cards."),
            ("Won with every 7", others + games, "Only some of the games with a 7 are wins."),
            (
                "Weighted everything",
                Rational((others + games) * wins, 85),
                "That chance applies only to the games with a 7.",
            ),
        ],
    )


@family(
    4,
    "A mix against a fixed rule",
    follows=["against-keeper"],
    cards=False,
    dives=["left", "right"],
    **GOALS,
)
def against_a_habit(
    dives: str, left_left: int, left_right: int, right_left: int, right_right: int
) -> Checked:
    columns = [(left_left, right_left), (left_right, right_right)]
    (left, right), (other_left, other_right) = columns if dives == "left" else columns[::-1]
    return formula(
        f"{penalties(left_left, left_right, right_left, right_right)}You shoot left with chance "
        f"$p$, and the keeper always dives {dives}. Write a formula for your expected goals from "
        "100 penalties.",
        left * p + right * (1 - p),
        symbols={"p": CHANCES},
        hints=[
            f"Only the column “Keeper dives {dives}” matters.",
            "Weight its two numbers by $p$ and $1 - p$, and add.",
        ],
        solution=f"You shoot left with chance $p$ and right with chance $1 - p$: ${left}p + "
        f"{right}(1 - p)$.",
        mistakes=[
            (
                "Swapped the two choices",
                right * p + left * (1 - p),
                "It is the shot to the left that has chance $p$.",
            ),
            (
                "Used the other column",
                other_left * p + other_right * (1 - p),
                f"This keeper dives {dives}.",
            ),
            ("Left out a choice", left * p, "Your shots to the right score too."),
        ],
    )


@family(5, "Your best mix", follows=["your-mix"], cards=False, **GOALS)
def your_mix(left_left: int, left_right: int, right_left: int, right_right: int) -> Checked:
    mix = balancing(left_left, right_left, left_right, right_right)
    return chance(
        f"{penalties(left_left, left_right, right_left, right_right)}You shoot left with chance "
        "$p$. Which $p$ gives you the same goals whichever way the keeper dives?",
        mix,
        hints=[
            f"If the keeper dives left, you expect ${left_left}p + {right_left}(1 - p)$. Do the "
            "same for the other column.",
            "Set the two equal, and solve for $p$.",
        ],
        solution=f"Make the columns equal: $${left_left}p + {right_left}(1 - p) = {left_right}p + "
        f"{right_right}(1 - p)$$ That gives ${right_left - right_right}(1 - p) = "
        f"{left_right - left_left}p$.",
        mistakes=[
            (
                "Tossed a fair coin",
                Rational(1, 2),
                "Try it against each dive: the keeper would have a better side.",
            ),
            ("Swapped the two choices", 1 - mix, "That is your chance of shooting right."),
            (
                "Found the other player’s mix",
                balancing(left_left, left_right, right_left, right_right),
                "That is how often the keeper should dive left. Make the two *dives* equal.",
            ),
        ],
    )


@family(
    6,
    "The other player’s best mix",
    follows=["dealer-mix"],
    change_change=range(40, 48),
    change_keep=range(52, 60),
    keep_change=range(50, 60),
    keep_keep=range(40, 49),
)
def their_mix(change_change: int, change_keep: int, keep_change: int, keep_keep: int) -> Checked:
    mix = balancing(change_change, change_keep, keep_change, keep_keep)
    wins = table(
        ["", "Dealer changes", "Dealer keeps"],
        ["You change", change_change, change_keep],
        ["You keep", keep_change, keep_keep],
    )
    return chance(
        f"The table gives your wins in 100 hands of a made-up card game.{wins}\n\nThe dealer "
        "changes with chance $q$. Which $q$ gives you the same wins whether you change or keep?",
        mix,
        hints=[
            f"If you change, you expect ${change_change}q + {change_keep}(1 - q)$. Do the same for "
            "the other row.",
            "Set the two equal, and solve for $q$.",
        ],
        solution=f"Make the rows equal: $${change_change}q + {change_keep}(1 - q) = {keep_change}q "
        f"+ {keep_keep}(1 - q)$$ That gives ${change_keep - keep_keep}(1 - q) = "
        f"{keep_change - change_change}q$.",
        mistakes=[
            (
                "Tossed a fair coin",
                Rational(1, 2),
                "Try it in both rows: you would have a better choice.",
            ),
            ("Swapped the two choices", 1 - mix, "That is the dealer’s chance of keeping."),
            (
                "Found the other player’s mix",
                balancing(change_change, keep_change, change_keep, keep_keep),
                "You made the columns equal. The dealer’s mix must make the rows equal.",
            ),
        ],
    )


@family(7, "The value of a game", cards=False, **GOALS)
def value(
    left_left: int, left_right: int, right_left: int, right_right: int, rival: str = "keeper"
) -> Checked:
    squares = (left_left, left_right, right_left, right_right)
    mix = balancing(left_left, right_left, left_right, right_right)
    left, right = over(mix.p, mix.q), over(mix.q - mix.p, mix.q)
    return quantity(
        f"{penalties(*squares)}You mix your shots so that it doesn’t matter which way the keeper "
        "dives. How many goals do you expect from 100 penalties?",
        left_left * mix + right_left * (1 - mix),
        hints=[
            "First find the chance $p$ of shooting left that makes the two columns equal.",
            "Then put that $p$ into either column.",
        ],
        solution=f"Solving ${left_left}p + {right_left}(1 - p) = {left_right}p + {right_right}(1 - "
        f"p)$ gives $p = {left}$. Put that into the first column: $${times(left_left, left)} + "
        f"{times(right_left, right)}$$",
        mistakes=[
            (
                "Averaged the four squares",
                Rational(sum(squares), 4),
                "The squares are not equally likely. Weight them with your mix.",
            ),
            (
                "Took the best square",
                max(squares),
                f"The {rival} won’t let you have that every time.",
            ),
            (
                "Took a fixed rule's worst case",
                max(left_left, right_right),
                f"That is what you get if the {rival} can predict you. A mix does better.",
            ),
        ],
    )
