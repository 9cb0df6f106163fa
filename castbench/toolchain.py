"""Installs the compiler, mcl and Quarto into the user's cache, each when it is first needed."""

import hashlib
import os
import platform
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from castbench.errors import CastbenchError
from castbench.events import Event, Notify, print_event
from castbench.files import locked
from castbench.inputs.document import load_document
from castbench.inputs.typed import read_as
from castbench.processes import run_tool, usable_cores
from castbench.records import digest
from castbench.resources import ROOT, cache_folder

# The build of mcl for every curve that has none of its own. Any other build bears its curve's name.
DEFAULT_BUILD = "default"
_INSTALLED = ".installed"


class Widths(msgspec.Struct, frozen=True):
    field_bits: int
    scalar_bits: int


class MclPin(msgspec.Struct, frozen=True):
    version: str
    crate: str
    crate_version: str
    sha256: str
    fetched_by: dict[str, str]
    own_builds: dict[str, Widths]


class Pins(msgspec.Struct, frozen=True):
    compiler: dict[str, str]
    libraries: tuple[str, ...]
    quarto: dict[str, str]
    mcl: MclPin

    @property
    def build_key(self) -> str:
        return digest(self.compiler, self.mcl.sha256, self.mcl.own_builds)

    @property
    def library_versions(self) -> dict[str, str]:
        return {"mcl": self.mcl.version} | {name: self.compiler[name] for name in self.libraries}


@dataclass(frozen=True)
class Compiler:
    prefix: Path
    mcl: Path
    build: str = DEFAULT_BUILD

    @property
    def variables(self) -> list[str]:
        """For runners/Makefile, which uses these folders only in its shell commands."""
        prefix, mcl = (shlex.quote(str(folder)) for folder in (self.prefix, self.mcl))
        return [f"PREFIX={prefix}", f"MCL={mcl}", *width_variables(self.build)]

    @property
    def clang_flags(self) -> list[str]:
        """They give Clang and clang-tidy this g++'s headers and libraries."""
        (gcc,) = self.prefix.glob("lib/gcc/*/*.*/")
        target = gcc.parent.name
        return [f"--target={target}", f"--gcc-install-dir={gcc}", f"--sysroot={self.prefix / target / 'sysroot'}"]

    def make(self, folder: Path, *arguments: str) -> str:
        # None of the user's environment, whose CXXFLAGS or CPATH would change a build and not its key.
        path = os.pathsep.join(map(str, (self.prefix / "bin", Path(sys.executable).parent, os.defpath)))
        environment = {"PATH": path, "LC_ALL": "C", "TMPDIR": tempfile.gettempdir()}
        command: list[str | Path] = [self.prefix / "bin" / "make", "--silent", f"--jobs={usable_cores()}", *arguments]
        return run_tool(command, folder=folder, environment=environment)


@dataclass(frozen=True)
class Quarto:
    command: Path
    environment: dict[str, str]


@cache
def pins() -> Pins:
    return read_as(load_document(ROOT / "config" / "toolchain.yaml"), Pins)


def needs_own_build(curve: str) -> bool:
    return curve in pins().mcl.own_builds


def mcl_build(curve: str) -> str:
    return curve if needs_own_build(curve) else DEFAULT_BUILD


def width_variables(build: str) -> list[str]:
    """mcl's Makefile and ours know them by the same names."""
    if build == DEFAULT_BUILD:
        return []
    widths = pins().mcl.own_builds[build]
    return [f"MCL_FP_BIT={widths.field_bits}", f"MCL_FR_BIT={widths.scalar_bits}"]


def compiler(notify: Notify = print_event, build: str = DEFAULT_BUILD) -> Compiler:
    prefix = _installed("compiler", pins().compiler, _install_compiler, notify)
    mcl = _installed("mcl", pins().build_key, lambda at: _fetch_and_build_mcl(Compiler(prefix, at)), notify)
    if build == DEFAULT_BUILD:
        return Compiler(prefix, mcl)

    def build_wider(folder: Path) -> None:
        shutil.copytree(mcl, folder, ignore=shutil.ignore_patterns("*.[oda]", _INSTALLED))
        # mcl's AVX-512 code is for BLS12-381 alone, and assumes the default widths.
        _build_mcl(Compiler(prefix, folder), [*width_variables(build), "MCL_MSM=0"])

    return Compiler(prefix, _installed(f"mcl-{build}", pins().build_key, build_wider, notify), build)


def quarto(notify: Notify = print_event) -> Quarto:
    prefix = _installed("quarto", pins().quarto, lambda at: _install_packages(pins().quarto, at), notify)
    parts = {
        "QUARTO_DENO": "bin/deno",
        "QUARTO_PANDOC": "bin/pandoc",
        "QUARTO_ESBUILD": "bin/esbuild",
        "QUARTO_TYPST": "bin/typst",
        "QUARTO_DART_SASS": "bin/sass",
        "QUARTO_SHARE_PATH": "share/quarto",
        "QUARTO_DENO_DOM": "lib/deno_dom.so",
    }
    return Quarto(prefix / "bin" / "quarto", {**os.environ, **{name: str(prefix / at) for name, at in parts.items()}})


def _installed(name: str, version: object, install: Callable[[Path], None], notify: Notify) -> Path:
    """A conda prefix cannot be moved into place, so a folder counts only once its last file says that it is whole."""
    folder = (cache_folder() / "toolchain").resolve() / f"{name}-{digest(version)[:12]}"
    marker = folder / _INSTALLED
    if marker.exists():
        return folder
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise CastbenchError("the toolchain is pinned for Linux on x86-64, which this machine is not")
    if not re.fullmatch(r"[\w /.+@-]+", str(folder)):
        raise CastbenchError(
            f"the toolchain cannot live in {folder.parent}: make and g++ take no punctuation in a path but . + @ - _. "
            "Set XDG_CACHE_HOME to another folder."
        )
    waiting = Event(f"Waiting for another castbench to install {name}.")
    with locked(folder.with_name(f"{name}.lock"), on_wait=lambda: notify(waiting)):
        if not marker.exists():
            notify(Event(f"Installing {name} into {folder}. This is done once."))
            scratch = _scratch_of(folder)
            for leftover in (folder, scratch):
                shutil.rmtree(leftover, ignore_errors=True)
            scratch.mkdir()
            try:
                install(folder)
            finally:
                shutil.rmtree(scratch)
            marker.touch()
    return folder


def _scratch_of(folder: Path) -> Path:
    """Its name is fixed, so that the next install clears what a killed one left."""
    return folder.with_name(f".{folder.name}")


def _install_packages(packages: Mapping[str, str], prefix: Path, leave_out: str = "^$") -> None:
    # These take long to import, and most runs install nothing.
    import asyncio

    import rattler

    async def install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"{name}=={version}" for name, version in packages.items()],
            gateway=rattler.Gateway(cache_dir=cache_folder() / "repodata"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        wanted = [record for record in records if not re.match(leave_out, record.name.normalized)]
        await rattler.install(wanted, prefix, cache_dir=_scratch_of(prefix), show_progress=False)

    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors share no other base.
        raise CastbenchError(f"could not install {', '.join(packages)} from conda-forge: {error}") from error


def _install_compiler(prefix: Path) -> None:
    _install_packages(pins().compiler, prefix)
    # conda writes the prefix into g++'s spec files as it is, and there a bare space ends a word.
    for specs in prefix.glob("lib/gcc/*/*.*/*specs"):
        specs.write_bytes(specs.read_bytes().replace(bytes(prefix), bytes(prefix).replace(b" ", b"\\ ")))


def _fetch_and_build_mcl(tools: Compiler) -> None:
    pin = pins().mcl
    name = f"{pin.crate}-{pin.crate_version}"
    scratch = _scratch_of(tools.mcl)
    _install_packages(pin.fetched_by, scratch / "rust", leave_out=r"rust-std|.*_linux-64$|.*-devel|libsanitizer")
    environment = {**os.environ, "CARGO_HOME": str(scratch / "home"), "RUSTC": str(scratch / "rust/bin/rustc")}
    fetch: list[str | Path] = [scratch / "rust/bin/cargo", "info", f"{pin.crate}@{pin.crate_version}"]
    run_tool(fetch, folder=scratch, environment=environment)
    (crate,) = scratch.glob(f"home/registry/cache/*/{name}.crate")
    if (found := hashlib.sha256(crate.read_bytes()).hexdigest()) != pin.sha256:
        raise CastbenchError(f"the crate {name} has the SHA-256 {found}, and not the pinned {pin.sha256}")
    shutil.unpack_archive(crate, scratch, "gztar")
    (scratch / name / "mcl").rename(tools.mcl)
    _build_mcl(tools)


def _build_mcl(tools: Compiler, variables: Sequence[str] = ()) -> None:
    tools.make(tools.mcl, "lib/libmcl.a", "CC=gcc", "CXX=g++", "CFLAGS_USER=-g0", *variables)


if __name__ == "__main__":
    try:
        compiler()
        quarto()
    except CastbenchError as failure:
        sys.exit(f"castbench: {failure}")
