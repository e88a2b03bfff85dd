"""Decide which codes and files count, and say why each of the others does not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb, log
from statistics import fmean

from chaseace.course.classdata.chat import Entry, find_codes
from chaseace.course.classdata.pooled import Pooled, counted
from chaseace.course.classdata.summaries import (
    Hands,
    Played,
    Summary,
    TableKind,
    is_tally,
    split_by_game,
)
from chaseace.games import DEFAULT_RULES, Rules, check_table
from chaseace.players.strategies import Strategy, per_seat

NO_HANDS = "This code was made before enough hands were played. Ask for a new one."

COINCIDENCE = 1 / 5_000  # Two files that luck would make this alike less often are one file.


def pool(
    *sources: "str | Hands | Mapping[str, Hands]",
    rules: Rules | None = None,
    players: int | None = None,
    strategy: Strategy | None = None,
) -> Pooled:
    """Pool a class's hands into one estimate of the chance of losing, beside the exact value.

    Each of `sources` is pasted text with class codes in it, a tally such as `read_hands` gives,
    or a dict of named tallies. Only one set of `rules` and one number of `players` can be pooled:
    those given, or else the commonest. `strategy` is how the exact value assumes that the students
    played: by default, like their computer opponents.

    >>> tally = [{"seat": 1, "card": card, "lost": card < 3} for card in (5, 2, 9, 13, 7)]
    >>> pool({"Ana": tally}).estimate
    0.2
    """
    if rules is not None or players is not None:
        check_table(2 if players is None else players, DEFAULT_RULES if rules is None else rules)
    if strategy is not None:
        per_seat([strategy], 1)
    texts = [source for source in sources if isinstance(source, str)]
    entries: list[Entry] = []
    for number, text in enumerate(texts, 1):
        entries += _codes_of_hands(find_codes(text, f" of text {number}" * (len(texts) > 1)))
    _mark_duplicates(entries)
    coded = _commonest(entries, rules, players)
    for name, tally in _named(source for source in sources if not isinstance(source, str)):
        games, faults = split_by_game(tally, rules or coded.rules, players or coded.players)
        for game, rows in games.items():
            entries.append(Entry(name, Summary.of(game, rows, len(rows)), rows=rows))
        if faults:
            detail = f"{faults[0]} Rows left out: {len(faults):,}."
            entries.append(Entry(name, problem="bad rows", detail=detail))
    _mark_duplicates(entries)
    _mark_earlier_copies(entries)
    game = _commonest(entries, rules, players)
    for entry, summary in counted(entries):
        if summary.game != game:
            entry.problem = "different rules"
            entry.detail = f"These hands are from {summary.game}, and the pool is for {game}."
    return Pooled(game, entries, strategy)


def _codes_of_hands(codes: list[Entry]) -> Iterator[Entry]:
    """A code sent for a prediction is no loss to the pool if its student has sent hands since."""
    with_hands = {code.report.tag for code in codes if code.report and code.summary}
    for code in codes:
        if code.summary or not code.report:
            yield code
        elif code.report.tag not in with_hands:
            yield replace(code, problem="no hands", detail=NO_HANDS)


def _named(sources: Iterable[object]) -> list[tuple[str, object]]:
    named: list[tuple[str, object]] = []
    for source in sources:
        if isinstance(source, Mapping):
            named += [(str(name), tally) for name, tally in source.items()]
        elif is_tally(source):
            named.append((f"Tally {len(named) + 1}", source))
        else:
            raise TypeError(
                "pool takes pasted text and DataFrames of hands, such as "
                f'pool(text, read_hands("hands.csv")), not a {type(source).__name__}.'
            )
    return named


def _mark_duplicates(entries: list[Entry]) -> None:
    """Of one student's codes, keep the one with the most hands, and the first of its copies."""
    kept: dict[int, list[tuple[str, Summary]]] = defaultdict(list)
    for entry, summary in sorted(counted(entries), key=lambda pair: -pair[1].hands.total()):
        for where, other in kept[summary.tag]:
            if summary.is_part_of(other):
                how = "the same hands" if summary == other else "a later code from the same student"
                entry.problem, entry.detail = "duplicate", f"{where} has {how}."
                break
        else:
            kept[summary.tag].append((entry.where, summary))


def _mark_earlier_copies(entries: list[Entry]) -> None:
    """A file that is added again replaces the earlier one, unless it has whole deals fewer."""
    files = [(entry, summary.game) for entry, summary in counted(entries) if entry.rows]
    for (old, game), (new, _) in combinations(files, 2):
        short, long = sorted([old.rows, new.rows], key=len)
        if old.where != new.where and same_deals(short, long, game):
            if len(old.rows) >= len(new.rows) + game.players:
                old, new = new, old
            old.problem = "duplicate"
            old.detail = (
                f"{new.where} has the same deals, corrected, sorted or added to, so it counts "
                f"in this one's place. To count this one, remove {new.where}."
            )


def _commonest(entries: list[Entry], rules: Rules | None, players: int | None) -> TableKind:
    """The game of the most entries, among those that fit what was asked for."""
    asked = TableKind.usual(rules, players)
    games = Counter(
        summary.game
        for _, summary in counted(entries)
        if rules is None or summary.game.rules == asked.rules
        if players in (None, summary.game.players)
    )
    return max(games, key=games.__getitem__, default=asked)


def same_deals(short: Sequence[Played], long: Sequence[Played], game: TableKind) -> bool:
    """Whether `long` holds more of `short`, in order or not, than luck could explain."""
    size, ends = len(short), (long[: len(short)], long[-len(short) :])
    if short[0].final:  # From the card table, where nothing is corrected and a seed repeats deals.
        return short in ends and size >= game.fewest_hands
    dealt = [(row.place.seat, row.card) for row in short]
    for end in ends:
        pairs = zip(dealt, end, strict=True)
        matches = sum(one == (row.place.seat, row.card) for one, row in pairs)
        if _is_beyond_luck(matches, size, game.chance_of_a_match):
            return True
    # Moved round to other seats, the same cards show how many would match by luck alone.
    seats, held = sorted({seat for seat, _ in dealt}), Counter((r.place.seat, r.card) for r in long)
    found = []
    for turn in range(len(seats)):
        moved = dict(zip(seats, seats[turn:] + seats[:turn], strict=True))
        found.append((Counter((moved[seat], card) for seat, card in dealt) & held).total())
    luck = fmean(found[1:] or found) / size
    return _is_beyond_luck(found[0], size, max(luck, game.chance_of_a_match))


def _is_beyond_luck(matches: int, rows: int, luck: float) -> bool:
    """Up to a fifth of the rows may have been corrected. Each other would match with `luck`."""
    if matches < 0.8 * rows:
        return False
    return log(comb(rows, matches)) + matches * log(luck) < log(COINCIDENCE)
