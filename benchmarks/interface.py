"""How long the commands keep a user waiting."""

import statistics
import subprocess
import time
from collections.abc import Iterator

from benchmarks.measure import BenchmarkError, Castbench
from benchmarks.tables import Line, Table, figure, judge

# The limits below are for a machine with this mul, and scale with the yardstick.
REFERENCE_MUL_S = 35e-6
RUNS = 5


def _median_seconds(command: list[str], status: int) -> float:
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        ended = subprocess.run(command, capture_output=True, text=True, check=False)
        seconds.append(time.perf_counter() - start)
        if ended.returncode != status:
            raise BenchmarkError(f"{' '.join(command)} ended with status {ended.returncode}: {ended.stderr}")
    return statistics.median(seconds)


def interface_tables(castbench: Castbench) -> Iterator[Table]:
    """Runs the experiment `quick` first, so that there is a real database and a run with nothing to do."""
    castbench.run("quick")
    mul_s = statistics.median(timing.yardstick_s for timing in castbench.timings())
    bad_file = castbench.out / "misspelt.yaml"
    bad_file.write_text("name: misspelt\nstudies:\n  - schemes: [elgamall]\n    users: [100]\n", encoding="utf-8")
    commands = [
        ("`castbench --help`", ["--help"], 0, 0.5),
        ("`castbench list`", ["list"], 0, 0.5),
        ("`castbench sql`, all of `timings`", ["sql", "SELECT * FROM timings"], 0, 0.5),
        ("`castbench run`, refusing a bad file", ["run", str(bad_file)], 2, 0.5),
        ("`castbench run quick`, with nothing to do", ["run", "quick"], 0, 5),
    ]
    lines = []
    for label, words, status, reference_limit in commands:
        seconds = _median_seconds(castbench.command(*words), status)
        limit = reference_limit * mul_s / REFERENCE_MUL_S
        lines.append(Line((label, figure(seconds), figure(limit), figure(mul_s * 1e6)), judge(seconds, limit)))
    yield Table("Commands", ("Command", "Seconds", "Target", "Mul, µs"), lines)
