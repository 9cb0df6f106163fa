"""Prints each figure beside its target, as Markdown."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks import targets
from benchmarks.interface import interface_tables
from benchmarks.measure import BenchmarkError, Castbench
from benchmarks.noise import noise_tables
from benchmarks.scale import scale_tables
from benchmarks.sweep import sweep_tables
from benchmarks.tables import Table, cost_table
from castbench.options import RUNTIMES


@dataclass(frozen=True)
class Part:
    title: str
    peer: str
    targets: Sequence[targets.Target]


PARTS = {
    "schemes": Part("Schemes against the authors' Java", "Java", targets.scheme_targets()),
    "portable": Part("The portable back end against the authors' Java", "Java", targets.portable_targets()),
    "kernels": Part("Kernels against mcl", "mcl", targets.kernel_targets()),
    "nist": Part("ElGamal on the NIST curves against bare OpenSSL", "OpenSSL", targets.nist_targets()),
}
# The parts that make their own measurements.
STUDIES = {"interface": interface_tables, "noise": noise_tables, "scale": scale_tables, "sweep": sweep_tables}
TAKES_AN_HOUR = "sweep"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="Exit status: 0 if every target is met, 1 if not, 2 if the benchmark could not run.",
    )
    schemes = sorted({target.ours.case.scheme for part in PARTS.values() for target in part.targets})
    parser.add_argument("--part", action="append", type=str.lower, choices=[*PARTS, *STUDIES], help="may be repeated")
    parser.add_argument("--scheme", action="append", type=str.lower, choices=schemes, help="may be repeated")
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep the results here, and reuse those still current")
    parser.add_argument("--runtime", type=str.lower, choices=RUNTIMES)
    return parser


def narrowed(names: Sequence[str], schemes: Sequence[str]) -> list[Part]:
    """With no names or no schemes, all of them."""
    parts = [
        replace(part, targets=[each for each in part.targets if not schemes or each.ours.case.scheme in schemes])
        for name, part in PARTS.items()
        if not names or name in names
    ]
    return [part for part in parts if part.targets]


def _report(table: Table) -> list[bool]:
    print(table, end="\n\n", flush=True)
    return [line.verdict == "met" for line in table.lines]


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    parts = narrowed(arguments.part or (), arguments.scheme or ())
    unasked = () if arguments.scheme else STUDIES.keys() - {TAKES_AN_HOUR}
    studies = [name for name in STUDIES if name in (arguments.part or unasked)]
    if not parts and not studies:
        parser.error("those parts have no target for those schemes")

    met: list[bool] = []
    with tempfile.TemporaryDirectory(prefix="castbench-speed-") as scratch:
        out = arguments.out or Path(scratch)
        try:
            if parts:
                costs = [cost for part in parts for target in part.targets for cost in target.costs]
                timings = Castbench(out / "costs", arguments.runtime).measure(costs)
                for part in parts:
                    met += _report(cost_table(part.title, part.peer, part.targets, timings))
            for name in studies:
                for table in STUDIES[name](Castbench(out / name, arguments.runtime)):
                    met += _report(table)
        except (BenchmarkError, OSError) as error:
            print(f"benchmarks: {error}", file=sys.stderr)
            return 2
    print(f"{sum(met)} of {len(met)} targets are met.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
