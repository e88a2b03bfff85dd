"""Packs: the compressed archives in which Python and its libraries reach the browser.

A pack is a compressed tar, named after what went into it, so a browser may keep it for ever and a
rebuild can reuse it. xz is a third smaller than gzip, but only Python can inflate it. So gzip is
for the app and for Python itself.
"""

import gzip
import hashlib
import io
import lzma
import tarfile
import zlib
from collections.abc import Mapping

# Each file's path, with forward slashes, and its contents.
Files = dict[str, bytes]

# Not .gz, which some hosts inflate on the way and some don't.
SUFFIX = ".pack"
XZ_PRESET = 3  # The next takes three times as long, for a twentieth less.


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def pack(files: Files, xz: bool = False) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.GNU_FORMAT) as tar:
        for name in sorted(files):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            tar.addfile(entry, io.BytesIO(files[name]))
    if xz:
        return lzma.compress(archive.getvalue(), preset=XZ_PRESET)
    return gzip.compress(archive.getvalue(), compresslevel=7, mtime=0)


def is_whole(contents: bytes, xz: bool) -> bool:
    try:
        (lzma if xz else gzip).decompress(contents)
    except (OSError, EOFError, zlib.error, lzma.LZMAError):
        return False
    return bool(contents)
