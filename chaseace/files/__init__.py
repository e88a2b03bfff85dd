"""Writing a user's files: whole or not at all, and under a name that any system takes."""

import io
import os
import secrets
import time
import unicodedata
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

# Seconds to wait for a file that something else has open, as Windows antivirus does.
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)


def write_whole(path: Path, contents: bytes) -> None:
    """A full disk, Ctrl-C or a power cut leaves the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        for pause in _PAUSES:
            with suppress(PermissionError):
                return os.replace(draft, path)
            time.sleep(pause)
        return os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    """A zip file of `files`, which are given by name."""
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return contents.getvalue()


def file_stem(name: str) -> str:
    """A person's name, fit for a file's. Marks stay, since many scripts write vowels with them."""
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in name)
    return "-".join("".join(kept).split())[:40] or "no-name"
