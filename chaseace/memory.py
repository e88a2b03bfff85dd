"""A hint to the memory allocator, for work that makes and drops many middle-sized arrays."""

import numpy as np


def reuse_freed_memory() -> None:
    """Stop glibc handing freed arrays back to the system, only to fault them in again.

    It keeps spare memory up to twice the largest block that it has seen freed (mallopt(3),
    M_MMAP_THRESHOLD). This block is never touched, so it costs nothing on any platform.
    """
    np.empty(2**24, dtype=np.uint8)
