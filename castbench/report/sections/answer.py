"""The recommendation for each scenario, and the explorer."""

from collections.abc import Iterator, Sequence

from castbench.advice.explorer import explorer_html
from castbench.advice.recommendation import Entry, Recommendation, recommendations
from castbench.advice.workload import workload_words
from castbench.report.document import (
    Block,
    Card,
    Cards,
    Column,
    Embedded,
    Fact,
    Facts,
    Field,
    Fold,
    Line,
    Paragraph,
    Records,
    Section,
    Span,
    Style,
    Table,
    alternatives,
    grouped,
    joined,
    line,
    plain_text,
)
from castbench.report.layout import layout_of
from castbench.report.measurements import Figure
from castbench.report.source import Source
from castbench.report.wording import counted, short_count, spaced, spread, without_folders
from castbench.words import listed

# These reasons stand on the card. The others are one click away.
_LEADING_REASONS = ("Why", "Nearest limit", "Runner-up", "The paper", "Coverage", "Caveats")


def answer_section(source: Source) -> Iterator[Section]:
    found = recommendations(source.database)
    tabs = (Fold(name, _answers(source, [each for each in found if each.machine == name])) for name in source.machines)
    if blocks := alternatives(tabs):
        yield Section("answer", "The answer", blocks)


def explorer_section(source: Source) -> Iterator[Section]:
    looks = {scheme: (swatch.colour, swatch.shape) for scheme, swatch in source.swatches.items()}
    if html := explorer_html(source.database, looks):
        yield Section("your-application", "Your own application", [Embedded(html)], printed=False)


def _answers(source: Source, found: Sequence[Recommendation]) -> list[Block]:
    """A scenario that varies another follows it in the overview, and has its card in a fold below."""
    parents = {each.scenario for each in found if each.parent is None}
    blocks: list[Block] = []
    answers = []
    for main in (each for each in found if each.parent not in parents):
        variants = [each for each in found if each.parent == main.scenario and each.parent in parents]
        own = [(each, _card(source, each)) for each in (main, *variants)]
        answers += own
        first, *others = (card for _, card in own)
        blocks.append(Cards([first], wide=True))
        if others:
            blocks.append(Fold(f"{main.title}: {counted(len(others), 'variant')}", [Cards(others, wide=True)]))
    return [_overview(source, answers, parents), *blocks] if len(answers) > 1 else blocks


def _overview(source: Source, answers: Sequence[tuple[Recommendation, Card]], parents: set[str]) -> Table:
    rows = [
        [
            line(
                Span(each.title, "plain" if each.parent in parents else "strong", link=f"#{card.anchor}"),
                Span(_audience(each), "detail"),
            ),
            _name(source, each.pick, strong=True) if each.pick else line(Span(each.headline, "muted")),
            _first_objective(each),
            _name(source, each.runner_up),
            _paper_pick(source, each),
            line(f"{each.measured} of {each.eligible}"),
        ]
        for each, card in answers
    ]
    titles = ("Scenario", "Pick", "First objective", "Runner-up", "The paper's pick", "Measured")
    kept = [at for at in range(len(titles)) if any(row[at] for row in rows)]
    return Table(
        name=source.new_name("picks", source.on_machine(answers[0][0].machine)),
        title="The picks at a glance",
        columns=[Column(titles[at]) for at in kept],
        rows=grouped([[row[at] for at in kept] for row in rows]),
        caption="Measured: how many of the schemes that meet the scenario's needs and security level.",
    )


def _audience(advice: Recommendation) -> str:
    audience = [f"{short_count(advice.users)} users", f"{short_count(advice.recipients)} recipients"]
    return ", ".join([*(audience if advice.setting.has_audience else []), *workload_words(advice.setting.workload)])


def _name(source: Source, entry: Entry | None, *, strong: bool = False) -> Line:
    if entry is None:
        return ()
    variant = entry.label.removeprefix(entry.scheme).strip()
    marks = (Span(mark, "mark") for mark in entry.marks)
    return line(source.scheme(entry.scheme, strong=strong), *marks, Span(variant, "detail"))


def _first_objective(advice: Recommendation) -> Line:
    if not (pick := advice.pick):
        return ()
    metric = advice.columns[0]
    return line(_figure(pick, metric, "strong"), Span(spaced(metric), "detail"))


def _paper_pick(source: Source, advice: Recommendation) -> Line:
    if advice.paper_pick is None:
        return ()
    agreement = {True: "the same", False: "differs", None: ""}[advice.agrees_with_paper]
    return line(source.scheme(advice.paper_pick), Span(agreement, "detail"))


def _card(source: Source, advice: Recommendation) -> Card:
    blocks: list[Block] = []
    if pick := advice.pick:
        figures = [Fact(spaced(metric), _figure(pick, metric)) for metric in advice.columns]
        if security := source.catalogue.schemes[pick.scheme].security:
            notion = Span(security.in_short, "detail")
            figures.append(Fact("security", line(f"{int(pick.security_bits)} bits", notion)))
        blocks.append(Facts([Fact("Pick", _name(source, pick)), *figures], figures=True))
    else:
        blocks.append(Paragraph(line(Span(advice.headline, "strong"))))
    reasons = [Fact(reason.label, line(without_folders(reason.text))) for reason in advice.reasons]
    leading = [fact for fact in reasons if fact.term in _LEADING_REASONS]
    blocks.append(Facts([*leading[:1], *_preparation(source, advice), *leading[1:], *_exclusions(source, advice)]))
    more: list[Block] = [
        Facts([fact for fact in reasons if fact.term not in _LEADING_REASONS]),
        *_rankings(source, advice),
    ]
    return Card(
        anchor=source.new_name("scenario", advice.scenario, source.on_machine(advice.machine)),
        title=line(advice.title),
        about=line(advice.about, Span(advice.question, "detail")),
        blocks=blocks,
        more=Fold("More reasons, the whole ranking and each exclusion", more),
    )


def _preparation(source: Source, advice: Recommendation) -> Iterator[Fact]:
    if pick := advice.pick:
        metrics = layout_of(source.catalogue.families[advice.setting.family]).beside_picks
        costs = {metric: plain_text(_figure(pick, metric)) for metric in metrics}
        if text := listed(f"{spaced(metric)} {cost}" for metric, cost in costs.items() if cost):
            yield Fact("Paid once", line(f"{text[0].upper()}{text[1:]}."))


def _figure(entry: Entry, metric: str, style: Style = "plain") -> Line:
    """With its range, if it rests on too few samples for an interval."""
    if not (figure := entry.figures.get(metric)):
        return ()
    measured = Figure(figure.unit, figure.value, figure.low, figure.high, figure.samples)
    return line(Span(figure.text, style), Span(spread(measured) if measured.is_range else "", "detail"))


def _exclusions(source: Source, advice: Recommendation) -> Iterator[Fact]:
    ranked = {entry.scheme for entry in advice.ranking}
    left = [entry for entry in advice.excluded if entry.scheme not in ranked]
    untried = dict.fromkeys(entry.scheme for entry in left if entry.excluded_because == "not measured")
    excluded = dict.fromkeys(entry.scheme for entry in left if entry.scheme not in untried)
    for term, schemes in (("Excluded", excluded), ("Not measured", untried)):
        if schemes:
            yield Fact(term, joined(line(source.scheme(scheme)) for scheme in schemes))


def _rankings(source: Source, advice: Recommendation) -> Iterator[Table]:
    names = (advice.scenario, source.on_machine(advice.machine))
    setting = ", ".join(filter(None, [advice.arithmetic, source.on_machine(advice.machine)]))
    if advice.ranking:
        rows = [
            [
                line(f"{entry.rank}.\N{NO-BREAK SPACE}", _name(source, entry)),
                *(_figure(entry, metric) for metric in advice.columns),
            ]
            for entry in advice.ranking
        ]
        yield Table(
            name=source.new_name("ranking", *names),
            title=f"{advice.title}: ranking · {setting}",
            columns=[Column("Scheme"), *(Column(spaced(metric), numeric=True) for metric in advice.columns)],
            rows=grouped(rows),
            records=_records(advice),
        )
    if advice.excluded:
        rows = [[_name(source, each), line(without_folders(each.excluded_because or ""))] for each in advice.excluded]
        yield Table(
            name=source.new_name("excluded", *names),
            title=f"{advice.title}: excluded · {setting}",
            columns=[Column("Scheme"), Column("Reason")],
            rows=grouped(rows),
        )


def _records(advice: Recommendation) -> Records:
    rows: list[list[Field]] = [
        [
            advice.scenario, entry.rank, entry.scheme, entry.curve, entry.parameters, "; ".join(entry.marks),
            metric, figure.unit, figure.value, figure.low, figure.high, figure.estimate,
        ]
        for entry in advice.ranking
        for metric, figure in entry.figures.items()
    ]  # fmt: skip
    names = ("scenario", "rank", "scheme", "curve", "parameters", "marks")
    return Records((*names, "metric", "unit", "value", "low", "high", "estimate"), rows)
