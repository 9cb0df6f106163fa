"""A table as text. Whatever a cell holds stays text in a terminal, a spreadsheet and LaTeX."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from decimal import Decimal

import msgspec

Rows = Sequence[Sequence[object]]

_JSON = msgspec.json.Encoder(enc_hook=str, decimal_format="number")
_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {character: "{" + character + "}" for character in "[]*"}  # After \\, these would be its options.
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
    }
)


def printable(text: str) -> str:
    """One line, with no character that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def latex_text(text: str) -> str:
    return printable(text).translate(_LATEX)


def as_table(columns: Sequence[str], rows: Rows) -> str:
    lines = [[printable(_text(value, digits=6)) for value in row] for row in (columns, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    aligns = [str.rjust if numeric else str.ljust for numeric in _numeric_columns(columns, rows)]
    padded = ([align(text, width) for align, text, width in zip(aligns, line, widths, strict=True)] for line in lines)
    return "".join("  ".join(line).rstrip() + "\n" for line in padded)


def as_csv(columns: Sequence[str], rows: Rows) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""

    def guarded(value: object) -> str:
        text = _text(value)
        return "'" + text if not _is_number(value) and re.match(r"\s*[=+\-@]|[\t\r]", text) else text

    def line(row: Sequence[object]) -> str:
        stream = io.StringIO()
        csv.writer(stream).writerow(map(guarded, row))  # Its own line end makes it quote both CR and LF.
        return stream.getvalue().removesuffix("\r\n") + "\n"

    return "".join(map(line, (columns, *rows)))


def as_json(columns: Sequence[str], rows: Rows) -> str:
    """A list of objects. A repeated column name gets a suffix, so that no column is lost."""
    names: dict[str, None] = {}
    for name in columns:
        while name in names:
            name += "_"
        names[name] = None
    objects = (_JSON.encode(dict(zip(names, row, strict=True))).decode() for row in rows)
    return "[" + ",\n ".join(objects) + "]\n"


def as_latex(columns: Sequence[str], rows: Rows) -> str:
    """A tabular that needs no package."""
    head, *body = (" & ".join(latex_text(_text(value, digits=6)) for value in row) + r" \\" for row in (columns, *rows))
    aligns = "".join("r" if numeric else "l" for numeric in _numeric_columns(columns, rows))
    return "\n".join(
        [rf"\begin{{tabular}}{{{aligns}}}", r"\hline", head, r"\hline", *body, r"\hline", "\\end{tabular}\n"]
    )


FORMATS: dict[str, Callable[[Sequence[str], Rows], str]] = {
    "table": as_table,
    "csv": as_csv,
    "json": as_json,
    "latex": as_latex,
}


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _numeric_columns(columns: Sequence[str], rows: Rows) -> list[bool]:
    return [all(row[index] is None or _is_number(row[index]) for row in rows) for index in range(len(columns))]


def _text(value: object, digits: int | None = None) -> str:
    if isinstance(value, float) and digits:
        return f"{value:.0f}" if 10**digits <= abs(value) < 1e15 else f"{value:.{digits}g}"
    if isinstance(value, list | dict | bool):
        return _JSON.encode(value).decode()
    return "" if value is None else str(value)
