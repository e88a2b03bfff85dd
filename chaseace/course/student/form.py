"""The browser's half of a question: a box or some options, buttons, and announced feedback.

It is one widget so that a press always arrives together with the text that it is about.
"""

import anywidget
import traitlets

from chaseace.widgets.parts import asset


class Form(anywidget.AnyWidget):
    _esm = asset(__file__, "form.js")
    _css = asset(__file__, "form.css")
    title = traitlets.Unicode().tag(sync=True)
    question = traitlets.Unicode().tag(sync=True)
    field = traitlets.Dict().tag(sync=True)
    buttons = traitlets.List(traitlets.Unicode()).tag(sync=True)
    # Where a page is to keep what is typed: lesson, key and kind. And what it has kept.
    place = traitlets.Dict().tag(sync=True)
    draft = traitlets.Unicode().tag(sync=True)
    state = traitlets.Dict().tag(sync=True)
