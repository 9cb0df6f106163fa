"""What all charts share: the style, the scales that give a series its look, and logarithmic axes.

No name is ever part of an expression. Rows refer to a series by its position in the legend.
"""

import json
import math
import textwrap
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from castbench.report.document import Chart, Key, Spec
from castbench.report.palette import DASHES
from castbench.report.wording import amount

INK, MUTED, RULE = "#1b1f24", "#5b6470", "#e6e8eb"
PANEL_WIDTH, PANEL_HEIGHT = 215, 220
_LABEL_ROOM, _SPACING, _TITLE_ROOM = 52, 20, 72
# A taller chart would shrink to fit a page of the PDF.
_PAGE_HEIGHT = 960
_EXPORTED_COLUMNS = 3

_CONFIG = {
    "font": "Liberation Sans, Arial, Helvetica, sans-serif",
    "view": {"stroke": None},
    "concat": {"spacing": _SPACING},
    "title": {"anchor": "start", "frame": "group", "fontSize": 13, "color": INK, "subtitleColor": MUTED, "offset": 6},
    "axis": {
        "labelColor": MUTED,
        "labelFontSize": 11,
        "titleColor": MUTED,
        "titleFontSize": 11,
        "titleFontWeight": "normal",
        "gridColor": RULE,
        "domainColor": "#9aa1aa",
        "tickColor": "#9aa1aa",
    },
    "axisY": {"domain": False, "ticks": False, "labelPadding": 6, "minExtent": _LABEL_ROOM - 6},
    "axisX": {"grid": False},
    "aria": False,
}

DIMMED: Spec = {"condition": {"test": "length(chosen) && indexof(chosen, datum.series) < 0", "value": 0.1}, "value": 1}
TOOLTIP: Spec = {"field": "tip"}


def panel(title: str, rows: Sequence[Spec], layers: Sequence[Spec], encoding: Spec, height: int = PANEL_HEIGHT) -> Spec:
    return {
        "title": {"text": textwrap.wrap(title, 34, max_lines=3, placeholder="…")},
        "width": PANEL_WIDTH,
        "height": height,
        "data": {"values": rows},
        "encoding": encoding,
        "layer": layers,
    }


def panels(each: Sequence[Spec], label_room: int = _LABEL_ROOM) -> Spec:
    """`usermeta` tells the page how much room a panel takes beside its plot."""
    heights = [height for item in each if isinstance(height := item["height"], int)]
    return {
        "config": _CONFIG,
        "padding": 2,
        "params": [{"name": "chosen", "value": []}],
        "usermeta": {"margin": label_room + _SPACING, "rowHeight": max(heights) + _TITLE_ROOM},
        "columns": math.ceil(len(each) / math.ceil(len(each) / _EXPORTED_COLUMNS)),
        "concat": each,
    }


def panels_on_a_page(height: int) -> int:
    return _EXPORTED_COLUMNS * max(1, _PAGE_HEIGHT // (height + _TITLE_ROOM))


def with_dashes(keys: Iterable[Key]) -> list[Key]:
    """Variants of a scheme share its colour and shape, so each gets its own dash."""
    dashed: list[Key] = []
    for key in keys:
        earlier = sum(replace(other.swatch, dash=()) == key.swatch for other in dashed)
        dashed.append(replace(key, swatch=replace(key.swatch, dash=DASHES[earlier % len(DASHES)])))
    return dashed


def with_tags(keys: Iterable[Key]) -> list[Key]:
    """Numbers each key that has the look of an earlier one."""
    tagged: list[Key] = []
    for key in keys:
        is_variant = any(other.swatch == key.swatch for other in tagged)
        tagged.append(replace(key, tag=str(1 + sum(bool(other.tag) for other in tagged)) if is_variant else ""))
    return tagged


def tags(legend: Sequence[Key]) -> Spec:
    return {
        "transform": [{"calculate": f"{json.dumps([key.tag for key in legend])}[datum.series] || ''", "as": "tag"}],
        "mark": {"type": "text", "dx": 10, "dy": -4, "fontSize": 9, "color": INK},
        "encoding": {"text": {"field": "tag"}, "opacity": DIMMED},
    }


def _by_series(values: Sequence[object]) -> Spec:
    scale = {"domain": list(range(len(values))), "range": values}
    return {"field": "series", "type": "nominal", "scale": scale, "legend": None}


def colour(legend: Sequence[Key]) -> Spec:
    return _by_series([key.swatch.colour for key in legend])


def dash(legend: Sequence[Key]) -> Spec:
    return _by_series([key.swatch.dash or (1, 0) for key in legend])


def points(legend: Sequence[Key], size: int = 70, **encoding: Spec) -> Spec:
    """Each series' shape. A row that says `hollow` gets only the outline."""
    return {
        "mark": {"type": "point", "size": size, "strokeWidth": 1.2},
        "encoding": {
            "stroke": colour(legend),
            "fill": {"condition": {"test": "datum.hollow", "value": "white"}, **colour(legend)},
            "shape": _by_series([key.swatch.shape for key in legend]),
            "opacity": DIMMED,
            "tooltip": TOOLTIP,
            **encoding,
        },
    }


def log_axis(field: str, domain: tuple[float, float], ticks: Mapping[float, str], title: str | None = None) -> Spec:
    axis = {
        "values": list(ticks),
        "labelExpr": f"{json.dumps(list(ticks.values()))}[indexof({json.dumps(list(ticks))}, datum.value)]",
        "labelOverlap": "greedy",
        "labelSeparation": 4,
        "labelFlush": False,
        "title": title,
    }
    scale = {"type": "log", "domain": domain, "nice": False}
    return {"field": field, "type": "quantitative", "scale": scale, "axis": axis}


def padded(values: Iterable[float], margin: float = 0.05) -> tuple[float, float]:
    least, *_, most = sorted([*values] * 2)
    factor = max(1.3, (most / least) ** margin)
    return least / factor, most * factor


def value_axis(field: str, values: Iterable[float], unit: str, title: str | None = None, most: int = 7) -> Spec:
    """Ticks at powers of ten, or between them where the values span too few."""
    low, high = padded(values)
    top = high / (high / low) ** 0.03  # A label at the very top would push the panel's title out of line.
    decades = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    for steps in ((1,), (1, 3), (1, 2, 5), (1, 1.5, 2, 3, 4, 5, 6, 8)):
        ticks = [tick for decade in decades for step in steps if low <= (tick := float(f"{step}e{decade}")) <= top]
        if len(ticks) >= 4:
            break
    ticks = ticks[:: math.ceil(len(ticks) / most)]
    labels = {tick: f"{tick:,.0f} s" if unit == "s" and tick >= 10 else amount(tick, unit) for tick in ticks}
    return log_axis(field, (low, high), labels, title)


def standalone(chart: Chart) -> Spec:
    """With a legend of its own, which on the page is part of the text."""
    spec = dict(chart.spec)
    body = {name: spec.pop(name) for name in ("columns", "concat")}
    labels = [key.text for key in chart.legend]
    column_width = 40 + round(5.1 * max(map(len, labels), default=0))
    columns = max(1, _EXPORTED_COLUMNS * (PANEL_WIDTH + _LABEL_ROOM + _SPACING) // column_width)
    rows = [
        {"series": index, "tip": label, "x": index % columns * column_width, "y": index // columns * 17}
        for index, label in enumerate(labels)
    ]
    x, y = ({"field": name, "type": "quantitative", "scale": None} for name in "xy")
    stroke = {"stroke": colour(chart.legend), "strokeDash": dash(chart.legend), "x2": {"field": "x"}}
    legend = {
        "width": PANEL_WIDTH,
        "height": 17 * math.ceil(len(rows) / columns),
        "data": {"values": rows},
        "encoding": {"x": x, "y": y},
        "layer": [
            {"mark": {"type": "rule", "xOffset": -13, "x2Offset": 13, "strokeWidth": 1.5}, "encoding": stroke},
            points(chart.legend),
            {"mark": {"type": "text", "align": "left", "dx": 18, "color": INK}, "encoding": {"text": TOOLTIP}},
        ],
    }
    return {**spec, "padding": 8, "vconcat": [body, legend] if rows else [body]}
