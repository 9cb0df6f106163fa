"""Measures the measuring: how often equals are told apart, and how often a slowdown is missed."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from benchmarks.measure import Castbench
from benchmarks.tables import Line, Table, figure, judge
from castbench.catalogue import scheme_folders
from castbench.records import Observation
from castbench.store import Store

EXPERIMENT = Path(__file__).with_suffix(".yaml")
SLOWDOWN = 1.15
MOST_FALSE, MOST_MISSED, MOST_EMPTY_NS = 0.05, 0.1, 50
# Each scheme is A to its twin's B, and the other way round.
TWINS = f"""
    SELECT 's' AS unit, CASE
        WHEN wins(a.median_s, a.high_s, a.samples, b.median_s * factor, b.low_s * factor, b.samples) THEN 'slower'
        WHEN wins(b.median_s * factor, b.high_s * factor, b.samples, a.median_s, a.low_s, a.samples) THEN 'faster'
        ELSE 'no clear change'
    END AS b_is, factor > 1 AS slowed
    FROM timings AS a JOIN timings AS b USING (users, recipients, operation), (VALUES (1), ({SLOWDOWN})) AS _ (factor)
    WHERE a.scheme = 'twin-' || b.scheme OR b.scheme = 'twin-' || a.scheme
"""


class Call(msgspec.Struct):
    unit: str
    b_is: str
    slowed: bool = False


def write_twins(folder: Path) -> Path:
    """Every broadcast plugin again, under another id."""
    family = scheme_folders()["elgamal"].parent
    for plugin in family.iterdir():
        name = f"twin-{plugin.name}" if (plugin / "scheme.yaml").exists() else plugin.name
        shutil.copytree(plugin, folder / family.name / name, dirs_exist_ok=True)
    return folder


def write_slowed(source: Path, out: Path) -> Path:
    """The same results, with every sample of a time longer by SLOWDOWN."""

    def slowed(seen: Observation) -> Observation:
        factor = SLOWDOWN if seen.unit == "s" else 1
        return msgspec.structs.replace(seen, values=tuple(factor * value for value in seen.values))

    shutil.rmtree(out, ignore_errors=True)
    store, copy = Store(source), Store(out)
    for manifest in store.manifests():
        copy.write_manifest(manifest)
        for result in store.results_of(manifest):
            rounds = (
                msgspec.structs.replace(each, observations=tuple(map(slowed, each.observations)))
                for each in result.rounds
            )
            copy.write_result(msgspec.structs.replace(result, rounds=tuple(rounds)))
    return out


def _line(label: str, calls: Sequence[Call], right: str, limit: float) -> Line:
    times = [call.b_is for call in calls if call.unit == "s"]
    wrong = sum(b_is != right for b_is in times) / len(times)
    return Line((label, f"{len(times):,}", f"{wrong:.1%}", f"{limit:.0%}"), judge(wrong, limit))


def noise_tables(castbench: Castbench) -> Iterator[Table]:
    twins = write_twins(castbench.out / "twins")
    first, second = (replace(castbench, out=castbench.out / name) for name in ("first", "second"))
    for run in (first, second):
        run.run(str(EXPERIMENT), "--no-report", "--plugins", str(twins))
    slowed = write_slowed(second.out, castbench.out / "slowed")

    rivals = [call for run in (first, second) for call in run.ask("sql", TWINS, row=Call)]
    again, slower = (first.ask("compare", str(first.out), str(other), row=Call) for other in (second.out, slowed))
    lines = [
        _line("Twins in one run differ", [call for call in rivals if not call.slowed], "no clear change", MOST_FALSE),
        _line("Two runs differ", again, "no clear change", MOST_FALSE),
        _line("A slower twin is missed", [call for call in rivals if call.slowed], "slower", MOST_MISSED),
        _line("A slower run is missed", slower, "slower", MOST_MISSED),
    ]
    (empty,) = (each.median_s * 1e9 for each in first.timings() if each.operation == "empty")
    cells = ("An empty operation reads", "", figure(empty, " ns"), f"{MOST_EMPTY_NS} ns")
    lines.append(Line(cells, judge(empty, MOST_EMPTY_NS)))
    yield Table("Noise", ("What", "Times", "Measured", "Target"), lines)
