"""The live room, where a class plays together from any phone. Begin at room.py."""

from chaseace.room.record import read_record
