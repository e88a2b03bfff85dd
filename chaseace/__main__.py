"""`python -m chaseace` is the same as the `chaseace` command."""

from .cli import main

raise SystemExit(main())
