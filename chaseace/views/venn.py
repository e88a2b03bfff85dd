"""A Venn diagram of two events, for a notebook or a worksheet."""

from dataclasses import dataclass

from chaseace.views.html import render


@dataclass(frozen=True)
class Venn:
    """`regions` is what to write in: the left only, the overlap, the right only, and neither."""

    left: str
    right: str
    regions: tuple[object, object, object, object] = ("", "", "", "")

    def __repr__(self) -> str:
        places = (f"only “{self.left}”", "both", f"only “{self.right}”", "neither")
        filled = zip(places, self.regions, strict=True)
        contents = "".join(f"; {place}: {entry}" for place, entry in filled if entry != "")
        return f"A Venn diagram of “{self.left}” and “{self.right}”{contents}"

    def _repr_html_(self) -> str:
        return str(render("views/venn.html", venn=self))
