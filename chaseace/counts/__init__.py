"""What the exact and the simulated routes share: the rules as tables, played on arrays of hands.

Arrays are indexed by [seat, hand], with seats counted from 0. A card is its place in `rules.deck`,
counting from 1, and 0 is no card.
"""

from chaseace.counts.arrays import Choose, Report, Trades, distinct, look_up, not_held, whole_deck
from chaseace.counts.bottom_out_arrays import BottomOutArrays
from chaseace.counts.chase_arrays import ChaseArrays
from chaseace.counts.clues import KnownCards, pick
from chaseace.counts.moves import Moves, MoveTable, change_tables, weigh_moves
from chaseace.counts.setup import Setup
from chaseace.counts.tallies import Counts
from chaseace.counts.weighted import Weighted, as_batch, merged, seats_in
from chaseace.players.lookup import Array
