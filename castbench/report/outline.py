"""The order of the report: the answer, the evidence, and where it all comes from."""

from castbench.report.document import Block, Document, Fact, Facts, Paragraph, Section, Span, joined, line
from castbench.report.sections.answer import answer_section, explorer_section
from castbench.report.sections.claims import claims_section
from castbench.report.sections.gaps import gaps_section
from castbench.report.sections.papers import paper_sections
from castbench.report.sections.provenance import provenance_section, summary
from castbench.report.sections.schemes import schemes_section
from castbench.report.sections.topics import topic_sections
from castbench.report.sections.winners import winners_section
from castbench.report.source import Source
from castbench.words import listed

OBSERVATIONS = "observations.parquet"
MEDIANS = "medians.csv"
BIBLIOGRAPHY = "schemes.bib"


def build_document(source: Source) -> Document:
    answer = list(answer_section(source))
    evidence = [
        *winners_section(source),
        *topic_sections(source, supporting=False),
        *explorer_section(source),
        *claims_section(source),
        *paper_sections(source),
        *schemes_section(source),
        *topic_sections(source, supporting=True),
        *gaps_section(source),
    ]
    experiments = source.column("SELECT DISTINCT name FROM experiments ORDER BY name")
    return Document(
        title="Which encryption scheme fits?" if answer else "Encryption schemes, measured",
        subtitle=f"{'Experiments' if len(experiments) > 1 else 'Experiment'} {listed(experiments)}",
        summary=[*summary(source), _shortcuts()],
        findings=[*answer, *([Section("evidence", "The evidence", sections=evidence)] if evidence else [])],
        appendix=[provenance_section(source), _downloads()],
    )


def _shortcuts() -> Block:
    links = {"Method": "#method", "Limits": "#limits", "PDF": "report.pdf", "Data": "#downloads"}
    return Paragraph(joined((line(Span(text, link=link)) for text, link in links.items()), " · "), "navigation")


def _downloads() -> Section:
    facts = [
        Fact("This report", line(Span("report.pdf", link="report.pdf"))),
        Fact("Every figure, with its interval", line(Span(MEDIANS, link=MEDIANS))),
        Fact("Every sample", line(Span(OBSERVATIONS, link=OBSERVATIONS))),
        Fact("The schemes' papers", line(Span(BIBLIOGRAPHY, link=BIBLIOGRAPHY))),
        Fact("Charts", line("As SVG and PDF, linked above each.")),
        Fact("Tables", line("As LaTeX, and as CSV with unrounded figures, linked above each.")),
    ]
    return Section("downloads", "Downloads", [Facts(facts)], printed=False)
