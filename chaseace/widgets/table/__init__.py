"""The card table: one widget for both games.

`sitting` runs `script` with no display, `widget` joins it to the browser, and felt.js draws it.
"""

from chaseace.widgets.table.widget import play
