"""Runs clang-format and clang-tidy on the given C++ files, or on all of them, with the flags of the real build."""

import re
import shlex
import sys
from pathlib import Path

from castbench.processes import ToolError, in_parallel, run_tool
from castbench.resources import ROOT
from castbench.toolchain import compiler, pins

TOOLS = Path(sys.executable).parent
RUNNERS = ROOT / "runners"


def complaint(command: list[str | Path]) -> str:
    try:
        run_tool(command, folder=RUNNERS)
    except ToolError as error:
        return error.output
    return ""


def main(names: list[str]) -> int:
    folders = ("runners", "schemes", "benchmarks", "tests")
    everything = sorted(file for folder in folders for file in (ROOT / folder).rglob("*.[ch]pp"))
    files = [Path(name).resolve() for name in names] or everything
    tools = compiler()
    variables = (*tools.variables, "BUILD=none")
    # The command itself is read, as its output would lose the quotes around a path with spaces.
    _echo, *flags = shlex.split(tools.make(RUNNERS, *variables, "--dry-run", "flags"))
    vector_flags = tools.make(RUNNERS, *variables, "--eval=vector: ; @echo $(VECTOR_FLAGS)", "vector").split()
    flags += tools.clang_flags
    # Code that asks for mcl's widths is also read as the widest build sees it. The headers are the same.
    widths = max(pins().mcl.own_builds.values(), key=lambda each: each.field_bits)
    widest = ["-UMCL_FP_BIT", "-UMCL_FR_BIT", f"-DMCL_FP_BIT={widths.field_bits}", f"-DMCL_FR_BIT={widths.scalar_bits}"]

    def tidy(file: Path) -> str:
        extra = vector_flags if file.is_relative_to(RUNNERS / "algebra" / "vector") else []
        variants = [[], widest] if re.search("MCL_F[PR]_BIT", file.read_text()) else [[]]
        command: list[str | Path] = [TOOLS / "clang-tidy", "--quiet", file, "--", *flags, *extra]
        return "".join(complaint([*command, *variant]) for variant in variants)

    complaints = [complaint([TOOLS / "clang-format", "--dry-run", "--Werror", *files])]
    complaints += in_parallel(tidy, [file for file in files if file.suffix == ".cpp"])
    print("".join(complaints) or f"clang-format and clang-tidy pass on {len(files)} files.")
    return 1 if any(complaints) else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
