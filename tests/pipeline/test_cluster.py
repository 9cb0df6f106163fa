"""A run through Snakemake's Slurm executor, on a real cluster of one node that the test starts and stops."""

import os
import shutil
import socket
import subprocess
import time

import pytest

from castbench.machine import this_machine

# It listens on the loopback alone, and its jobs are the test's own.
CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/munge
AuthInfo=socket={folder}/munge.socket
SlurmUser=root
StateSaveLocation={folder}
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_Core
SlurmdParameters=config_overrides
MpiDefault=none
NodeName={host} NodeAddr=127.0.0.1 CPUs={cores} RealMemory=16000
PartitionName=all Nodes=ALL Default=YES OverSubscribe=YES
"""


def said(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout


def two_free_ports():
    """Both are held at once, or the kernel might give the same one twice."""
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


@pytest.fixture
def slurm(tmp_path_factory, monkeypatch):
    if missing := [name for name in ("munged", "slurmctld", "slurmd", "sbatch") if not shutil.which(name)]:
        pytest.skip(f"Slurm is not installed: no {', '.join(missing)}")
    if os.geteuid():
        pytest.skip("Slurm's daemons need root")
    folder = tmp_path_factory.mktemp("slurm")
    host, ports = socket.gethostname().partition(".")[0], two_free_ports()
    (folder / "slurm.conf").write_text(
        CONFIGURATION.format(host=host, ports=ports, folder=folder, cores=os.cpu_count())
    )
    (folder / "munge.key").write_bytes(os.urandom(128))
    monkeypatch.setenv("SLURM_CONF", str(folder / "slurm.conf"))
    # Snakemake's job step hides SLURM_CONF from srun.
    (folder / "srun").write_text(f'#!/bin/sh\nSLURM_CONF={folder}/slurm.conf exec {shutil.which("srun")} "$@"\n')
    (folder / "srun").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    files = [
        f"--{name}={folder}/munge.{name.partition('-')[0]}" for name in ("socket", "key-file", "pid-file", "seed-file")
    ]
    daemons = []
    try:
        for command in (["munged", "--foreground", "--force", *files], ["slurmctld", "-D"], ["slurmd", "-D"]):
            with (folder / "log").open("ab") as log:
                daemons.append(subprocess.Popen(command, stdout=log, stderr=log))
            time.sleep(0.5)
        deadline = time.monotonic() + 30
        while "idle" not in said("sinfo", "--noheader", "--format=%T"):
            if time.monotonic() > deadline:
                pytest.skip(f"Slurm does not start on this machine: {(folder / 'log').read_text()[-500:]}")
            time.sleep(0.5)
        yield
    finally:
        for daemon in reversed(daemons):
            daemon.terminate()
            daemon.wait()


@pytest.mark.slow
def test_jobs_measure_on_a_whole_node_and_a_second_run_measures_nothing(toy, slurm):
    toy.write({"users": [10, 20]})
    runtime = "apptainer" if shutil.which("apptainer") else "native"
    assert f"4 ok. Ran now: 4 of 4 (runtime: {runtime})" in toy.run("--profile", "slurm", runtime=runtime)
    jobs = said("scontrol", "--oneliner", "show", "jobs").splitlines()
    assert len(jobs) == 2
    assert all("OverSubscribe=NO" in job and f"NumCPUs={os.cpu_count()} " in job for job in jobs), jobs
    assert toy.sql("SELECT DISTINCT machine, checks FROM results") == [(this_machine().id, ["cost"])]
    assert "Ran now: 0 of 4" in toy.run()


def test_a_profile_that_cannot_work_is_refused_before_anything_is_written(toy, monkeypatch):
    toy.write({})
    assert "Did you mean 'slurm'" in toy.run("--profile", "slrum", status=2)
    monkeypatch.setenv("PATH", str(toy.root))
    assert "no `sbatch`" in toy.run("--profile", "slurm", status=2)
    assert not toy.out.exists()
