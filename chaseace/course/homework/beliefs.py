"""The pre-test and post-test: two matched questions on each belief that the course confronts.

Each function words both, and `n` is the student's number. Saved work holds the text of the option
chosen, so no option's wording may change.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from chaseace.course.exercises import Choice, Option
from chaseace.course.practice import Family
from chaseace.course.practice.seeds import shuffled
from chaseace.course.practice.wording import spelt


class Pair(NamedTuple):
    """The pre-test's story and the post-test's, and any ending that they share.

    The `options` are the right one, the one that the belief leads to, and another.
    """

    before: str
    after: str
    options: Sequence[str]
    why: str
    ending: str = ""
    options_after: Sequence[str] = ()  # These two are for a post-test that needs its own.
    why_after: str = ""


class Belief(NamedTuple):
    lesson: int
    before: Family
    after: Family


Wording = Callable[[int], Pair]

BELIEFS: dict[int, Belief] = {}


def belief(
    number: int, lesson: int, name: str, values: Sequence[int]
) -> Callable[[Wording], Wording]:
    """Add a belief to BELIEFS. Codes hold its `number`, and `n` is drawn from its `values`."""

    def add(wording: Wording) -> Wording:
        def make(later: bool, n: int, order: int) -> Choice:
            pair = wording(n)
            question = f"{pair.after if later else pair.before} {pair.ending}".strip()
            right, believed, other = (later and pair.options_after) or pair.options
            why = (later and pair.why_after) or pair.why
            options = [
                Option(right, why, right=True),
                Option(believed, why, mistake=name),
                Option(other, why),
            ]
            return Choice("", question, options=shuffled(options, number, order))

        choices = {"n": values, "order": range(1000)}
        forms = (Family(number, name, (), False, choices, partial(make, b)) for b in (False, True))
        BELIEFS[number] = Belief(lesson, *forms)
        return wording

    return add


@belief(1, 1, "There is always just one loser", range(4, 9))
def ties(n: int) -> Pair:
    friends = f"{spelt(n).capitalize()} friends"
    return Pair(
        before=f"{friends} each roll a fair die. Everyone with the lowest number washes up.",
        after=f"{friends} each spin a fair spinner numbered 1 to 5. Everyone with the highest "
        "number buys the chips.",
        ending="What is the chance that this happens to Mo, who is one of them?",
        options=[f"More than 1 in {n}", f"Exactly 1 in {n}", f"Less than 1 in {n}"],
        why=f"It would be 1 in {n} if it always fell on one person. A tie catches several at once.",
    )


@belief(2, 1, "All results are equally likely", range(2, 7))
def equally_likely(n: int) -> Pair:
    four_ways = "can land in four equally likely ways, and two of them give one of each."
    return Pair(
        before="Two fair counters are each red on one side and yellow on the other. You toss both "
        f"{600 * n:,} times. About how often will you get one red and one yellow?",
        after="Two fair spinners are each half blue and half white. You spin both "
        f"{600 * n:,} times. About how often will you get one blue and one white?",
        options=[f"{300 * n:,} times", f"{200 * n:,} times", f"{150 * n:,} times"],
        why=f"The counters {four_ways}",
        why_after=f"The spinners {four_ways}",
    )


@belief(3, 2, "What has gone changes nothing", range(3, 9))
def not_put_back(n: int) -> Pair:
    return Pair(
        before=f"A bag holds {n} mints and {n + 4} toffees. You take one without looking, find "
        "that it is a mint, and eat it. Is the second sweet as likely to be a mint as the first "
        "was?",
        after=f"A hat holds the names of {n} teachers and {n + 4} students. A teacher’s name is "
        "drawn and kept out. Is the second name as likely to be a teacher’s as the first was?",
        options=["No, it is less likely", "Yes, it is just as likely", "No, it is more likely"],
        why=f"The chance falls from {n} in {2 * n + 4} to {n - 1} in {2 * n + 3}.",
    )


@belief(4, 3, "A small sample is as good as a big one", range(10, 31, 5))
def sample_size(n: int) -> Pair:
    return Pair(
        before=f"Ali tosses a fair coin {n} times, and Bea tosses it {20 * n} times. Who is more "
        "likely to get at least 70% heads?",
        after=f"Half of a factory’s beads are green. Ali scoops out {n} at random, and Bea "
        f"{20 * n}. Who is more likely to find that at least 70% are green?",
        options=["Ali", "They are equally likely", "Bea"],
        why="The share in a small sample strays much further from a half than in a big one.",
    )


@belief(5, 3, "Twice the data halves the error", range(100, 601, 100))
def root_law(n: int) -> Pair:
    return Pair(
        before=f"You ask {n} voters, to estimate the share who will vote yes. About how many must "
        "you ask in all to halve your margin of error?",
        after=f"You test {n} bulbs to estimate the share that are faulty. About how many must "
        "you test in all to halve your margin of error?",
        options=[f"{4 * n:,}", f"{2 * n:,}", f"{8 * n:,}"],
        why="The error shrinks with the square root of the sample size, so it takes four times as "
        "many.",
    )


@belief(6, 4, "A condition can be turned round", range(70, 96, 5))
def turned_round(n: int) -> Pair:
    return Pair(
        before=f"At a school, {n}% of the band’s members can read music. A student there can read "
        "music. What is the chance that she is in the band?",
        after=f"At a vet’s, {n}% of the dogs with fleas scratch a lot. A dog there scratches a "
        "lot. What is the chance that it has fleas?",
        options=["There is not enough to tell", f"It is {n}%", f"It is {100 - n}%"],
        why=f"The {n}% is a share of a different group. Turning it round takes more information.",
    )


@belief(7, 5, "The result shows if a choice was good", range(65, 86, 5))
def outcome(n: int) -> Pair:
    return Pair(
        before=f"Kai knew that one box holds the prize {n}% of the time, and the other box the "
        "rest of the time. With nothing else to go on, he chose the first. The prize was in the "
        "other.",
        after=f"Kai knew that one route gets him to work on time on {n}% of days, and the other on "
        "40%. With nothing else to go on, he took the first, and was late. The other was clear "
        "that day.",
        ending="How good was his decision?",
        options=[
            "It was the better decision",
            "It was the worse decision",
            "The two decisions were equally good",
        ],
        why="A decision is judged by what was known at the time. A good one can still turn out "
        "badly.",
    )


@belief(8, 6, "The same rules give the same odds", range(3, 7))
def same_rules(n: int) -> Pair:
    take_turns = f"{spelt(n).capitalize()} players take turns"
    return Pair(
        before=f"{take_turns} to roll a fair die, round and round, and the first to get a six "
        "wins. Who is most likely to win?",
        after=f"{take_turns} to toss a fair coin, round and round, and the first to get heads "
        "wins. Who is most likely to win?",
        options=[
            "The player who goes first",
            "They all have the same chance",
            "The player who goes last",
        ],
        why="The rules are the same for all, but the others get a turn only if the first player "
        "fails.",
    )


@belief(9, 7, "After bad luck, good luck is due", range(4, 9))
def due(n: int) -> Pair:
    return Pair(
        before=f"A fair die has given an odd number {spelt(n)} times running. What is the chance "
        "of an even number next time?",
        after=f"A fair spinner is half black and half gold. It has landed on black {spelt(n)} "
        "times running. What is the chance of gold next time?",
        options=["Exactly a half", "More than a half", "Less than a half"],
        why="Nothing is used up and nothing remembers, so the past results make no difference.",
    )


@belief(10, 7, "How rare a thing is doesn’t matter", range(500, 2001, 500))
def base_rate(n: int) -> Pair:
    return Pair(
        before=f"One bag in {n:,} holds something banned. A sniffer dog is right about 95% of "
        "those bags, and about 95% of the others. It picks out a bag. How likely is it that the "
        "dog is right?",
        after=f"One banknote in {n:,} is forged. A scanner gives the right verdict on 95% of "
        "forged notes, and on 95% of real ones. It says that a note is forged. How likely is that "
        "to be true?",
        options=["Less than 10%", "About 95%", "About 50%"],
        why=f"In {n:,} checks there is about one true alarm, and there are about {n // 20} false "
        "ones.",
    )


@belief(11, 8, "Overlapping chances add", range(3, 7))
def adding(n: int) -> Pair:
    return Pair(
        before="Each arrow that you shoot has a 10% chance of hitting the gold, whatever the "
        f"others do. You shoot {spelt(n)} arrows. What is your chance of at least one gold?",
        after="Each cereal box has a 10% chance of holding a prize, whatever the others hold. You "
        f"buy {spelt(n)} boxes. What is your chance of at least one prize?",
        options=[f"Less than {10 * n}%", f"Exactly {10 * n}%", f"More than {10 * n}%"],
        why="Adding counts some results more than once: those with two or more successes.",
    )


@belief(12, 9, "There is always one best move", range(2, 6))
def one_best_move(n: int) -> Pair:
    return Pair(
        before="You hide a coin in your left hand or your right. If your opponent guesses which, "
        f"you score nothing. If not, left scores {n} points and right scores 1.",
        after="You serve wide or straight. If your opponent guesses which, you score nothing. If "
        f"not, wide scores {n} points and straight scores 1.",
        ending="You play many times, and your opponent learns your habits. What should you do?",
        options=["Mix the two at random", "Always use your left", "Always use your right"],
        options_after=["Mix the two at random", "Always serve wide", "Always serve straight"],
        why="Any fixed choice is soon guessed every time, and then it scores nothing.",
    )


@belief(13, 10, "Coming top proves that you are best", range(46, 53))
def ranking(n: int) -> Pair:
    return Pair(
        before=f"Against the same opponent, program A won {n + 3} of 100 games of chance, and "
        f"program B won {n} of 100.",
        after=f"Of 100 seeds from brand A, {n + 3} came up. Of 100 from brand B, {n} did.",
        ending="What does this show?",
        options=[
            "Either could be the better one",
            "That A is better than B",
            "That the two are just as good as each other",
        ],
        why="Luck alone often makes a gap of 3 in 100. That doesn’t show that they are the same, "
        "either.",
    )


@belief(14, 10, "The model is the real thing", range(2, 10))
def model(n: int) -> Pair:
    return Pair(
        before=f"A program assumes what cards are in a game’s box, and simulates {spelt(n)} "
        "million games. Nobody has looked in the box.",
        after=f"A program assumes that buses are never held up together, and simulates {spelt(n)} "
        "million days. Nobody has checked that assumption.",
        ending="How far can you trust its answer in real life?",
        options=[
            "Only as far as the assumption",
            "Almost fully, after so many runs",
            "Fully, once a second run agrees with it",
        ],
        why="More runs make the answer more exact for the model. They can’t put a wrong assumption "
        "right.",
    )
