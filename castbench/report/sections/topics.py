"""Each family's charts and tables of measurements, as its layout asks for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from castbench.axes import spell
from castbench.metadata import Family
from castbench.report.charts import kinds
from castbench.report.charts.frame import panels, with_dashes, with_tags
from castbench.report.charts.kinds import Point
from castbench.report.document import (
    Block,
    Chart,
    Column,
    Fold,
    Key,
    Paragraph,
    Section,
    Spec,
    Table,
    alternatives,
    grouped,
    line,
)
from castbench.report.layout import Frontier, Listing, Sweep, Topic, layout_of
from castbench.report.measurements import Reading, size_axes
from castbench.report.records import figure_records
from castbench.report.slices import Bench, Slice, benches, fullest_slice, place_in_words
from castbench.report.source import Source
from castbench.report.wording import CROWDED, amount, figure_cell, footnotes, short_value, spaced
from castbench.words import listed

_POINTS_NOTE = "Medians on logarithmic axes, where zero is left out."
_TIMES_NOTE = " A whisker is a 95% interval. At a hollow point it is the range of under six samples."
_MOST_METRICS_ACROSS = 9


def topic_sections(source: Source, *, supporting: bool) -> Iterator[Section]:
    for family in source.catalogue.families.values():
        for topic in layout_of(family).topics:
            if topic.supporting == supporting and (blocks := alternatives(_tabs(source, family, topic))):
                about = [Paragraph(line(topic.about))] if topic.about else []
                yield Section(source.new_name("about", topic.title), topic.title, [*about, *blocks])


def _tabs(source: Source, family: Family, topic: Topic) -> Iterator[Fold]:
    metrics = {pair.time for pair in topic.frontiers}
    metrics.update(*(chart.metrics for chart in topic.charts), *(table.metrics for table in topic.tables))
    for machine in source.machines:
        for bench in benches([each for each in source.shown(family.id, machine) if metrics & each.figures.keys()]):
            title = ", ".join(filter(None, [bench.title, source.on_machine(machine)]))
            yield Fold(title, _Drawing(source, family, bench, title).blocks(topic))


@dataclass(frozen=True)
class _Drawing:
    source: Source
    family: Family
    bench: Bench
    setting: str

    def blocks(self, topic: Topic) -> list[Block]:
        found: list[Block | None] = []
        drawn: set[tuple[object, ...]] = set()
        for sweep in topic.charts:
            shown = {(metric, *sweep.at.items()) for metric in sweep.metrics}
            chart = self._lines(sweep) or (None if drawn >= shown else self._dots(sweep))
            drawn |= shown
            found.append(chart)
        found += [self._frontiers(topic.frontiers), *map(self._table, topic.tables)]
        return [block for block in found if block]

    def _slice(self, metrics: Sequence[str], at: Mapping[str, str], along: str | None = None) -> Slice:
        pinned = {axis: spell(axis, text, self.family.axes) for axis, text in at.items()}
        readings = [
            each
            for each in self.bench.readings
            if each.figures.keys() & metrics
            if all(each.spelling(axis, self.family) == text for axis, text in pinned.items())
        ]
        if not readings:
            return Slice({}, {}, {})
        cut = fullest_slice(self.family, readings, [axis for axis in size_axes(self.family) if axis != along])
        return replace(cut, held={**cut.held, **pinned})

    def _details(self, cut: Slice, reading: Reading) -> list[str]:
        return [self.bench.curve_of(reading.series), cut.elsewhere.get(reading.series, "")]

    def _legend(self, cut: Slice, readings: Sequence[Reading]) -> list[Key]:
        def key(reading: Reading) -> Key:
            scheme = reading.series.scheme
            details = ", ".join(filter(None, [*self._details(cut, reading), *self.source.variant(reading.series)]))
            label = f"{scheme} ({details})" if details else scheme
            return Key(label, self.source.swatches[scheme], self.source.marks(reading))

        return [key(each) for each in readings]

    def _title(self, title: str, cut: Slice) -> str:
        return f"{title}{f' at {cut.title}' if cut.held else ''} · {self.setting}"

    def _chart(self, title: str, cut: Slice, legend: list[Key], spec: Spec, caption: str) -> Chart:
        name = self.source.new_name(self.family.id, title, self.setting)
        return Chart(name=name, title=self._title(title, cut), caption=caption, legend=legend, spec=spec)

    def _caption(self, metrics: Sequence[str]) -> str:
        return _POINTS_NOTE + (_TIMES_NOTE if self.family.operations.keys() & metrics else "")

    def _lines(self, sweep: Sweep) -> Chart | None:
        if not (axis := sweep.along):
            return None
        cut = self._slice(sweep.metrics, sweep.at, axis)
        runs = list(cut.series.values())
        ticks = {float(each.resolved[axis]): short_value(each.place[axis]) for run in runs for each in run}
        if len(ticks) < 2 or all(len(run) < 2 for run in runs):
            return None
        legend = with_dashes(self._legend(cut, [replace(run[0], oversubscribed=False) for run in runs]))
        along = sweep.along_title or spaced(axis)
        specs = []
        for metric in sweep.metrics:
            found = [
                Point(index, float(each.resolved[axis]), place_in_words(each.place), figure)
                for index, run in enumerate(runs)
                for each in run
                if (figure := each.figures.get(metric)) and figure.median
            ]
            if found:
                specs.append(kinds.lines(spaced(metric), found, legend, dict(sorted(ticks.items())), along))
        title = f"{sweep.title} against {along}"
        caption = self._caption(sweep.metrics)
        if crowded := sorted({float(each.resolved[axis]) for run in runs for each in run if each.oversubscribed}):
            caption += f" There were {CROWDED} at {along} {listed(ticks[tick] for tick in crowded)}."
        return self._chart(title, cut, legend, panels(specs), caption) if specs else None

    def _dots(self, sweep: Sweep) -> Chart | None:
        cut = self._slice(sweep.metrics, sweep.at)
        readings = [run[0] for run in cut.series.values()]
        legend = self._legend(cut, readings)
        specs = []
        for metric in sweep.metrics:
            found = [
                Point(index, 0, spaced(metric), figure)
                for index, each in enumerate(readings)
                if (figure := each.figures.get(metric)) and figure.median
            ]
            if found:
                specs.append(kinds.dots(spaced(metric), found, legend))
        caption = self._caption(sweep.metrics)
        return self._chart(sweep.title, cut, legend, panels(specs, label_room=16), caption) if specs else None

    def _frontiers(self, pairs: Sequence[Frontier]) -> Chart | None:
        # A series with another share or choice of the family does other work, so it can neither beat nor be beaten.
        at = {name: axis.default for name, axis in self.family.axes.items() if axis.type == "choice" and axis.default}
        cut = self._slice(
            [pair.time for pair in pairs], at | {axis: text for p in pairs for axis, text in p.at.items()}
        )
        readings = [run[0] for series, run in cut.series.items() if series not in cut.elsewhere]
        legend = with_tags(self._legend(cut, readings))
        specs, leaders = [], []
        for pair in pairs:
            found = {
                each.case_id: Point(index, size.median, f"{spaced(pair.size)} {amount(size.median, size.unit)}", time)
                for index, each in enumerate(readings)
                if (time := each.figures.get(pair.time)) and time.median
                if (size := each.figures.get(pair.size)) and size.median
            }
            if len(found) > 1:
                rows = self.source.database.execute("FROM frontier(?, ?, ?)", [list(found), pair.size, pair.time])
                best = sorted((found[case_id] for (case_id,) in rows.fetchall()), key=lambda point: point.x)
                title = f"{spaced(pair.time)} against {spaced(pair.size)}"
                specs.append(kinds.frontier(title, list(found.values()), best, legend, spaced(pair.size)))
                leaders.append(f"For {title}: {listed(legend[point.series].text for point in best)}.")
        caption = "The grey line joins those that no other beats on both medians. " + " ".join(leaders)
        return self._chart("Time against size", cut, legend, panels(specs), caption + _TIMES_NOTE) if specs else None

    def _table(self, listing: Listing) -> Table | None:
        cut = self._slice(listing.metrics, listing.at)
        readings = [run[0] for run in cut.series.values()]
        metrics = [metric for metric in listing.metrics if any(metric in each.figures for each in readings)]
        if not metrics:
            return None
        columns = [Column("Scheme"), *(Column(spaced(metric), numeric=True) for metric in metrics)]
        rows = [
            [self.source.entry(each, *self._details(cut, each)), *(figure_cell(each.figures.get(m)) for m in metrics)]
            for each in readings
        ]
        if len(metrics) > max(_MOST_METRICS_ACROSS, len(readings)):
            names = (key.text for key in self._legend(cut, readings))
            columns = [Column("Figure"), *(Column(name, numeric=True) for name in names)]
            rows = [[line(spaced(metric)), *(row[at] for row in rows)] for at, metric in enumerate(metrics, start=1)]
        shown = [(each, metric, None) for each in readings for metric in metrics if metric in each.figures]
        return Table(
            name=self.source.new_name(self.family.id, listing.title, "table", self.setting),
            title=self._title(listing.title, cut),
            columns=columns,
            rows=grouped(rows),
            caption=footnotes(each.figures[metric] for each, metric, _ in shown),
            records=figure_records(self.source, shown),
        )
