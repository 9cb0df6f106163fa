"""A card for each scheme, from its scheme.yaml."""

from collections.abc import Iterator

from castbench.metadata import Citation, Scheme
from castbench.report.document import Card, Cards, Fact, Facts, Line, Section, Span, joined, line
from castbench.report.source import OURS, Source
from castbench.report.wording import spaced
from castbench.words import listed


def schemes_section(source: Source) -> Iterator[Section]:
    if cards := [_card(source, source.catalogue.schemes[scheme]) for scheme in source.attempted]:
        yield Section("schemes", "The schemes", [Cards(cards)])


def security_line(scheme: Scheme) -> Line:
    if not (security := scheme.security):
        return ()
    return line(security.in_short, Span(security.assumption, "detail"))


def _card(source: Source, scheme: Scheme) -> Card:
    abilities = source.catalogue.families[scheme.family].abilities
    facts = [
        Fact("Security", line(security_line(scheme), Span(scheme.security.note if scheme.security else "", "detail"))),
        Fact("Abilities", joined(line(Span(name, hint=abilities.get(name, ""))) for name in scheme.abilities)),
        Fact("Growth", line("; ".join(f"{spaced(item)} {growth}" for item, growth in scheme.growth.items()))),
        Fact("Curves", line(", ".join(scheme.curves))),
        *_axes(scheme),
        Fact("Checks passed", _checks(source, scheme)),
        Fact("Note", line(scheme.note)),
        Fact("Source", line(_reference(scheme.citation) if scheme.citation else "")),
    ]
    return Card(
        anchor=f"scheme-{scheme.id}",
        title=line(Span(scheme.id, swatch=source.swatches[scheme.id]), Span(scheme.title, "detail")),
        about=line(scheme.summary),
        blocks=[Facts([fact for fact in facts if fact.text])],
    )


def _checks(source: Source, scheme: Scheme) -> Line:
    query = "SELECT DISTINCT unnest(checks) FROM results WHERE scheme = ? ORDER BY 1"
    if not (passed := [name for (name,) in source.database.execute(query, [scheme.id]).fetchall()]):
        return ()
    own = "Its runner is its own program, which reports these checks and its times itself." if scheme.runner else ""
    return line(", ".join(passed), Span(own, "detail"))


def _axes(scheme: Scheme) -> Iterator[Fact]:
    for name, axis in scheme.axes.items():
        default = "" if axis.default is None else f"Default: {axis.default}."
        yield Fact(f"Axis {name}", line(" ".join(filter(None, [axis.about, default]))))
        for value, meaning in axis.values.items():
            lacks = f"No {listed(meaning.lacks)}." if meaning.lacks else ""
            text = " ".join(filter(None, [meaning.note, lacks]))
            yield Fact(f"{name} {value}", line(text, Span(OURS if meaning.ours else "", "mark")))


def _reference(citation: Citation) -> str:
    where = f"{citation.venue} {citation.year}".strip() + (f", section {citation.section}" if citation.section else "")
    return f"{listed(citation.authors)}. {citation.title}. {where}. {citation.url or ''}".strip()
