"""The four kinds of panel: lines, dots, a frontier and a map."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from castbench.report.charts.frame import (
    DIMMED,
    INK,
    MUTED,
    PANEL_WIDTH,
    TOOLTIP,
    colour,
    dash,
    log_axis,
    padded,
    panel,
    points,
    tags,
    value_axis,
)
from castbench.report.document import Key, Spec
from castbench.report.measurements import Figure
from castbench.report.wording import amount, spread

TILE_HEIGHT = 26
# More labels than this would overlap under a map.
_LEVEL_LABELS = 6


class Point(NamedTuple):
    """`series` is a position in the legend, and `where` says `x` in words."""

    series: int
    x: float
    where: str
    figure: Figure


class Tile(NamedTuple):
    """One cell of a map. With no `series`, nothing wins there."""

    series: int | None
    column: str
    row: str
    tied: bool
    estimate: bool
    tip: str


def _rows(found: Sequence[Point], legend: Sequence[Key]) -> list[Spec]:
    return [
        {
            "series": series,
            "x": x,
            "median": figure.median,
            "low": figure.low or figure.median,
            "high": figure.high,
            "hollow": figure.is_range,
            "tip": f"{legend[series].label}, {where}: {amount(figure.median, figure.unit)}"
            + "".join(f" ({note})" for note in (spread(figure), *legend[series].marks) if note),
        }
        for series, x, where, figure in found
    ]


def _figure_axis(found: Sequence[Point], title: str | None = None, most: int = 7) -> Spec:
    ends = [end for point in found for end in (point.figure.low, point.figure.median, point.figure.high) if end]
    return value_axis("median", ends, found[0].figure.unit, title, most)


def _whiskers(legend: Sequence[Key], channel: str) -> Spec:
    ends = {channel: {"field": "low"}, f"{channel}2": {"field": "high"}}
    return {"mark": "rule", "encoding": {**ends, "stroke": colour(legend), "opacity": DIMMED}}


def lines(title: str, found: Sequence[Point], legend: Sequence[Key], ticks: Mapping[float, str], along: str) -> Spec:
    line: Spec = {
        "mark": {"type": "line", "strokeWidth": 1.5},
        "encoding": {"stroke": colour(legend), "strokeDash": dash(legend), "opacity": DIMMED},
    }
    encoding: Spec = {"x": log_axis("x", padded(ticks, 0.04), ticks, along), "y": _figure_axis(found)}
    return panel(title, _rows(found, legend), [line, _whiskers(legend, "y"), points(legend, 48)], encoding)


def dots(title: str, found: Sequence[Point], legend: Sequence[Key]) -> Spec:
    """A row for each series, with its name above it."""
    rows = [
        {**row, "name": f"{amount(point.figure.median, point.figure.unit)} · {legend[point.series].label}"}
        for point, row in zip(found, _rows(found, legend), strict=True)
    ]
    track: Spec = {
        "mark": {"type": "rule", "color": "#e6e8eb"},
        "encoding": {"x": {"value": 0}, "x2": {"value": "width"}},
    }
    names: Spec = {
        "mark": {"type": "text", "align": "left", "dy": -12, "color": MUTED, "limit": PANEL_WIDTH},
        "encoding": {"x": {"value": 0}, "text": {"field": "name"}, "opacity": DIMMED},
    }
    encoding: Spec = {
        "x": _figure_axis(found, most=4),
        "y": {"field": "series", "type": "ordinal", "axis": None, "scale": {"type": "point", "padding": 0.6}},
    }
    return panel(title, rows, [track, names, _whiskers(legend, "x"), points(legend)], encoding, 34 * len(rows) + 10)


def frontier(title: str, found: Sequence[Point], best: Sequence[Point], legend: Sequence[Key], size: str) -> Spec:
    """Each point's `x` is a size."""
    steps: Spec = {
        "data": {"values": _rows(best, legend)},
        "mark": {"type": "line", "interpolate": "step-after", "color": "#b4bac2", "strokeWidth": 2},
    }
    encoding: Spec = {"x": value_axis("x", [point.x for point in found], "B", size, 4), "y": _figure_axis(found)}
    layers = [steps, _whiskers(legend, "y"), points(legend, 110), tags(legend)]
    return panel(title, _rows(found, legend), layers, encoding, 220)


def winner_map(
    title: str, tiles: Sequence[Tile], legend: Sequence[Key], columns: Sequence[str], rows: Sequence[str]
) -> Spec:
    def side(field: str, order: Sequence[str], name: str | None, angle: int = 0) -> Spec:
        axis = {"title": name, "domain": False, "ticks": False, "labelAngle": angle, "labelPadding": 5}
        return {"field": field, "type": "ordinal", "scale": {"domain": order, "paddingInner": 0.06}, "axis": axis}

    def only(test: str, layer: Spec) -> Spec:
        return {"transform": [{"filter": test}], **layer}

    won = "isValid(datum.series)"
    tint = {"fill": colour(legend), "opacity": DIMMED, "tooltip": TOOLTIP}
    layers = [
        only(won, {"mark": {"type": "rect", "fillOpacity": 0.22}, "encoding": tint}),
        only(won, points(legend, 130)),
        tags(legend),
        only(f"!{won}", {"mark": {"type": "rect", "fill": "#f3f4f5"}, "encoding": {"tooltip": TOOLTIP}}),
        only(f"!{won}", {"mark": {"type": "text", "text": "none", "color": MUTED, "fontSize": 10}}),
        only("datum.estimate", {"mark": {"type": "text", "text": "~", "dx": -11, "color": INK}}),
    ]
    values: list[Spec] = [{**tile._asdict(), "hollow": tile.tied} for tile in tiles]
    angle = -45 if len(columns) > _LEVEL_LABELS else 0
    encoding: Spec = {"x": side("column", columns, "users", angle), "y": side("row", rows, None)}
    return panel(title, values, layers if legend else layers[3:], encoding, TILE_HEIGHT * len(rows))
