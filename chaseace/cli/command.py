"""Reads the command line, and hands it to a subcommand or to JupyterLab."""

import re
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from chaseace.cli import lab
from chaseace.cli.options import with_subcommands, without_subcommands

_MEND = (
    "Nothing is lost. Close any program that has it open, make room on the disk or choose another "
    "folder, and run this again."
)


def main(arguments: Sequence[str] | None = None) -> int:
    """A subcommand raises ValueError with words for the user."""
    parser, subcommands = with_subcommands()
    # With subcommands in the parser, the 127.0.0.1 of `--ip 127.0.0.1` would be taken for one.
    options, others = without_subcommands().parse_known_args(arguments)
    try:
        if _are_for_jupyter(others, ours={"-h", "--help", "--version", *subcommands}):
            return lab.run(options, others)
        options = parser.parse_args(arguments)
        return resolve_name(options.run)(options) or 0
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
