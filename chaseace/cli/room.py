"""`chaseace room`: a live room for a class, served from this computer."""

import argparse
from pathlib import Path


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("room", help="open a live room, where a class plays together")
    parser.add_argument("--port", type=int, default=8642, help="default: %(default)s")
    parser.add_argument(
        "--listen",
        default="0.0.0.0",
        metavar="ADDRESS",
        help="one of this computer's addresses (default: all, so that phones can join)",
    )
    parser.add_argument("--no-browser", action="store_true", help="don't open the teacher's page")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    import asyncio

    from chaseace.room.journal import FOLDER
    from chaseace.room.serving.standalone import serve

    folder = Path(FOLDER).resolve()
    asyncio.run(serve(folder, options.listen, options.port, open_browser=not options.no_browser))
