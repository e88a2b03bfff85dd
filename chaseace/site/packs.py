"""Sets of files: in memory, in a folder, in a zip, and in the packs that reach the browser.

A pack is a compressed tar, named after what went into it, so a browser may keep it for ever and a
rebuild can reuse it. xz is a third smaller than gzip, but only Python can inflate it. So gzip is
for the app and for Python itself.
"""

import gzip
import hashlib
import io
import lzma
import tarfile
import zipfile
import zlib
from fnmatch import fnmatch
from pathlib import Path

# Each file's path, with forward slashes, and its contents.
Files = dict[str, bytes]

# Not .gz, which some hosts inflate on the way and some don't.
SUFFIX = ".pack"
XZ_PRESET = 3  # The next takes three times as long, for a twentieth less.


def read_folder(folder: Path) -> Files:
    """All but hidden files and Python's caches."""
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def unzipped(contents: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(contents)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    """Uncompressed, for a zip that goes inside a pack."""
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return contents.getvalue()


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": contents for name, contents in files.items()}


def without(files: Files, patterns: tuple[str, ...]) -> Files:
    return {name: contents for name, contents in files.items() if not matches(name, patterns)}


def matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def fingerprint(files: Files) -> str:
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
