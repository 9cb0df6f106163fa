"""Every scheme on the algebra layer at sizes that nobody tuned for, against its floor and against `plain`."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec

from benchmarks.measure import Castbench
from benchmarks.tables import Line, Table, figure, judge

EXPERIMENT = Path(__file__).with_suffix(".yaml")
QUERY = Path(__file__).with_suffix(".sql").read_text(encoding="utf-8")
OVER_FLOOR, OVER_PLAIN = 2, 1.1


class Swept(msgspec.Struct, frozen=True):
    scheme: str
    curve: str
    users: int | None
    recipients: int | None
    operation: str
    median_s: float
    floor_s: float | None
    plain_s: float | None

    def __str__(self) -> str:
        audience = f", {self.recipients:,} of {self.users:,}" if self.users else ""
        return f"{self.scheme}, {self.curve}{audience}"


def ratio_table(title: str, times: Sequence[Swept], base: Callable[[Swept], float | None], limit: float) -> Table:
    """A line for each operation that some scheme takes past the limit, and one for all the rest."""
    ratios = [(each.median_s / seconds, each) for each in times if (seconds := base(each))]
    missed = {(each.scheme, each.operation) for ratio, each in ratios if ratio > limit}
    groups: defaultdict[str, list[tuple[float, Swept]]] = defaultdict(list)
    for ratio, each in ratios:
        groups[f"`{each.operation}`" if (each.scheme, each.operation) in missed else "all others"].append((ratio, each))
    lines = []
    for label, group in sorted(groups.items()):
        found = [ratio for ratio, _ in group]
        worst, where = max(group, key=lambda pair: pair[0])
        counts = f"{len(found):,}", str(sum(ratio > limit for ratio in found))
        cells = (label, *counts, figure(statistics.median(found), "x"), figure(worst, "x"), str(where))
        lines.append(Line(cells, judge(worst, limit)))
    return Table(title, ("Operation", "Times", f"Over {limit:g}x", "Median", "Worst", "Where"), lines)


def sweep_tables(castbench: Castbench) -> Iterator[Table]:
    castbench.run(str(EXPERIMENT), "--no-report")
    times = castbench.ask("sql", QUERY, row=Swept)
    yield ratio_table("The sweep against its floors", times, lambda each: each.floor_s, OVER_FLOOR)
    yield ratio_table("The sweep against plain", times, lambda each: each.plain_s, OVER_PLAIN)
