"""More questions like lesson 9's: updating on a clue, Bayes' rule, and counting cards."""

from sympy import Rational

from chaseace.course.practice import Checked, chance, family, require
from chaseace.course.practice.routes import after_a_clue, left_in_deck, plain_average
from chaseace.course.practice.wording import a_card, hundredths, over, rank, spelt, times

# What is true, the clue when it is true, the clue when it is not, and the two events in a question.
CLUES = [
    (
        "In one town it rains on {}% of days.",
        "The forecast says rain on {}% of the wet days, and on {}% of the dry ones.",
        "the forecast says rain",
        "it rains",
    ),
    (
        "Of the emails that reach an office, {}% are spam.",
        "A filter flags {}% of the spam, and {}% of the other emails.",
        "an email is flagged",
        "it is spam",
    ),
    (
        "At a factory, {}% of the phones are faulty.",
        "A test rejects {}% of the faulty phones, and {}% of the good ones.",
        "a phone is rejected",
        "it is faulty",
    ),
]


def jo(card: int, limit: int, if_low: int, if_high: int) -> str:
    return (
        f"You hold {a_card(card)} from a full deck. Call Ace to {limit} low, and the rest high. Jo "
        f"Changes {if_low}% of low cards and {if_high}% of high ones."
    )


def past_hands(players: int, limit: int, yours: int, theirs: int) -> str:
    return (
        f"Call Ace to {limit} low, and the rest high. {spelt(players).capitalize()} players have "
        f"played three hands from a full deck, and nobody drew a card. Of your three cards, "
        f"{['none was', 'one was'][yours]} high. Of the other {3 * players - 3}, {theirs} were "
        "high."
    )


@family(1, "What a call rules out", card=range(7, 13), limit=range(3, 9), asked=range(9, 14))
def after_a_stand(card: int, limit: int, asked: int) -> Checked:
    require(card > limit)
    high, copies = 4 * (13 - limit) - 1, 3 if asked == card else 4
    return chance(
        f"You hold {a_card(card)} from a full deck. Seat 1, who Changes Ace to {limit} and nothing "
        f"else, Stands. What is the chance that seat 1 holds {a_card(asked)}?",
        Rational(copies, high),
        hints=[
            f"The call rules out every card from Ace to {limit}.",
            f"How many cards from {limit + 1} to King are left, apart from yours?",
        ],
        solution=f"Seat 1 holds one of the ${times(13 - limit, 4)} - 1 = {high}$ other cards above "
        f"{limit}, and {spelt(copies)} of those are {rank(asked)}s: ${over(copies, high)}$.",
        mistakes=[
            ("Ignored the call", Rational(copies, 51), "That was the chance before seat 1 spoke."),
            left_in_deck(Rational(4, high + 1), "Seat 1", rank(card)),
            ("Turned it round", 1, f"That is the chance of a Stand, given {a_card(asked)}."),
        ],
    )


@family(
    2,
    "The chance of a call",
    card=range(9, 14),
    limit=range(3, 9),
    if_low=range(70, 96, 5),
    if_high=range(10, 41, 5),
)
def chance_of_a_call(card: int, limit: int, if_low: int, if_high: int) -> Checked:
    low, high = 4 * limit, 51 - 4 * limit
    return chance(
        f"{jo(card, limit, if_low, if_high)} Before Jo speaks, what is the chance that the call "
        "will be Change?",
        Rational(low * if_low + high * if_high, 5100),
        hints=[
            f"Of the 51 cards that you can’t see, {low} are low.",
            "There are two paths to a Change. Multiply along each, and add.",
        ],
        solution="Add the path through a low card to the path through a high one: "
        f"$${times(over(low, 51), hundredths(if_low))} + "
        f"{times(over(high, 51), hundredths(if_high))}$$",
        mistakes=[
            (
                "Forgot the high cards",
                Rational(low * if_low, 5100),
                "Jo sometimes Changes a high card too.",
            ),
            (
                "Took a plain average",
                Rational(if_low + if_high, 200),
                "Low and high cards are not equally likely.",
            ),
            (
                "Left out a prior",
                Rational(low * if_low + 51 * if_high, 5100),
                f"The {if_high}% applies only when Jo’s card is high.",
            ),
        ],
    )


@family(
    3,
    "Bayes’ rule at the table",
    card=range(9, 14),
    limit=range(3, 9),
    if_low=range(70, 96, 5),
    if_high=range(10, 41, 5),
)
def low_given_a_change(card: int, limit: int, if_low: int, if_high: int) -> Checked:
    low, high = 4 * limit, 51 - 4 * limit
    path = times(over(low, 51), hundredths(if_low))
    other = times(over(high, 51), hundredths(if_high))
    return chance(
        f"{jo(card, limit, if_low, if_high)} Jo calls Change. What is the chance that Jo’s card is "
        "low?",
        Rational(low * if_low, low * if_low + high * if_high),
        hints=[
            f"Of the 51 cards that you can’t see, {low} are low. Find the chance of each path to a "
            "Change.",
            "Divide the path through a low card by the two paths together.",
        ],
        solution="Divide the chance of a low card and a Change by the chance of a Change: "
        f"$${over(path, f'{path} + {other}')}$$",
        mistakes=[
            *after_a_clue(
                Rational(low, 51), Rational(if_low, 100), "the card is low", "Jo Changes"
            ),
            ("Ignored the call", Rational(low, 51), "That was the chance before Jo spoke."),
            (
                "Ignored the prior",
                Rational(if_low, if_low + if_high),
                "Low and high cards were not equally likely to begin with.",
            ),
        ],
    )


@family(4, "Several clues at once", suits=range(3, 7), card=range(7, 13), kings=[1, 2])
def another_king(suits: int, card: int, kings: int) -> Checked:
    size, left = 13 * suits, suits - kings
    unseen = size - 2 - kings
    shown = "Seat 2 shows a King" if kings == 1 else "Seats 2 and 3 each show a King"
    return chance(
        f"A deck of {size} cards has {spelt(suits)} of each rank. You deal to six players, and "
        f"hold {a_card(card)}. Seat 1, who Changes only Ace to 6, calls Change. {shown}. What is "
        "the chance that seat 5 was dealt a King too?",
        Rational(left, unseen),
        hints=[
            "How many Kings are not yet accounted for?",
            "Count the places where they could be. Can one be in seat 1?",
        ],
        solution=f"Your card and seat 1’s are not Kings, and {spelt(kings)} of the Kings "
        f"{'is' if kings == 1 else 'are'} on show. That leaves {spelt(left)} among the other "
        f"{unseen} cards: ${over(left, unseen)}$.",
        mistakes=[
            (
                "Ignored the clues",
                Rational(suits, size - 1),
                "That was the chance when you had seen only your own card.",
            ),
            (
                "Ignored the call",
                Rational(left, unseen + 1),
                "The call tells you that seat 1’s card is not a King.",
            ),
            (
                "Counted the King on show",
                Rational(suits, unseen),
                "A King on show is no longer hidden.",
            ),
        ],
    )


@family(
    5, "After a shuffle", players=range(4, 8), limit=range(4, 10), yours=[0, 1], theirs=range(5, 15)
)
def shuffled(players: int, limit: int, yours: int, theirs: int) -> Checked:
    high = 4 * (13 - limit)
    require(theirs < 3 * players - 3 and 3 * players - yours - theirs < 4 * limit)
    return chance(
        f"{past_hands(players, limit, yours, theirs)} The whole deck is now shuffled. What is the "
        "chance that your next card is high?",
        Rational(high, 52),
        hints=[
            "Which cards are in the deck after the shuffle?",
            f"How many of the 52 are above {limit}?",
        ],
        solution="The shuffle puts every card back, so the past hands tell you nothing: "
        f"${over(high, 52)}$.",
        mistakes=[
            (
                "Counted through a shuffle",
                Rational(high - yours - theirs, 52 - 3 * players),
                "The cards that you saw are back in the deck.",
            ),
            (
                "Counted only your own cards",
                Rational(high - yours, 49),
                "Your old cards are back in the deck too.",
            ),
            ("Found the opposite", Rational(limit, 13), "That is the chance of a low card."),
        ],
    )


@family(
    6, "Counting cards", players=range(4, 8), limit=range(4, 10), yours=[0, 1], theirs=range(5, 15)
)
def counted(players: int, limit: int, yours: int, theirs: int) -> Checked:
    high, seen = 4 * (13 - limit), 3 * players
    left = high - yours - theirs
    require(theirs < seen - 3 and seen - yours - theirs < 4 * limit)
    return chance(
        f"{past_hands(players, limit, yours, theirs)} There is no shuffle: those {seen} cards are "
        "now at the bottom. What is the chance that your next card is high?",
        Rational(left, 52 - seen),
        hints=[
            f"Your next card is one of the {52 - seen} that nobody has seen.",
            f"The deck began with {high} high cards. How many have gone to the bottom?",
        ],
        solution=f"Of the {high} high cards, {yours + theirs} have gone. That leaves {left} among "
        f"the {52 - seen} not yet dealt: ${over(left, 52 - seen)}$.",
        mistakes=[
            (
                "Ignored the past",
                Rational(high, 52),
                "With no shuffle, the cards that you saw can’t come up next.",
            ),
            (
                "Counted only your own cards",
                Rational(high - yours, 49),
                "Everyone’s cards went to the bottom.",
            ),
            ("Kept 52 underneath", Rational(left, 52), f"Only {52 - seen} cards could be next."),
        ],
    )


@family(
    7,
    "The chance of a clue",
    follows=["call"],
    cards=False,
    story=CLUES,
    prior=range(5, 41, 5),
    hit=range(70, 96, 5),
    false=range(4, 21, 2),
)
def chance_of_a_clue(story: tuple[str, ...], prior: int, hit: int, false: int) -> Checked:
    base, clues, clue, _ = story
    return chance(
        f"{base.format(prior)} {clues.format(hit, false)} What is the chance that {clue}?",
        Rational(prior * hit + (100 - prior) * false, 10_000),
        hints=[
            f"Draw a tree. Its first two branches have chances {prior}% and {100 - prior}%.",
            "Two paths end in the clue. Multiply along each, and add.",
        ],
        solution="Add the true alarms to the false ones: "
        f"$${times(hundredths(prior), hundredths(hit))} + "
        f"{times(hundredths(100 - prior), hundredths(false))}$$",
        mistakes=[
            (
                "Forgot the false alarms",
                Rational(prior * hit, 10_000),
                f"There is a second path, through the other {100 - prior}%.",
            ),
            plain_average(Rational(hit, 100), Rational(false, 100)),
            (
                "Left out a prior",
                Rational(prior * hit + 100 * false, 10_000),
                f"The {false}% applies only to the other {100 - prior}%.",
            ),
        ],
    )


@family(
    8,
    "Bayes’ rule away from the table",
    follows=["bayes"],
    cards=False,
    story=CLUES,
    prior=range(5, 41, 5),
    hit=range(70, 96, 5),
    false=range(4, 21, 2),
)
def truth_given_a_clue(story: tuple[str, ...], prior: int, hit: int, false: int) -> Checked:
    base, clues, clue, truth = story
    true_alarms, false_alarms = prior * hit, (100 - prior) * false
    return chance(
        f"{base.format(prior)} {clues.format(hit, false)} Given that {clue}, what is the chance "
        f"that {truth}?",
        Rational(true_alarms, true_alarms + false_alarms),
        hints=[
            "Imagine 10,000 cases. How many give a true alarm, and how many a false one?",
            "Divide the true alarms by all of the alarms.",
        ],
        solution=f"In 10,000 cases, expect ${times(100 * prior, hundredths(hit))} = {true_alarms}$ "
        f"true alarms and ${times(100 * (100 - prior), hundredths(false))} = {false_alarms}$ false "
        f"ones: $${over(true_alarms, f'{true_alarms} + {false_alarms}')}$$",
        mistakes=[
            *after_a_clue(Rational(prior, 100), Rational(hit, 100), truth, clue),
            ("Ignored the clue", Rational(prior, 100), "That was the chance before the clue."),
            (
                "Ignored the prior",
                Rational(hit, hit + false),
                "The two cases were not equally likely to begin with.",
            ),
        ],
    )
