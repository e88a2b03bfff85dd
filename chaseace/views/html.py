"""HTML from the templates in chaseace/templates/. Values are escaped unless they are Markup."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

_TEMPLATES = Environment(
    loader=PackageLoader("chaseace"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, /, **values: object) -> Markup:
    """Fill in a template, such as "teacher/roster.html"."""
    return Markup(_TEMPLATES.get_template(template).render(values))
