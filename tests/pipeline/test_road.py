"""The whole road, from an experiment file to the views, on the toy family."""

import getpass
import json
import os
import pty
import shutil
import signal
import socket
import subprocess
import time

import psutil
import pytest

needs_docker = pytest.mark.skipif(
    subprocess.run("docker version", shell=True, capture_output=True).returncode != 0, reason="no Docker daemon answers"
)
RUNTIMES = ["native", pytest.param("docker", marks=[pytest.mark.slow, needs_docker])]


def containers():
    listing = subprocess.run(["docker", "ps", "-aq", "--filter", "label=castbench=runner"], capture_output=True)
    return set(listing.stdout.split())


def test_only_what_changed_is_measured_again(toy):
    toy.write({"recipients": ["10%", "50%"]})
    assert "4 of 4 cases would run" in toy.run("--dry-run")
    assert not toy.out.exists()
    assert "Runtime: native" in toy.run()
    assert toy.sql("SELECT scheme, recipients, median_s, samples, yardstick_s FROM timings ORDER BY ALL") == [
        ("ant", 1, 10, 3, 0.25),
        ("ant", 5, 10, 3, 0.25),
        ("bee", 1, 20, 3, 0.25),
        ("bee", 5, 20, 3, 0.25),
    ]
    order = toy.sql("SELECT scheme, round FROM observations WHERE metric = 'clock' AND recipients = 1 ORDER BY value")
    assert order == [(scheme, number) for number in (1, 2, 3) for scheme in ("ant", "bee")]
    assert toy.sql("SELECT DISTINCT value FROM observations WHERE metric = 'cores'") == [(1,)]
    first = toy.stored()
    for file in first:
        rounds = json.loads(file.read_text())["rounds"]
        assert len({each["seed"] for each in rounds}) == 3
        assert all(each["yardstick_after_s"] == 0.25 for each in rounds)
        assert not any(f'"{secret}"' in file.read_text() for secret in (socket.gethostname(), getpass.getuser()))
        assert "/" not in file.read_text()

    database = (toy.out / "results.duckdb").stat().st_mtime_ns
    assert "Ran now: 0 of 4" in toy.run()
    assert (toy.stored(), (toy.out / "results.duckdb").stat().st_mtime_ns) == (first, database)

    toy.write({"recipients": ["10%", "50%"]}, {"schemes": "bee", "users": 20})
    (toy.root / "schemes/toy/common/unit.hpp").write_text("constexpr double unit_cost = 7;\n")
    preview = toy.run("--dry-run")
    assert (preview.count("its source changed"), preview.count("it is new")) == (2, 1)
    output = toy.run()
    assert "built ant" in output and "built bee" not in output
    assert first.items() <= toy.stored().items() and len(toy.stored()) == 7
    shown = toy.sql("SELECT DISTINCT scheme, users, median_s FROM timings ORDER BY ALL")
    assert shown == [("ant", 10, 70), ("bee", 10, 20), ("bee", 20, 40)]


def test_one_cell_has_one_row_whatever_operations_are_asked_for(toy):
    toy.write({"operations": "work"}, {"operations": ["rest", "trace"]}, {"users": 4, "operations": "trace"})
    toy.run()
    lack = "it lacks tracing, so it declines trace"
    assert toy.sql("SELECT scheme, users, status, reason FROM cases ORDER BY ALL") == [
        ("ant", 4, "ok", None),
        ("ant", 10, "ok", None),
        ("bee", 4, "declined", lack),
        ("bee", 10, "ok", lack),
    ]
    operations = toy.sql("SELECT scheme, list_sort(list(operation)) FROM timings WHERE users = 10 GROUP BY 1")
    assert dict(operations) == {"ant": ["rest", "trace", "work"], "bee": ["rest", "work"]}
    toy.write({"users": 4, "operations": "rest"})
    assert toy.run("--dry-run").count("other operations are asked for") == 2


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_gaps_stay_visible_and_spare_their_neighbours(toy, runtime):
    before = containers() if runtime == "docker" else None
    studies = (
        {"schemes": "bee", "fault": ["crash", "hang", "hoard", "none"]},
        {"schemes": "bee", "users": "1M"},
        {"curves": "P-256", "arithmetic": "plain"},
    )
    seconds = 1 if runtime == "native" else 4
    toy.write(*studies, budget={"time": f"{seconds} s", "memory": "20 MB"})
    assert "died of SIG" in toy.run(status=1, runtime=runtime)
    assert toy.sql(
        "SELECT scheme, curve, arithmetic = 'openssl', users, parameters ->> 'fault', status FROM cases ORDER BY ALL"
    ) == [
        ("ant", "P-256", True, 10, None, "ok"),
        ("bee", "BN254", False, 10, "crash", "failed"),
        ("bee", "BN254", False, 10, "hang", "timeout"),
        ("bee", "BN254", False, 10, "hoard", "out_of_memory"),
        ("bee", "BN254", False, 10, "none", "ok"),
        ("bee", "BN254", False, 10**6, "none", "over_budget"),
        ("bee", "P-256", True, 10, "none", "declined"),
    ]
    assert toy.sql("SELECT count(*) FROM timings") == [(2,)]
    assert before is None or containers() <= before

    def retried(**budget):
        toy.write(*studies, budget=budget)
        return sorted(line.split(": ")[1] for line in toy.run("--dry-run").splitlines() if line.startswith("measure"))

    assert retried(time=f"{seconds} s", memory="20 MB") == ["it failed last time"]
    assert retried(time="1 h", memory="10 MB") == ["it failed last time", "its time limit rose"]
    assert retried(time="1 s", memory="2 GB") == ["it failed last time", *["its memory limit rose"] * 2]


def test_a_plugin_that_is_wrong_or_does_not_build_gets_no_figure(toy):
    for name, source in {"wrong": "double cost() { return 0; }", "broken": "double cost() { return x; }"}.items():
        folder = toy.root / "my plugins" / name
        folder.mkdir(parents=True)
        (folder / "scheme.yaml").write_text("title: A plugin\nfamily: toy\ncurves: [BN254]\n")
        (folder / "scheme.cpp").write_text(source)
    toy.write({"schemes": ["ant", "wrong", "broken"]}, plugins="my plugins")
    toy.run(status=1)
    reasons = dict(toy.sql("SELECT scheme, reason FROM cases WHERE status = 'failed'"))
    assert reasons.keys() == {"wrong", "broken"}
    assert reasons["wrong"] == "it fails the checks at users=1 recipients=1: no cost"
    assert reasons["broken"].startswith("it does not build: scheme.cpp:1:24: error: 'x' was not declared")
    assert toy.sql("SELECT DISTINCT scheme FROM observations") == [("ant",)]
    verdicts = toy.call("check", "ant", "wrong", "--plugins", "my plugins", "--runtime", "native", status=1)
    assert "ok       ant on P-256, openssl: cost" in verdicts and "failed   wrong on BN254, plain" in verdicts


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_an_interrupted_run_leaves_no_process_and_keeps_finished_cases(toy, runtime):
    before = containers() if runtime == "docker" else None
    toy.write({"schemes": "ant"}, {"schemes": "bee", "users": 20, "fault": "hang"})
    # A shell's background job ignores SIGINT, and so would the run.
    in_foreground = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    process = toy.start("run", "toy.yaml", "--no-report", "--runtime", runtime, **in_foreground)
    assert any("users=20: 1 cases" in line for line in process.stdout)
    time.sleep(0.5)
    family = psutil.Process(process.pid).children(recursive=True)
    os.killpg(process.pid, signal.SIGINT)
    assert "interrupted" in process.communicate()[0] and process.returncode == 130
    assert [each for each in family if each.is_running() and each.status() != psutil.STATUS_ZOMBIE] == []
    assert before is None or containers() <= before
    assert "1 of 2 cases would run" in toy.run("--dry-run")


@pytest.mark.slow
@needs_docker
def test_a_container_is_confined(toy):
    toy.write({"schemes": "ant"})
    assert "Runtime: docker" in toy.call("run", "toy.yaml", "--no-report")
    seen = dict(toy.sql("SELECT quantity, median FROM quantities WHERE quantity != 'clock'"))
    assert seen == {"cores": 1, "user": 65534, "capabilities": 0, "interfaces": 0, "read_only": 1}
    assert toy.sql("SELECT runtime FROM results") == [("docker",)]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("apptainer"), reason="apptainer is not installed")
def test_apptainer_runs_the_same_runner(toy):
    toy.write({"schemes": "ant"})
    toy.run(runtime="apptainer")
    seen = dict(toy.sql("SELECT quantity, median FROM quantities WHERE quantity NOT IN ('clock', 'user')"))
    assert seen == {"cores": 1, "capabilities": 0, "interfaces": 0, "read_only": 1}


def test_runners_run_natively_where_no_daemon_answers(toy, monkeypatch):
    monkeypatch.setenv("PATH", str(toy.root))
    toy.write({})
    assert "native, since no Docker daemon answers" in toy.call("run", "toy.yaml", "--dry-run")
    assert "no Docker daemon answers" in toy.run(runtime="docker", status=2)
    assert not toy.out.exists()


@pytest.mark.slow
def test_snakemake_runs_an_experiment_directly(toy):
    toy.write({})
    settings = ("out=out", "runtime=native", "report=0")
    toy.call("--cores", "2", "--configfile", "toy.yaml", "--config", *settings, module="snakemake")
    assert toy.sql("SELECT scheme, median_s FROM timings ORDER BY ALL") == [("ant", 10), ("bee", 20)]


@pytest.mark.slow
def test_arguments_after_two_dashes_go_to_snakemake(toy):
    toy.write({})
    assert "digraph" in toy.run("--", "--dag")
    assert not toy.stored()
    assert "--no-such-flag" in toy.run("--", "--no-such-flag", status=2)


@pytest.mark.slow
def test_a_terminal_gets_a_bar(toy, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    toy.write({})
    ours, theirs = pty.openpty()
    process = toy.start("run", "toy.yaml", "--no-report", "--runtime", "native", stderr=theirs)
    os.close(theirs)
    shown = b""
    with os.fdopen(ours, "rb", buffering=0) as terminal, pytest.raises(OSError):
        while True:
            shown += terminal.read(4096)
    assert "2 ok" in process.communicate()[0]
    assert "━" in shown.decode() and "[measure" not in shown.decode()


def test_two_plugins_of_the_same_source_are_built_once_and_measured_apart(toy):
    ant = toy.root / "schemes" / "toy" / "ant"
    with (ant / "scheme.cpp").open("a") as source:
        source.write("// no other test has built this\n")
    shutil.copytree(ant, ant.with_name("twin"))
    toy.write({"schemes": ["ant", "twin"]})
    assert toy.run().count("] built ") == 1
    assert toy.sql("SELECT scheme, status FROM cases ORDER BY ALL") == [("ant", "ok"), ("twin", "ok")]
