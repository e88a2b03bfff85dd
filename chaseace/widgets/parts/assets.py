"""Scripts and stylesheets that live beside the Python that uses them."""

import re
from pathlib import Path

_WHOLE_LINE_COMMENT = re.compile(r"//.*|/\*.*\*/")
_SPARE_SPACE = re.compile(r"(?<=[{};:,])\s+|\s+(?=[{}])")


def asset(beside: str, *names: str) -> str:
    """Read and join scripts, or stylesheets, that are next to the module file `beside`.

    Every widget sends its own copy to the browser, so indents and comment lines are dropped,
    and so are a stylesheet's spaces after punctuation.
    """
    files = (Path(beside).with_name(name).read_text(encoding="utf-8") for name in names)
    lines = map(str.strip, "\n".join(files).splitlines())
    text = "\n".join(line for line in lines if line and not _WHOLE_LINE_COMMENT.fullmatch(line))
    return _SPARE_SPACE.sub("", text) if names[0].endswith(".css") else text
