"""Whether the commands' time and memory grow no faster than the results."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import msgspec

from benchmarks.measure import BenchmarkError, Castbench
from benchmarks.tables import Line, Table, figure, judge
from castbench.resources import ROOT
from castbench.store import Store

GROWTH = 10


def write_copies(source: Path, out: Path, count: int) -> int:
    """The same results, as if so many machines had measured them. Returns how many there are."""
    shutil.rmtree(out, ignore_errors=True)
    store, copies = Store(source), Store(out)
    for manifest in store.manifests():
        for number in range(count):
            machine = msgspec.structs.replace(manifest.machine, id=f"{manifest.machine.id}-{number}")
            copies.write_manifest(msgspec.structs.replace(manifest, machine=machine))
            for result in store.results_of(manifest):
                copies.write_result(msgspec.structs.replace(result, machine=machine))
    return len(list(copies.folder.glob("*/*.json")))


def _seconds_and_megabytes(command: list[str]) -> tuple[float, float]:
    """The memory is the peak of its largest process."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise BenchmarkError(f"{' '.join(command)} failed")
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def _costs(castbench: Castbench) -> dict[str, tuple[float, float]]:
    out, merged = str(castbench.out), replace(castbench, out=castbench.out / "merged")
    commands = {
        "`sql`, building the database": castbench.command("sql", "SELECT 1"),
        "`sql`, one scheme's `timings`": castbench.command("sql", "FROM timings WHERE scheme = 'waters09'"),
        "`sql`, all of `timings`": castbench.command("sql", "FROM timings"),
        "`compare`": castbench.command("compare", out, out),
        "`merge`": merged.command("merge", out),
        "`report`": castbench.command("report"),
    }
    return {label: _seconds_and_megabytes(command) for label, command in commands.items()}


def scale_tables(castbench: Castbench) -> Iterator[Table]:
    reference = castbench.out / "reference"
    shutil.unpack_archive(ROOT / "config" / "reference.tar.xz", reference)
    small, large = (replace(castbench, out=castbench.out / name) for name in ("small", "large"))
    few, many = write_copies(reference, small.out, 1), write_copies(reference, large.out, GROWTH)
    before, after = _costs(small), _costs(large)
    lines = []
    for label in before:
        pairs = list(zip(before[label], after[label], strict=True))
        cells = (figure(value) for pair in pairs for value in pair)
        lines.append(Line((label, *cells), judge(max(more / less for less, more in pairs), GROWTH)))
    columns = ("Command", *(f"{unit}, {count:,}" for unit in ("Seconds", "MB") for count in (few, many)))
    yield Table("Commands on ten times the results", columns, lines)
