"""libFuzzer on the decoders of keys, headers and replies. FUZZ_RUNS=N gives every scheme a longer run."""

import os
import shlex
import shutil
import subprocess

import msgspec
import pytest
from msgspec.structs import replace

from castbench import toolchain
from castbench.catalogue import load_catalogue
from castbench.conformance import Target, check_job
from castbench.events import print_event
from castbench.machine import back_ends, this_machine
from castbench.resources import ROOT
from castbench.sources import read_cpp, read_sources
from castbench.workspace import BUILD, open_workspace

pytestmark = pytest.mark.slow

CLANG = {"clang-23": "23.1.3", "compiler-rt23": "23.1.3"}
FUZZ = ROOT / "tests" / "fuzz"
CATALOGUE = load_catalogue()
RUNS = os.environ.get("FUZZ_RUNS")
# One of each family, and the layouts that read counts or indices from their input.
SAMPLE = ("nnl01-sd", "zhandry20", "gewei19", "cocks01", "gs02", "ahm18", "dise-ddh-public")
SCHEMES = [
    scheme
    for scheme in CATALOGUE.schemes.values()
    if (FUZZ / f"{scheme.family}.cpp").exists() and (RUNS or scheme.id in SAMPLE)
]


@pytest.fixture(scope="module")
def fuzzers(tmp_path_factory, compiler):
    prefix = toolchain._installed("clang", CLANG, lambda at: toolchain._install_packages(CLANG, at), print_event)
    (clang,) = map(str, prefix.glob("bin/clang-[0-9]*"))
    (libfuzzer,) = map(str, prefix.glob("lib/clang/*/lib/linux/libclang_rt.fuzzer_no_main-*.a"))
    variables = (f"CLANG={shlex.join([clang, *compiler.clang_flags])}", f"LIBFUZZER={shlex.quote(libfuzzer)}")
    stems = [f"{scheme.family}/{scheme.id}" for scheme in SCHEMES]
    with open_workspace(read_sources({}, {}), print_event) as workspace:
        workspace.mirror("tests/fuzz", read_cpp(FUZZ))
        workspace.mirror("schemes", read_cpp(ROOT / "schemes"))
        makefiles = ("-f", "Makefile", "-f", str(FUZZ / "fuzz.mk"))
        workspace.make(*makefiles, *variables, *(f"{BUILD}/fuzzers/{stem}" for stem in stems))
        return shutil.copytree(workspace.folder / "build" / "fuzzers", tmp_path_factory.mktemp("fuzz") / "bin")


def curves_of(scheme):
    """The first, one whose G1 has a cofactor, and one of OpenSSL's."""
    return [curve for curve in scheme.curves if curve in (scheme.curves[0], "BLS12-381", "P-256")]


@pytest.mark.parametrize(
    ("scheme", "curve"),
    [pytest.param(each, curve, id=f"{each.id}-{curve}") for each in SCHEMES for curve in curves_of(each)],
)
def test_a_decoder_refuses_or_reads_back_whatever_it_is_given(fuzzers, scheme, curve, tmp_path):
    library = CATALOGUE.curves[curve].library
    job = check_job(CATALOGUE, Target(scheme.id, curve, back_ends(this_machine())[-1] if library == "mcl" else library))
    # Small, so that one input costs little, and with every value of the scheme's choices.
    choices = [name for name, axis in scheme.axes.items() if axis.type == "choice"]
    small = [case for case in job.cases if case.axes.get("users", 0) <= 5 and case.axes.get("depth", 0) <= 2]
    cases = {tuple(case.axes[name] for name in choices): case for case in small}.values()
    assert cases
    for case in cases:
        corpus = tmp_path / case.key
        corpus.mkdir()
        runs = RUNS or 1000
        done = subprocess.run(
            [fuzzers / scheme.family / scheme.id, "-seed=1", f"-runs={runs}", "-timeout=10", corpus],
            input=msgspec.json.encode(replace(job, cases=(case,))),
            capture_output=True,
            cwd=tmp_path,
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        assert done.returncode == 0 and f"Done {runs} runs" in said, said[-6000:]
