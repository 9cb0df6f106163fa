"""The speed benchmark's bookkeeping. Nothing here is timed."""

import json
from pathlib import Path

import pytest
from synthetic import Measured, write_results

from benchmarks import noise, sweep, targets
from benchmarks.__main__ import PARTS, narrowed
from benchmarks.measure import BenchmarkError, Castbench, Timing, find, studies
from benchmarks.tables import cost_table, figure
from benchmarks.targets import Case, Cost, Target
from castbench.cli import main
from castbench.records import Observation

MUL_S = 25e-6
CASE = Case("some-scheme", "BN254", (("users", "100"), ("recipients", "10"), ("a", "2/3")))


def timing(cost: Cost, muls: float, arithmetic: str = "vector", **more: str) -> Timing:
    axes = dict(cost.case.axes)
    users, recipients = (int(axes.pop(name)) if name in axes else None for name in ("users", "recipients"))
    return Timing(
        scheme=cost.case.scheme,
        curve=cost.case.curve,
        users=users,
        recipients=recipients,
        parameters=axes | more,
        arithmetic=arithmetic,
        operation=cost.operation,
        median_s=muls * MUL_S,
        yardstick_s=MUL_S,
    )


def verdict(target: Target, timings: list[Timing]) -> str:
    return cost_table("", "", [target], timings).lines[0].verdict


@pytest.mark.parametrize(
    ("speedup", "muls", "expected"),
    [(4, 24.9, "met"), (4, 25.1, "**missed**"), (1, 109, "met"), (1, 111, "**missed**")],
)
def test_the_limit_is_the_peer_over_the_speedup_or_a_tenth_more(speedup: float, muls: float, expected: str) -> None:
    target = Target("", Cost(CASE, "setup"), 100.0, speedup)
    assert verdict(target, [timing(target.ours, muls)]) == expected


def test_a_line_shows_the_tables_and_the_yardstick_beside_the_ratio() -> None:
    target = Target("case", Cost(CASE, "decrypt"), 100.0, 4)
    timings = [timing(target.ours, 20), timing(Cost(CASE, "prepare_receiver"), 1500)]
    last = str(cost_table("Title", "Java", [target], timings)).splitlines()[-1]
    assert last == "| case | decrypt | vector | 20.0 | 25.0 | 100 | 5.00x | 1,500 | 25.0 | met |"


def test_a_kernel_is_compared_per_point_and_needs_both_figures() -> None:
    target = next(each for each in targets.kernel_targets() if each.ours.operation == "g1_fixed_mul")
    assert isinstance(target.peer, tuple)
    mcl = timing(target.peer[0], 10_000)
    assert verdict(target, [timing(target.ours, 3_999), mcl]) == "met"
    assert verdict(target, [timing(target.ours, 4_001), mcl]) == "**missed**"
    assert verdict(target, [timing(target.ours, 1)]) == verdict(target, [mcl]) == "**not measured**"


def test_a_figure_is_never_taken_from_another_case_or_back_end() -> None:
    default = Cost(CASE, "setup")
    portable = Cost(Case(CASE.scheme, CASE.curve, CASE.axes, "portable"), "setup")
    slow, fast = timing(default, 9, "portable"), timing(default, 3)
    other = timing(Cost(Case(CASE.scheme, CASE.curve, (*CASE.axes[:2], ("a", "1/2"))), "setup"), 1)
    assert find([other, slow, fast], default) is fast
    assert find([other, slow, fast], portable) is slow
    assert find([slow], default) is slow
    assert find([other, fast], portable) is None
    with pytest.raises(BenchmarkError, match="own folder"):
        find([timing(default, 1, block="1"), timing(default, 2, block="2")], default)


def test_narrowing_keeps_only_what_was_named() -> None:
    assert [part.peer for part in narrowed([], ["elgamal"])] == ["Java", "Java", "OpenSSL"]
    (portable,) = narrowed(["portable"], ["elgamal"])
    assert [(each.ours.operation, each.speedup) for each in portable.targets] == [("setup", 2), ("encrypt", 2)]
    assert narrowed(["kernels"], ["elgamal"]) == []


@pytest.mark.parametrize(("value", "text"), [(0.4567, "0.457"), (7, "7.00"), (99.96, "100"), (12345.6, "12,346")])
def test_figures_keep_three_digits(value: float, text: str) -> None:
    assert figure(value) == text


def test_castbench_accepts_the_whole_experiment(tmp_path: Path) -> None:
    costs = [cost for part in PARTS.values() for target in part.targets for cost in target.costs]
    experiment = tmp_path / "speed.json"
    experiment.write_text(json.dumps({"name": "speed", "studies": studies(costs)}))
    assert main(["run", str(experiment), "--dry-run", "--runtime", "native", "--out", str(tmp_path / "out")]) == 0


def test_a_floor_is_the_counts_times_the_best_kernel_at_that_length(tmp_path: Path) -> None:
    def kernels(scheme: str, length: int, **times: float) -> Measured:
        return Measured(scheme, {"length": length, "chosen": 1}, times)

    def counts(operation: str, **counted: int) -> list[Observation]:
        return [Observation(metric=operation, unit="count", values=(n,), primitive=name) for name, n in counted.items()]

    audience = {"users": 100, "recipients": 10}
    work = counts("encrypt", g1_mul=55, g1_fixed_mul=200) + counts("decrypt", miller_loop=20, final_exponentiation=2)
    cases = [
        kernels("algebra", 10, g1_mul=20, g1_fixed_mul=5, pair_product=7),
        kernels("mcl", 10, g1_mul=10),
        kernels("algebra", 100, g1_mul=64, g1_common_mul=46, g1_fixed_mul=30, pair_product=50),
        Measured("elgamal", audience, {"encrypt": 200, "decrypt": 15, "encode": 1, "prepare_sender": 9}, others=work),
        Measured("elgamal", audience, {"encrypt": 400, "encode": 0.5, "prepare_sender": 1}, arithmetic="plain"),
    ]
    write_results(tmp_path, cases)
    times = Castbench(tmp_path, None).ask("sql", sweep.QUERY, row=sweep.Swept)
    assert {each.operation: (each.floor_s, each.plain_s) for each in times} == {
        "encrypt": (pytest.approx(28 + 60), 400),
        "decrypt": (pytest.approx(2 * 7), None),
        "encode": (None, 0.5),
    }
    table = sweep.ratio_table("", times, lambda each: each.floor_s, 2)
    assert [(line.cells[0], line.verdict) for line in table.lines] == [
        ("`encrypt`", "**missed**"),
        ("all others", "met"),
    ]


def test_an_injected_slowdown_reaches_every_time_and_no_size(tmp_path: Path) -> None:
    case = Measured("elgamal", {"users": 100, "recipients": 10}, {"encrypt": 1}, {"header": 96})
    write_results(tmp_path / "a", [case])
    slowed = noise.write_slowed(tmp_path / "a", tmp_path / "b")
    calls = Castbench(tmp_path, None).ask("compare", str(tmp_path / "a"), str(slowed), row=noise.Call)
    assert [(call.unit, call.b_is) for call in calls] == [("s", "slower"), ("B", "same")]


@pytest.mark.parametrize("experiment", [noise.EXPERIMENT, sweep.EXPERIMENT], ids=["noise", "sweep"])
def test_castbench_accepts_the_experiment_of_a_part(experiment: Path, tmp_path: Path) -> None:
    options = ["--plugins", str(noise.write_twins(tmp_path / "twins")), "--runtime", "native", "--out", str(tmp_path)]
    assert main(["run", str(experiment), "--dry-run", *options]) == 0
