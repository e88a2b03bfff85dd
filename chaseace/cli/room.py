"""`chaseace room`: a live room for a class, served from this computer."""

import argparse
import asyncio
from pathlib import Path

from chaseace.room.journal import FOLDER
from chaseace.room.serving.standalone import serve


def run_room(options: argparse.Namespace) -> None:
    folder = Path(FOLDER).resolve()
    asyncio.run(serve(folder, options.listen, options.port, open_browser=not options.no_browser))
