"""How a widget hands over what a student has built in it, and gets it back after a restart."""

from collections.abc import Callable
from typing import Any

State = dict[str, Any]  # Plain data that JSON can store.

OnState = Callable[[State], object] | None

# What reading a state raises if it was edited by hand, or saved by another kind of widget.
DAMAGED = (AttributeError, LookupError, ArithmeticError, TypeError, ValueError)
