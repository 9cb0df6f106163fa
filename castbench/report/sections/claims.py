"""The papers' claims, each with its verdict on the papers' method and on tuned arithmetic."""

from collections import Counter
from collections.abc import Iterator, Sequence

from castbench.advice.claims import ClaimVerdict, Verdict, verdicts
from castbench.report.document import (
    Block,
    Column,
    Fold,
    Line,
    Paragraph,
    Section,
    Span,
    Style,
    Table,
    alternatives,
    grouped,
    joined,
    line,
)
from castbench.report.source import Source
from castbench.report.wording import counted

_VERDICTS: dict[str, tuple[str, Style]] = {
    "holds": ("holds", "good"),
    "fails": ("fails", "bad"),
    "too_close": ("too close", "unsure"),
    "not_measured": ("not measured", "unsure"),
}
_ABOUT = (
    "The first verdict is on plain arithmetic, which is the authors' method. "
    "The second says whether the claim survives tuning."
)
_ABOUT_TUNED = "The authors' code is tuned, so these verdicts are on our tuned arithmetic."


def claims_section(source: Source) -> Iterator[Section]:
    found = verdicts(source.database)
    titles: dict[str, str] = dict(source.database.execute("SELECT paper, title FROM papers").fetchall())
    tuned = source.column("SELECT paper FROM papers WHERE authors_tuned")
    tabs = []
    # The paper with the most verdicts opens the section.
    for (paper, machine), _ in Counter((each.paper, each.machine) for each in found if _is_judged(each)).most_common():
        claims = [each for each in found if (each.paper, each.machine) == (paper, machine)]
        title = ", ".join(filter(None, [titles.get(paper, paper), source.on_machine(machine)]))
        tabs.append(Fold(title, _blocks(source, title, claims, authors_tuned=paper in tuned)))
    if blocks := alternatives(tabs):
        yield Section("claims", "Published claims", blocks)


def _is_judged(claim: ClaimVerdict) -> bool:
    return any(each and each.verdict != "not_measured" for each in (claim.plain, claim.tuned))


def _blocks(source: Source, title: str, claims: Sequence[ClaimVerdict], *, authors_tuned: bool) -> list[Block]:
    judged = [claim for claim in claims if _is_judged(claim)]
    tuned = [claim.tuned for claim in claims if claim.tuned]
    with_plain = not (authors_tuned and tuned)
    lines = [line(_ABOUT_TUNED)] if not with_plain else [] if authors_tuned else [line(_ABOUT)]
    if with_plain:
        lines.append(line("Plain: ", _tally([claim.plain for claim in claims])))
    if tuned:
        lines.append(line("Tuned: ", _tally(tuned)))
    blocks: list[Block] = [*map(Paragraph, lines), _table(source, "claims", title, judged, with_plain=with_plain)]
    if others := [claim for claim in claims if not _is_judged(claim)]:
        table = _table(source, "claims not measured", f"Not measured · {title}", others, with_plain=with_plain)
        blocks.append(Fold(f"{counted(len(others), 'claim')} that these measurements cannot judge", [table]))
    return blocks


def _tally(found: Sequence[Verdict]) -> Line:
    counts = Counter(each.verdict for each in found)
    return joined(
        (line(Span(f"{words}: {counts[name]}", style)) for name, (words, style) in _VERDICTS.items() if counts[name]),
        " ",
    )


def _table(source: Source, name: str, title: str, claims: Sequence[ClaimVerdict], *, with_plain: bool) -> Table:
    any_tuned = any(claim.tuned for claim in claims)
    rows = [
        [
            line(
                Span(f"{claim.number}. ", "strong"),
                claim.statement,
                Span(claim.made_for, "detail"),
                Span(claim.note or "", "detail"),
            ),
            *([_verdict(claim.plain)] if with_plain else []),
            *([_verdict(claim.tuned, changed=with_plain and claim.tuning_changes_it)] if any_tuned else []),
        ]
        for claim in claims
    ]
    return Table(
        name=source.new_name(name, claims[0].paper, source.on_machine(claims[0].machine)),
        title=title,
        columns=[
            Column("Claim"),
            *([Column("Plain")] if with_plain else []),
            *([Column("Tuned")] if any_tuned else []),
        ],
        rows=grouped(rows),
    )


def _verdict(verdict: Verdict | None, *, changed: bool = False) -> Line:
    if verdict is None:
        return ()
    change = Span("tuning changes it" if changed else "", "mark")
    return line(Span(*_VERDICTS[verdict.verdict]), change, Span(verdict.evidence, "detail"))
