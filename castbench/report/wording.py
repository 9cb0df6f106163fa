"""Figures and names as a reader sees them."""

import re
from collections.abc import Iterable

from castbench.inputs.quantities import format_bytes
from castbench.report.document import Line, Span, line
from castbench.report.measurements import SAMPLES_FOR_AN_INTERVAL, Figure
from castbench.words import three_digits

# From how many seconds a unit is used, its size and its name.
_TIME_UNITS = (
    (172800, 86400, "days"), (3600, 3600, "h"), (120, 60, "min"),
    (0.9995, 1, "s"), (0.9995e-3, 1e-3, "ms"), (0.9995e-6, 1e-6, "µs"), (0, 1e-9, "ns"),
)  # fmt: skip
# A folder's name may hold a few spaces, but then no dot: that would be a file's name and the words after it.
_FOLDERS = re.compile(r"""(?<![\w.)/])(?:-[IL])?/(?:(?:[^/\s:'"]+|[^/\s:'".]+(?: [^/\s:'".]+){1,4})/)+""")
CROWDED = "more threads or parties than cores"


def amount(value: float, unit: str) -> str:
    if unit == "B":
        return format_bytes(value)
    if unit == "s":
        scale, name = _time_unit(value)
        return f"{three_digits(value / scale)} {name}"
    if unit == "1/s":
        return f"{three_digits(value)}/s"
    if unit == "bit/s":
        return f"{three_digits(value / 1e6)} Mbit/s"
    return f"{value:,.0f}" if value == round(value) else three_digits(value)


def as_published(value: float, unit: str) -> str:
    """With the five digits that a paper may print, and never in minutes."""
    if unit not in ("B", "s"):
        return amount(value, unit)
    scales = {"GB": 1e9, "MB": 1e6, "KB": 1e3, "B": 1} if unit == "B" else {"s": 1, "ms": 1e-3, "µs": 1e-6}
    name = next((name for name, scale in scales.items() if value >= scale), list(scales)[-1])
    scaled = value / scales[name]
    return f"{scaled:,.0f} {name}" if scaled >= 9999.5 else f"{scaled:,.5g} {name}"


def _time_unit(seconds: float) -> tuple[float, str]:
    return next((size, name) for least, size, name in _TIME_UNITS if seconds >= least)


def spread(figure: Figure) -> str:
    """The interval or the range in words. A size that never varied has none."""
    if not figure.is_timed and figure.low == figure.high:
        return ""
    kind = "range" if figure.samples < SAMPLES_FOR_AN_INTERVAL else "95% interval"
    ends = f"{amount(figure.low, figure.unit)} to {amount(figure.high, figure.unit)}"
    return f"{kind} {ends}, {counted(figure.samples, 'sample')}" + (f", {CROWDED}" if figure.crowded else "")


def figure_cell(figure: Figure | None) -> Line:
    if figure is None:
        return ()
    text = amount(figure.median, figure.unit) + ("‡" if figure.crowded else "")
    if not figure.is_range:
        return line(Span(text, hint=spread(figure) or figure.elements or ""))
    scale = _time_unit(figure.median)[0] if figure.unit == "s" else 1e6 if figure.unit == "bit/s" else 1
    ends = f"{three_digits(figure.low / scale)} to {three_digits(figure.high / scale)}"
    return line(Span(f"{text}†", hint=spread(figure)), Span(ends if figure.samples > 1 else "1 sample", "detail"))


def footnotes(figures: Iterable[Figure]) -> str:
    """What the signs in these figures' cells mean."""
    figures = list(figures)
    notes = {
        "† Under six samples, so their range stands in place of a 95% interval.": any(f.is_range for f in figures),
        f"‡ Measured with {CROWDED}, so it shows this machine's limit.": any(f.crowded for f in figures),
    }
    return " ".join(note for note, used in notes.items() if used)


def short_count(count: int) -> str:
    """Never rounded: 190M, but 54,321."""
    for scale, suffix in ((10**9, "G"), (10**6, "M"), (10**3, "K")):
        if count >= scale and count % scale == 0:
            return f"{count // scale:,}{suffix}"
    return f"{count:,}"


def short_value(written: str) -> str:
    return short_count(int(written)) if written.isdecimal() else written


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def spaced(identifier: str) -> str:
    return identifier.replace("_", " ")


def without_folders(text: str) -> str:
    """A compiler's or a runner's message may hold a path, and with it a user's name. The file's own name stays."""
    return _FOLDERS.sub("", text)
