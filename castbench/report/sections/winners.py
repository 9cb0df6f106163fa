"""The map of each scenario's winner over the users and the share of recipients."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import msgspec

from castbench.report.charts.frame import panels, panels_on_a_page, with_tags
from castbench.report.charts.kinds import TILE_HEIGHT, Tile, winner_map
from castbench.report.document import Block, Chart, Fold, Key, Paragraph, Section, alternatives, line
from castbench.report.measurements import query
from castbench.report.source import Source, marks_of
from castbench.report.wording import short_count, short_value
from castbench.words import listed

_ABOUT = "Each scenario's needs, limits and priorities, applied to every audience that was measured."
_CAPTION = (
    "Rows give the recipients. A hollow mark ties with another scheme, and ~ rests on an estimate. A winner is the "
    "best of the schemes measured at that audience, and a cell is empty where those are too few for a contest. A "
    "scheme's own axes are searched only at the scenario's own audience, so it may win there and lose next to it, "
    "where it ran as the studies set it."
)


class _Winner(msgspec.Struct):
    scenario: str
    title: str
    family: str
    users: int
    recipients: int
    scheme: str | None
    arithmetic: str | None
    label: str | None
    finalists: list[str]
    tied: bool
    estimate: bool
    ours: bool
    measured: int
    eligible: int


def winners_section(source: Source) -> Iterator[Section]:
    if blocks := alternatives(Fold(machine, _map(source, machine)) for machine in source.machines):
        yield Section("winners", "Who wins where", [Paragraph(line(_ABOUT)), *blocks])


def _map(source: Source, machine: str) -> list[Block]:
    winners = query(
        source.database,
        _Winner,
        """SELECT winners.*, title, family, (
               SELECT min(arithmetic) FROM cells WHERE (cells.scheme, cells.curve) = (winners.scheme, winners.curve)
           ) AS arithmetic
           FROM winners JOIN scenarios USING (scenario) JOIN settings USING (setting)
           WHERE machine = ? AND winners.measured >= least(2, winners.eligible) ORDER BY position, winners.users""",
        [machine],
    )
    # A cell has a row for each way in which a study spelt its recipients.
    spellings: dict[tuple[str, object, object], dict[str, None]] = defaultdict(dict)
    for each in source.readings:
        if each.in_study and each.series.machine == machine and "recipients" in each.place:
            spellings[each.family, each.resolved.get("users"), each.resolved["recipients"]][
                each.place["recipients"]
            ] = None
    cells = [
        (each, short_value(row)) for each in winners for row in spellings[each.family, each.users, each.recipients]
    ]
    if len({(each.users, row) for each, row in cells}) < 2:
        return []
    scenarios = list(dict.fromkeys(each.scenario for each, _ in cells))
    at_once = panels_on_a_page(TILE_HEIGHT * len({row for _, row in cells}))
    pages = (scenarios[first : first + at_once] for first in range(0, len(scenarios), at_once))
    return [_chart(source, machine, [cell for cell in cells if cell[0].scenario in page]) for page in pages]


def _chart(source: Source, machine: str, cells: Sequence[tuple[_Winner, str]]) -> Chart:
    keys = sorted({_key(source, each) for each, _ in cells if each.scheme}, key=lambda key: (key.label, key.marks))
    legend = with_tags(keys)
    columns = [short_count(users) for users in sorted({each.users for each, _ in cells})]
    shares = {row: each.recipients / each.users for each, row in sorted(cells, key=lambda cell: cell[0].users)}
    rows = sorted(shares, key=lambda row: -shares[row])
    scenarios = {each.scenario: each.title for each, _ in cells}
    specs = [
        winner_map(title, _tiles(source, [c for c in cells if c[0].scenario == scenario], keys), legend, columns, rows)
        for scenario, title in scenarios.items()
    ]
    title = " · ".join(filter(None, ["The winner by users and recipients", source.on_machine(machine)]))
    name = source.new_name("winners", source.on_machine(machine))
    return Chart(name=name, title=title, caption=_CAPTION, legend=legend, spec=panels(specs))


def _key(source: Source, winner: _Winner) -> Key:
    assert winner.scheme and winner.arithmetic
    marks = marks_of(source.catalogue.schemes[winner.scheme], winner.arithmetic, ours=winner.ours)
    return Key(winner.scheme, source.swatches[winner.scheme], marks)


def _tiles(source: Source, cells: Sequence[tuple[_Winner, str]], legend: Sequence[Key]) -> list[Tile]:
    def tip(winner: _Winner) -> str:
        rivals = [scheme for scheme in winner.finalists if scheme != winner.scheme]
        ties = f", tied with {listed(rivals)}" if rivals else ""
        return f"{winner.label or 'Nothing fits'}{ties}. {winner.measured} of {winner.eligible} eligible measured."

    return [
        Tile(
            series=legend.index(_key(source, each)) if each.scheme else None,
            column=short_count(each.users),
            row=row,
            tied=each.tied,
            estimate=each.estimate,
            tip=tip(each),
        )
        for each, row in cells
    ]
