"""Writes made-up results into an output folder, for tests of all that comes after measuring."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from castbench.axes import resolve, with_defaults
from castbench.catalogue import load_catalogue
from castbench.database import build_database
from castbench.metadata import Catalogue
from castbench.records import Budget, Case, Machine, Manifest, Observation, Provenance, Result, Round, Selection, Status
from castbench.store import Store

YARDSTICK_S = 35e-6
PROVENANCE = Provenance(
    castbench="0",
    runtime="native",
    compiler="g++ 15",
    compiler_flags="-O2",
    libraries={"mcl": "3.08"},
    kernel="6",
    pinned_cores=1,
)


@dataclass
class Measured:
    """One case. `axes` are as a study writes them. A time is its samples, or a median that gets nine within 1%."""

    scheme: str
    axes: Mapping[str, object]
    times: Mapping[str, float | Sequence[float]] = field(default_factory=dict)
    sizes: Mapping[str, float] = field(default_factory=dict)
    others: Sequence[Observation] = ()
    curve: str = "BN254"
    arithmetic: str = "vector"
    threads: int = 1
    status: Status = "ok"
    reason: str | None = None
    study: str | None = "1"
    source_hash: str = "0"
    yardstick_s: float = YARDSTICK_S


def write_results(
    out: Path,
    cases: Iterable[Measured],
    *,
    experiment: str = "made-up",
    machine: str = "test-machine",
    catalogue: Catalogue | None = None,
    scenarios: Mapping[str, bytes] | None = None,
    provenance: Provenance = PROVENANCE,
    build: bool = True,
) -> Manifest:
    """Stores the cases and their manifest, then builds the database. `scenarios` holds JSON by name."""
    store = Store(out)
    catalogue = catalogue or load_catalogue()
    host = Machine(id=machine, cpu="Test CPU", architecture="x86_64", cpu_flags=("avx2",), cores=2, memory_bytes=2**34)
    selections = []
    for each in cases:
        axes = catalogue.axes_of(each.scheme)
        written = with_defaults({name: str(value) for name, value in each.axes.items()}, axes)
        case = Case(
            family=catalogue.schemes[each.scheme].family,
            scheme=each.scheme,
            curve=each.curve,
            axes=resolve(written, axes),
            arithmetic=each.arithmetic,
            threads=each.threads,
            operations=tuple(each.times),
            seed=0,
            source_hash=each.source_hash,
        )
        result = Result(
            case=case,
            status=each.status,
            reason=each.reason,
            budget=Budget(seconds=600, memory_bytes=8 * 10**9),
            machine=host,
            provenance=provenance,
            measured_at=datetime.now(UTC),
            rounds=tuple(_round(each, number) for number in range(3)) if each.status == "ok" else (),
        )
        store.write_result(result)
        selections.append(Selection(key=case.key, study=each.study, written=written))
    manifest = Manifest(
        experiment=experiment,
        machine=host,
        written_at=datetime.now(UTC),
        catalogue=catalogue,
        scenarios={name: msgspec.Raw(content) for name, content in (scenarios or {}).items()},
        selections=tuple(selections),
    )
    store.write_manifest(manifest)
    if build:
        build_database(out)
    return manifest


def _round(case: Measured, number: int) -> Round:
    observations = [Observation(metric=item, unit="B", values=(size,)) for item, size in case.sizes.items()]
    for operation, time in case.times.items():
        samples = time if isinstance(time, Sequence) else [time * (1 + step / 400) for step in range(-4, 5)]
        if values := tuple(samples[number::3]):
            observations.append(Observation(metric=operation, unit="s", values=values))
    return Round(
        seed=number,
        yardstick_before_s=case.yardstick_s,
        yardstick_after_s=case.yardstick_s,
        observations=(*observations, *case.others),
    )
