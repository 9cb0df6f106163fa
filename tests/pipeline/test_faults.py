"""After a fault no finished result is lost, no partial one counts, nothing is left, and the next run completes."""

import contextlib
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest
from test_road import RUNTIMES, containers

from castbench import toolchain
from castbench.records import Result
from castbench.store import read_record


def left_over(toy, before=None):
    """Waits a little for all that the toy's runs started to end, and gives what did not."""
    for _ in range(100):
        facts = [each.info for each in psutil.process_iter(["cmdline", "cwd"])]
        left = [
            each for each in facts if str(toy.cache) in str(each["cmdline"]) or str(toy.root) in (each["cwd"] or "")
        ]
        left += containers() - before if before is not None else []
        if not left:
            break
        time.sleep(0.1)
    return left


def kill(process, *, whole_tree):
    with contextlib.suppress(psutil.Error):
        root = psutil.Process(process.pid)
        pythons = [each for each in root.children(recursive=True) if each.name().startswith("python")]
        for each in pythons if whole_tree else []:
            each.kill()
    process.kill()
    process.communicate()


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_hanging_runner_does_not_outlive_a_killed_run(toy, runtime):
    before = containers() if runtime == "docker" else None
    toy.write({"schemes": "bee", "fault": "hang"})
    process = toy.start("run", "toy.yaml", "--no-report", "--runtime", runtime)
    assert any("1 cases, 3 rounds" in line for line in process.stdout)
    time.sleep(1)
    kill(process, whole_tree=False)
    assert left_over(toy, before) == []


@pytest.mark.slow
def test_a_run_that_is_killed_at_twenty_moments_loses_nothing(toy):
    sizes = list(range(10, 14))
    toy.write({"users": sizes})
    toy.run()
    toy.write({"users": sizes}, seed=1)
    started = time.monotonic()
    toy.run()
    duration, moments = time.monotonic() - started, random.Random(9)
    for number in range(20):
        toy.write({"users": sizes}, seed=2 + number // 2)
        finished = toy.stored()
        process = toy.start("run", "toy.yaml", "--no-report", "--runtime", "native")
        time.sleep(moments.uniform(0, duration))
        kill(process, whole_tree=number % 3 == 0)
        assert left_over(toy) == []
        assert finished.keys() <= toy.stored().keys()
        assert {len(read_record(file, Result).rounds) for file in toy.stored()} == {3}
        assert toy.sql("SELECT count(*), min(samples) FROM timings") == [(8, 3)]
    assert "8 ok" in toy.run()


def test_two_runs_on_one_folder_take_turns(toy):
    toy.write({})
    runs = [toy.start("run", "toy.yaml", "--no-report", "--runtime", "native") for _ in range(2)]
    said = "".join(run.communicate()[0] for run in runs)
    assert [run.returncode for run in runs] == [0, 0], said
    assert "Ran now: 2 of 2" in said and "Ran now: 0 of 2" in said


def test_a_result_cut_short_is_measured_again_while_the_database_is_open_elsewhere(toy):
    toy.write({})
    toy.run()
    cut, whole = toy.stored()
    cut.write_bytes(cut.read_bytes()[:200])
    hold = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, toy.out / "results.duckdb"], **pipes) as other:
        other.stdout.readline()
        before = toy.stored()[whole]
        assert "Ran now: 1 of 2" in toy.run()
        assert toy.stored()[whole] == before
        assert toy.sql("SELECT count(*) FROM timings") == [(2,)]


@pytest.mark.slow
def test_a_full_disk_is_named_and_the_next_run_completes(toy):
    toy.out.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=20m", "tmpfs", toy.out], capture_output=True).returncode:
        pytest.skip("this user may not mount a small disk")
    try:
        toy.write({})
        toy.run()
        finished = toy.stored()
        toy.write({"users": list(range(10, 16))})
        for spare in (0, 20_000, 60_000, 200_000):
            disk = os.statvfs(toy.out)
            (toy.out / "filler").write_bytes(bytes(disk.f_bavail * disk.f_frsize - spare))
            said = toy.run(status=1)
            assert "No space left" in said and "Traceback" not in said, said
            assert finished.items() <= toy.stored().items()
            (toy.out / "filler").unlink()
        assert "12 ok" in toy.run()
    finally:
        subprocess.run(["umount", "--lazy", toy.out], check=True)


def test_half_an_install_is_thrown_away_and_a_whole_one_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def install(name, *, interrupted=False):
        def unpack(folder):
            folder.mkdir()
            (folder / name).touch()
            if interrupted:
                raise KeyboardInterrupt

        return [file.name for file in toolchain._installed("tool", 1, unpack, print).glob("[!.]*")]

    with pytest.raises(KeyboardInterrupt):
        install("half", interrupted=True)
    assert install("whole") == install("again") == ["whole"]


@pytest.mark.slow
def test_a_daemon_that_never_answers_is_given_up(toy, monkeypatch, tmp_path_factory):
    address = str(tmp_path_factory.mktemp("mock") / "socket")
    with socket.create_server(address, family=socket.AF_UNIX):
        monkeypatch.setenv("DOCKER_HOST", f"unix://{address}")
        toy.write({})
        said = toy.call("run", "toy.yaml", "--no-report")
    assert "native, since no Docker daemon answers" in said and "2 ok" in said


@pytest.mark.slow
def test_an_install_that_was_killed_finishes_in_a_cache_with_spaces_and_accents(tmp_path, castbench, monkeypatch):
    cache = tmp_path / "my caché"
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    with subprocess.Popen([sys.executable, "-m", "castbench.toolchain"]) as install:
        while install.poll() is None and not any(cache.glob("castbench/toolchain/compiler-*/bin/*")):
            time.sleep(0.01)
        install.kill()
    assert install.returncode == -signal.SIGKILL

    (tmp_path / "one.yaml").write_text("studies: [{schemes: hpke-x25519, users: 10, recipients: 5}]")
    assert "1 ok" in castbench("run", "one.yaml", status=0).stdout
    assert (tmp_path / "out" / "report" / "report.pdf").exists()
    assert "caché" not in castbench("sql", "FROM results", status=0).stdout
    assert not list(cache.glob("castbench/toolchain/.*"))
    shutil.rmtree(cache)
