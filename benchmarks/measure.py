"""Takes figures as a user would: `castbench run`, and then the view `timings`."""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from benchmarks.targets import Case, Cost, Row


class BenchmarkError(Exception):
    pass


class Timing(msgspec.Struct, frozen=True, kw_only=True):
    scheme: str
    curve: str
    users: int | None
    recipients: int | None
    parameters: dict[str, str]
    arithmetic: str
    operation: str
    median_s: float
    yardstick_s: float

    @property
    def muls(self) -> float:
        return self.median_s / self.yardstick_s

    def is_of(self, cost: Cost) -> bool:
        axes = {"users": self.users, "recipients": self.recipients, **self.parameters}
        return (
            (self.scheme, self.curve, self.operation) == (cost.case.scheme, cost.case.curve, cost.operation)
            and cost.case.arithmetic in (None, self.arithmetic)
            and all(str(axes.get(name)) == value for name, value in cost.case.axes)
        )


def find(timings: Sequence[Timing], cost: Cost) -> Timing | None:
    found = [timing for timing in timings if timing.is_of(cost)]
    found = [timing for timing in found if timing.arithmetic == "vector"] or found
    if len(found) > 1:
        raise BenchmarkError(f"--out holds other results for {cost.case.scheme}: give the benchmark its own folder")
    return found[0] if found else None


@dataclass(frozen=True)
class Castbench:
    out: Path
    runtime: str | None

    def command(self, *words: str) -> list[str]:
        runtime = ["--runtime", self.runtime] if self.runtime else []
        return [sys.executable, "-m", "castbench", *words, "--out", str(self.out), *runtime]

    def run(self, *words: str) -> None:
        """Its progress goes to standard error. Cases that fail come out as not measured."""
        status = subprocess.run(self.command("run", *words), stdout=sys.stderr, check=False).returncode
        if status not in (0, 1):
            raise BenchmarkError(f"castbench run ended with status {status}")

    def ask(self, *words: str, row: type[Row]) -> list[Row]:
        """The table that a command prints."""
        answer = subprocess.run(self.command(*words, "--format", "json"), capture_output=True, check=False)
        if answer.returncode != 0:
            raise BenchmarkError(answer.stderr.decode())
        return [msgspec.convert(each, row) for each in msgspec.json.decode(answer.stdout)]

    def timings(self) -> list[Timing]:
        query = "SELECT * REPLACE (parameters::MAP(VARCHAR, VARCHAR) AS parameters) FROM timings WHERE threads = 1"
        return self.ask("sql", query, row=Timing)

    def measure(self, costs: Iterable[Cost]) -> list[Timing]:
        self.out.mkdir(parents=True, exist_ok=True)
        experiment = self.out / "speed.json"
        experiment.write_text(json.dumps({"name": "speed", "studies": studies(costs)}, indent=1), encoding="utf-8")
        self.run(str(experiment), "--no-report")
        return self.timings()


def studies(costs: Iterable[Cost]) -> list[dict[str, list[str]]]:
    """One study for each case, as an experiment file has them."""
    operations: defaultdict[Case, set[str]] = defaultdict(set)
    for cost in costs:
        operations[cost.case].add(cost.operation)
    return [
        {"schemes": [case.scheme], "curves": [case.curve], "operations": sorted(wanted)}
        | {name: [value] for name, value in case.axes}
        | ({"arithmetic": [case.arithmetic]} if case.arithmetic else {})
        for case, wanted in operations.items()
    ]
