"""Reads the command line, and hands it to a subcommand or to JupyterLab."""

import argparse
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version

from chaseace.cli import lab, link, room, site, updating, writing

# Each adds its parser and sets `run` on it: a function of the options, which raises ValueError
# with words for the user. A subcommand imports anything heavy only when it runs.
SUBCOMMANDS = (
    updating.register,
    room.register,
    link.register,
    site.register,
    writing.register,
)
_MEND = (
    "Nothing is lost. Close any program that has it open, make room on the disk or choose another "
    "folder, and run this again."
)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="chaseace",
        description="Copy the lessons to a folder and open them in JupyterLab. "
        "No file is overwritten unless you ask.",
        epilog="Other options, such as --no-browser or --ip 127.0.0.1, go to JupyterLab.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"chaseace {version('chaseace')}")
    lab.add_options(parser)
    commands = parser.add_subparsers()
    for register in SUBCOMMANDS:
        register(commands)

    # With subcommands in the parser, the 127.0.0.1 of `--ip 127.0.0.1` would be taken for one.
    without_commands = argparse.ArgumentParser(prog="chaseace", add_help=False, allow_abbrev=False)
    lab.add_options(without_commands)
    options, others = without_commands.parse_known_args(arguments)
    try:
        if _are_for_jupyter(others, ours={"-h", "--help", "--version", *commands.choices}):
            return lab.run(options, others)
        options = parser.parse_args(arguments)
        return options.run(options) or 0
    except ValueError as error:
        print(f"chaseace: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"chaseace: Can't use {_place(error)}: {error.strerror}. {_MEND}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _place(error: OSError) -> str:
    """The file that an error is about, and not the hidden draft of it."""
    return re.sub(r"\.\w+\.part$", "", str(error.filename2 or error.filename or "that folder"))


def _are_for_jupyter(words: Sequence[str], ours: set[str]) -> bool:
    if words and not words[0].startswith("-"):
        return False
    for before, word in zip(["", *words], words, strict=False):
        is_a_setting = "." in before and "=" not in before and before.startswith("--")
        if word in ours and not is_a_setting:  # Unlike the `site` of `--ServerApp.base_url site`.
            return False
    return True
