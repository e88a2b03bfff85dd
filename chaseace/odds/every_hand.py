"""Every way that one hand can go, with its weight, for questions that a table can't answer."""

from collections.abc import Iterator

from chaseace.counts import Array, Setup, Weighted, merged
from chaseace.counts.arrays import Batch, Report, Trades
from chaseace.odds.enumeration import enumerated_batches
from chaseace.odds.limits import TooBig
from chaseace.odds.listing import Listing


def every_hand(setup: Setup, report: Report, *, with_deals: bool) -> Iterator[Weighted]:
    """Without `with_deals`, hands that end their trading alike are one, and show any one deal."""
    if setup.rules.engine_only:
        return enumerated_batches(setup, report)
    try:
        return _listed(Listing(setup), report, with_deals)
    except TooBig as error:
        raise TooBig(setup.players, "here, as every hand must be listed", error.most) from None


def _listed(listing: Listing, report: Report, with_deals: bool) -> Iterator[Weighted]:
    for dealt, weight, trades in listing.trades(report):
        facts = [trades.cards, trades.drawing, *([dealt] if with_deals else [])]
        kept, weight = merged(facts, weight)
        yield from _finished(listing, dealt[:, kept], weight, Trades(*(t[:, kept] for t in trades)))


def _finished(listing: Listing, dealt: Array, weight: Array, trades: Trades) -> Iterator[Weighted]:
    for origin, ways, final, gained, lost in listing.showdowns.endings(
        trades.cards, trades.drawing
    ):
        hands = Batch(dealt[:, origin], final, trades.asked[:, origin], gained, lost)
        yield Weighted(hands, weight[origin] * ways.astype(listing.dtype))
