"""The `chaseace` command."""

from chaseace.cli.command import main
