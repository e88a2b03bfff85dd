"""The functions that the student writes: five that make a simulation, and two that query one."""

from chaseace.course.exercises.code_step import CodeStep
from chaseace.lessons.own_simulation import program_checks, table_checks

_DEAL = """import random

deck = list(range(1, 14)) * 4


def deal(size):
    return random.sample(deck, k=size)"""

_SWAP = """def swap(cards, place):
    mine = cards[place]
    cards[place] = cards[place + 1]
    cards[place + 1] = mine
    return cards"""

_TURNS = """def take_turns(cards):
    for place in [0, 1, 2]:
        wants_change = cards[place] <= 6
        if wants_change:
            cards = swap(cards, place)
    return cards[:3]"""

_LOSERS = """def losers(final):
    lowest = min(final)
    seats = []
    for seat in [1, 2, 3]:
        card = final[seat - 1]
        loses = card == lowest
        if loses:
            seats.append(seat)
    return seats"""

_SHARE = """def share_lost(seat, hands):
    lost = 0
    for _ in range(hands):
        cards = deal(4)
        final = take_turns(cards)
        if seat in losers(final):
            lost = lost + 1
    return lost / hands"""

_FILTER = """def lost_when_low(rows, seat):
    mine = rows[rows["seat"] == seat]
    low = mine[mine["card"] <= 6]
    return low["lost"].mean()"""

_GROUP = """def lost_by_card(rows, seat):
    mine = rows[rows["seat"] == seat]
    return mine.groupby("card")["lost"].mean()"""


def _listing(*functions: str) -> str:
    return "```python\n" + "\n\n\n".join(functions) + "\n```"


DEAL = CodeStep(
    "deal",
    "Finish `deal(size)`, so that it returns `size` cards from a freshly shuffled deck.",
    test=program_checks.check_deal,
    hints=[
        "A real dealer doesn't put a card back before dealing the next. Which tool does the same?",
        "Copy that tool from the table. Put `deck` in place of `things`, and `size` in place of 3.",
    ],
    solution=_listing(_DEAL),
)
SWAP = CodeStep(
    "swap",
    "Finish `swap(cards, place)`, so that the card at `place` changes over with the next one.",
    test=program_checks.check_swap,
    hints=[
        "My place gets my neighbour's card, which is `cards[place + 1]`.",
        "By the next line, `cards[place]` has been written over. Which name still holds my card?",
    ],
    solution=_listing(_SWAP),
    shows=["copy"],
)
TURNS = CodeStep(
    "turns",
    "Finish `take_turns(cards)`. Each player in turn changes if they hold a 6 or lower.",
    test=program_checks.check_turns,
    hints=[
        "The player whose turn it is holds `cards[place]`.",
        "Compare that card with 6. `<` means “less than”, and `<=` means “less than or equal to”.",
    ],
    solution="With `swap` from the step before:\n\n" + _listing(_SWAP, _TURNS),
    shows=["copy"],
)
LOSERS = CodeStep(
    "losers",
    "Finish `losers(final)`, so that it returns every seat that holds the lowest card.",
    test=program_checks.check_losers,
    hints=[
        "`min` needs the list of final cards in its brackets.",
        "A player loses if `card` equals `lowest`. To ask “is it equal?”, use two signs: `==`.",
    ],
    solution=_listing(_LOSERS),
)
REPEAT = CodeStep(
    "repeat",
    "Finish `share_lost(seat, hands)`. It plays that many hands, and returns the share of them "
    "that `seat` lost.",
    test=program_checks.check_share,
    hints=[
        "A hand needs four cards from `deal`. Give those to `take_turns` for the final cards.",
        "After a loss, `lost` is one more than it was. At the end, divide with `/`.",
    ],
    solution="Here is the whole program.\n\n" + _listing(_DEAL, _SWAP, _TURNS, _LOSERS, _SHARE),
    shows=["copy"],
)
FILTER = CodeStep(
    "filter",
    "Finish `lost_when_low(rows, seat)`. Of the hands in which `seat` was dealt a 6 or lower, "
    "what share did it lose?",
    test=table_checks.check_filter,
    hints=[
        "Copy the pattern of the line above, with `mine` in place of `rows` both times.",
        'Your test is `mine["card"] <= 6`. Then take the mean of the `"lost"` column of `low`.',
    ],
    solution=_listing(_FILTER),
)
GROUP = CodeStep(
    "group",
    "Finish `lost_by_card(rows, seat)`. For each card that `seat` was dealt, it gives the share "
    "of those hands that were lost.",
    test=table_checks.check_groups,
    hints=[
        "The first gap is the column that makes the piles. The second is the one to average.",
        'A column\'s name goes in quotes. The card that was dealt is in `"card"`.',
    ],
    solution=_listing(_GROUP),
)
