import re

import ipywidgets
import pandas as pd
import plotly.graph_objects as go

from chaseace import simulate
from chaseace.views import progress_bar
from chaseace.widgets.parts import Chart, Download, HeatMaps, Live, Panel


def test_a_panels_repr_is_its_label_whatever_it_holds():
    assert repr(Panel(ipywidgets.IntSlider(), label="Card table")) == "<Card table>"


def test_an_error_in_a_callback_shows_until_the_next_success():
    panel = Panel(label="Test")
    slider = ipywidgets.IntSlider(1)
    panel.watch(lambda: 1 / slider.value, slider)
    slider.value = 0
    assert panel.error == "Something went wrong here: division by zero."
    assert "ZeroDivisionError" in panel.children[-1].details
    panel.button("Fine", lambda: None).click()
    assert panel.error == ""


def test_the_same_words_twice_reach_the_browser_twice():
    live, changes = Live(), []
    live.observe(changes.append, "_said")
    live.say("Stand")
    live.say("Stand")
    assert (live.html, len(changes)) == ("Stand", 2)


def test_a_chart_holds_one_figure_and_an_escaped_table():
    chart = Chart()
    for height in (1, 2):
        chart.show(go.Figure(go.Bar(y=[height])), pd.DataFrame({"<b>": [height]}))
    (output,) = chart.children[0].outputs
    assert output["data"]["application/vnd.plotly.v1+json"]["data"][0]["y"] == [2]
    assert "&lt;b&gt;" in chart.numbers.html


def test_heat_maps_share_the_first_ones_shades_and_keep_text_as_text():
    maps = HeatMaps()
    first, second = pd.DataFrame({"<u>": [0.2, 1e-6]}), pd.DataFrame({1: [0.1, 0.3, None]})
    maps.show("<i>", {"<s>": first, "Second": second})
    assert re.findall(r"shade:(\d+)%", maps.value) == ["100", "0", "50", "100"]
    assert re.findall(r">([^<]*)</td>", maps.value) == ["20.0%", "&lt;0.1%", "10.0%", "30.0%", "–"]
    assert not re.search("<[ius]>", maps.value)


def test_a_download_is_made_at_the_click():
    contents, sent = [b"old"], []
    download = Download(Panel(label="Test"), "Save", lambda: ("a.txt", contents[-1]))
    download.send = lambda message, buffers: sent.append((message, buffers))
    contents.append(b"new")
    download._handle_custom_msg({}, [])
    assert sent == [({"name": "a.txt"}, [b"new"])]


def test_slow_work_in_a_callback_shows_its_progress_in_the_panel(monkeypatch):
    monkeypatch.setattr(progress_bar, "PATIENCE", 0)
    panel, shown = Panel(label="Test"), []
    panel._frame.observe(lambda change: shown.append(change.new), "progress")
    panel.guard(lambda: simulate(hands=10))()
    assert shown[0].startswith("Playing hands")
    assert shown[0].endswith("Press ■ to stop.")
    assert shown[-1] == ""
