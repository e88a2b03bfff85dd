"""Reads a repository and its branch out of whatever address a teacher has copied."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

# The address is never repeated in a message, in case it holds a password.
_NOT_A_REPOSITORY = (
    "That is not the address of a public repository. "
    "Give your fork's front page, such as https://github.com/YOUR-NAME/chaseace."
)
_OWNER_AND_NAME = ("github.com", "codeberg.org", "bitbucket.org", "gitea.com")  # No subgroups.
_NOT_GIT_HOSTS = re.compile(
    r".+\.(github\.com|github\.io|gitlab\.io|githubusercontent\.com|codeberg\.page|google\.com)"
    r"|(.+\.)?(mybinder\.org|nbviewer\.org|nbviewer\.jupyter\.org|github\.dev)"
)
# What follows a repository's name when the page is of one branch, tag or commit: on Gitea and
# Codeberg, then on GitHub, GitLab and Bitbucket.
_BEFORE_A_REF = re.compile(
    r"(?:(?:src|raw|commits|blame)/(?:branch|tag|commit)|releases/tag"
    r"|tree|blob|raw|blame|edit|src|branch|commits?|tags)/(?P<rest>.+)"
)
_OF_NO_BRANCH = re.compile(
    r"(issues|pulls|wikis?|actions|settings|branches|tags|releases|commits|pipelines|src)(/.*)?"
)
# The top of this repository. In an address, a branch's name ends where one of these begins.
_OUR_FILES = re.compile(
    r"notebooks|docs|chaseace|binder|tests|\.ci|\.github|LICENSE|.+\.(md|toml|ipynb)"
)
_NEVER_LONGER = re.compile(r"main|master|HEAD|[0-9a-f]{7,40}")


class Repository(NamedTuple):
    site: str  # Such as https://git.example.org:8443
    path: str
    ref: str = "HEAD"
    file: str = ""
    is_a_guess: bool = False  # A branch's name can hold slashes, just as a file's path does.


def read_address(address: str) -> Repository:
    site, parts = _site_and_parts(address.strip())
    length = 2 if site.removeprefix("https://") in _OWNER_AND_NAME else _length_of_name(parts)
    path = "/".join(parts[:length]).removesuffix(".git")
    page = "/".join(parts[length:]).removeprefix("-/")
    is_another_page = {"-", "browse", "_git"} & {*parts[:length]}
    if is_another_page or not re.fullmatch(r"[\w.~-]+(/[\w.-]+)+", path):
        raise ValueError(_NOT_A_REPOSITORY)
    if found := _BEFORE_A_REF.fullmatch(page):
        return Repository(site, path, *_ref_and_file(found["rest"].split("/")))
    if page and not _OF_NO_BRANCH.fullmatch(page):
        raise ValueError(
            "Which branch do you mean? That address doesn't say. "
            "Give the repository's front page, and add --ref BRANCH unless it is the main one."
        )
    return Repository(site, path)


def _site_and_parts(address: str) -> tuple[str, list[str]]:
    if short_ssh := re.fullmatch(r"[\w.-]+@([\w.-]+):/?([^@]+)", address):
        address = f"ssh://{short_ssh[1]}/{short_ssh[2]}"
    elif "://" not in address:
        address = "https://" + re.sub(r"^([\w.-]+):(?!\d+/)", r"\1/", address)
    try:
        url = urlsplit(address.removeprefix("git+"))
        host, port = (url.hostname or "").removeprefix("www."), url.port
    except ValueError:
        raise ValueError(_NOT_A_REPOSITORY) from None
    if _is_private(host):
        raise ValueError(
            "Binder can't reach that computer. Is the repository on a public host too?"
        )
    is_a_host = re.fullmatch(r"[\w-]+(\.[\w-]+)+", host) and not _NOT_GIT_HOSTS.fullmatch(host)
    if not is_a_host or url.password or url.scheme not in ("http", "https", "ssh", "git"):
        raise ValueError(_NOT_A_REPOSITORY)
    parts = [unquote(part) for part in url.path.split("/") if part]
    if host in (*_OWNER_AND_NAME, "gitlab.com"):
        return f"https://{host}", parts
    if not url.scheme.startswith("http"):
        if port not in (None, 22):
            raise ValueError("Binder can't use ssh. What is the repository's address in a browser?")
        return f"https://{host}", parts
    return f"{url.scheme}://{url.hostname}{f':{port}' if port else ''}", parts


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return host.rpartition(".")[2] in ("localhost", "local", "lan", "internal")


def _length_of_name(parts: list[str]) -> int:
    """How many parts name the repository, on a host where that can be more than two."""
    if "-" in parts:
        return parts.index("-")
    for length in range(2, len(parts)):
        page = "/".join(parts[length:])
        if _BEFORE_A_REF.fullmatch(page) or _OF_NO_BRANCH.fullmatch(page):
            return length
    return len(parts)


def _ref_and_file(parts: list[str]) -> tuple[str, str, bool]:
    if _NEVER_LONGER.fullmatch(parts[0]):
        return parts[0], "/".join(parts[1:]), False
    ours = (end for end in range(1, len(parts)) if _OUR_FILES.fullmatch(parts[end]))
    end = next(ours, len(parts))
    is_a_guess = end > 1 or len(parts) == 2
    return "/".join(parts[:end]), "/".join(parts[end:]), is_a_guess
