"""Unfolds each claim into single tests on named cases, which analysis/advice/50_claims.sql decides."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count, product
from statistics import fmean

from msgspec.structs import asdict

from castbench.advice.claim_file import Check, Claim, ClaimFile, Range, read_claims
from castbench.advice.configurations import Subject
from castbench.axes import resolve
from castbench.database import Connection, Row, insert_rows
from castbench.inputs.quantities import parse_number, parse_size
from castbench.metadata import Catalogue
from castbench.resources import ROOT
from castbench.words import three_digits

Written = Mapping[str, str]


@dataclass(frozen=True)
class Operand:
    # The scheme, the curve and the axes, as a study writes them.
    written: Written
    weight: float
    # In place of the metrics that are being tested.
    metrics: tuple[str, ...] = ()


@dataclass(frozen=True)
class Comparison:
    """One subject against one rival at one point of a check's grid."""

    subject: str
    rival: str | None
    place: str
    operands: tuple[Operand, ...]


def load_claims(connection: Connection, catalogue: Catalogue) -> None:
    statements: list[Row] = []
    tests: list[Row] = []
    operands: list[Row] = []
    groups = count()
    for file in map(read_claims, sorted((ROOT / "config" / "claims").glob("*.yaml"))):
        for claim in file.claims:
            key = {"paper": file.paper, "number": claim.number}
            words = {"statement": claim.statement, "note": claim.note, "made_for": _made_for(file, claim)}
            statements.append({**key, **words, "family": file.family, "unmeasurable": claim.unmeasurable})
            for check in claim.checks:
                for comparison in comparisons(file, check):
                    shared = next(groups)
                    for metrics in check.metrics:
                        group = shared if check.any_metric else next(groups)
                        operands += _operand_rows(len(tests), comparison, metrics, catalogue)
                        tests.append(
                            {**key, "test": len(tests), "group": group, **_test_row(check, comparison, metrics)}
                        )
    insert_rows(connection, "claim_statements", statements)
    insert_rows(connection, "claim_tests", tests)
    insert_rows(connection, "claim_operands", operands)


def comparisons(file: ClaimFile, check: Check) -> Iterator[Comparison]:
    fixed = {axis: values for axis, values in check.grid.items() if axis != check.slope_over}
    for values, subject in product(product(*fixed.values()), check.subjects):
        point = dict(zip(fixed, values, strict=True))
        steps = list(_slope_steps(check, point)) if check.slope_over else [(point, 1.0)]
        place = " and ".join(f"{value} {axis}" for axis, value in point.items() if axis != "curve")
        rivals: list[str | None] = [rival for rival in check.rivals if rival != subject]
        for rival in rivals or [subject if check.against_itself else None]:
            operands = [Operand(_written(file, subject, at), weight) for at, weight in steps]
            if rival:
                operands += [
                    Operand(_written(file, rival, {**at, **check.rival_at}), -weight, check.rival_metrics)
                    for at, weight in steps
                ]
                rival += f"'s {' + '.join(check.rival_metrics)}" if check.rival_metrics else ""
                rival += "".join(f" at {value} {axis}" for axis, value in check.rival_at.items())
            yield Comparison(subject, rival, place, tuple(operands))


def _slope_steps(check: Check, point: Written) -> Iterator[tuple[Written, float]]:
    """A least-squares slope on log-log axes is a weighted sum of the figures' logarithms."""
    axis = check.slope_over or ""
    logs = {
        value: math.log(parse_size(value) if value.endswith("B") else parse_number(value)) for value in check.grid[axis]
    }
    mean = fmean(logs.values())
    spread = sum((log - mean) ** 2 for log in logs.values())
    return (({**point, axis: value}, (log - mean) / spread) for value, log in logs.items())


def _written(file: ClaimFile, subject: str, point: Written) -> Written:
    return {"scheme": subject, **point, **file.subjects.get(subject, {})}


def _operand_rows(test: int, comparison: Comparison, metrics: tuple[str, ...], catalogue: Catalogue) -> Iterator[Row]:
    for number, operand in enumerate(comparison.operands):
        scheme, curve = operand.written["scheme"], operand.written["curve"]
        # Results from an older castbench may not know the scheme. Its claims are then not measured.
        axes = resolve(operand.written, catalogue.axes_of(scheme)) if scheme in catalogue.schemes else {}
        subject = Subject.of(scheme, curve, axes)
        label = subject.label + (
            f" for {subject.recipients:,} of {subject.users:,} users" if subject.recipients else ""
        )
        for metric in operand.metrics or metrics:
            yield {
                **asdict(subject),
                "test": test,
                "operand": number,
                "weight": operand.weight,
                "metric": metric,
                "label": label,
            }


def _test_row(check: Check, comparison: Comparison, metrics: tuple[str, ...]) -> Row:
    subject = f"{' + '.join(metrics)} of {comparison.subject}"
    row = {"subject": subject, "rival": comparison.rival, "place": comparison.place}
    if isinstance(check.expect, str):
        return {**row, **asdict(Range()), "kind": check.expect}
    kind = "slope" if check.slope_over else "ratio" if comparison.rival else "figure"
    return {**row, **asdict(check.expect), "kind": kind}


def _made_for(file: ClaimFile, claim: Claim) -> str:
    """The curves, variants and tolerances of a claim, in words."""
    if not claim.checks:
        return ""
    curves = dict.fromkeys(curve for check in claim.checks for curve in check.grid["curve"])
    names = dict.fromkeys(name for check in claim.checks for name in check.subjects + check.rivals)
    variants = [
        f"{subject['scheme']} with {', '.join(axes)}"
        for subject in (file.subjects[name] for name in names if name in file.subjects)
        if (axes := [f"{axis} {value}" for axis, value in subject.items() if axis != "scheme"])
    ]
    tolerances = dict.fromkeys(_tolerance(check) for check in claim.checks)
    return f"{'; '.join([', '.join(curves), *variants])}. Tolerance: {'; '.join(tolerances)}."


def _tolerance(check: Check) -> str:
    if not isinstance(check.expect, Range):
        return "a clear win"
    what = "slope" if check.slope_over else "ratio" if check.rivals or check.against_itself else "figure"
    bounds = {"at least": check.expect.at_least, "at most": check.expect.at_most}
    return f"{what} " + " and ".join(
        f"{word} {three_digits(bound)}" for word, bound in bounds.items() if bound is not None
    )
