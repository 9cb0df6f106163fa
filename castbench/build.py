"""Compiles runners and the yardstick into the cache, each under the hash of its sources."""

import re
import shlex
import shutil
import tempfile
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Protocol, TypeVar

import msgspec

from castbench.events import Event, Notify
from castbench.files import locked, staged
from castbench.metadata import OwnRunner
from castbench.processes import ToolError, in_parallel, run_tool
from castbench.records import digest
from castbench.resources import cache_folder
from castbench.sources import COMMON_FOLDERS, MAIN_FILE, Files, SchemeSource, Sources
from castbench.toolchain import DEFAULT_BUILD, mcl_build
from castbench.workspace import BUILD, Workspace, open_workspace


class SchemeOnCurve(Protocol):
    @property
    def scheme(self) -> str: ...
    @property
    def curve(self) -> str: ...


T = TypeVar("T", bound=SchemeOnCurve)


class Build(msgspec.Struct, frozen=True):
    """A scheme's runner, or why there is none."""

    key: str
    error: str | None = None
    # What the compiler said about a failure. It names the user's folders, so it is shown and never stored.
    output: str = ""

    @property
    def executable(self) -> Path:
        return cache_folder() / "runners" / self.key / "runner"

    @property
    def flags(self) -> str:
        return "" if self.error else self.executable.with_name("flags").read_text()


# By the build of mcl, and then by scheme.
Builds = dict[str, dict[str, Build]]


def by_mcl_build(items: Iterable[T]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = {}
    for item in items:
        groups.setdefault(mcl_build(item.curve), []).append(item)
    return groups


def build_for(sources: Sources, wanted: Iterable[SchemeOnCurve], notify: Notify) -> Builds:
    """Builds each scheme on just those builds of mcl that its curves need."""
    return {
        mcl: build_runners(sources, dict.fromkeys(each.scheme for each in group), notify, mcl=mcl)
        for mcl, group in by_mcl_build(wanted).items()
    }


def build_runners(
    sources: Sources, schemes: Collection[str], notify: Notify, *, sanitize: bool = False, mcl: str = DEFAULT_BUILD
) -> dict[str, Build]:
    suffix = f"-{mcl}" * (mcl != DEFAULT_BUILD) + "-sanitized" * sanitize
    builds = {scheme: Build(sources.schemes[scheme].hash + suffix) for scheme in schemes}
    missing = [scheme for scheme, build in builds.items() if not build.executable.exists()]
    for scheme in missing:
        if runner := sources.schemes[scheme].runner:
            notify(Event(f"building {scheme} with its own command"))
            builds[scheme] = _build_own_runner(scheme, runner, sources.schemes[scheme].files, builds[scheme])
    missing = [scheme for scheme in missing if not sources.schemes[scheme].runner]
    if not missing:
        return builds
    # A copy of a plugin has the same key, and shares its runner.
    by_key = {builds[scheme].key: scheme for scheme in missing}
    families = sorted({sources.schemes[scheme].family for scheme in missing})
    with open_workspace(sources, notify, sanitize=sanitize, mcl=mcl) as workspace:
        notify(Event("compiling the shared libraries", task="build", total=len(by_key) + len(families)))
        library_errors = {family: _build_libraries(workspace, family, notify) for family in families}

        def build(scheme: str) -> Build:
            source = sources.schemes[scheme]
            error = library_errors[source.family]
            built = Build(builds[scheme].key, error) if error else _build_runner(workspace, source, builds[scheme])
            notify(Event(f"{scheme} does not build" if built.error else f"built {scheme}", task="build", done=1))
            return built

        built = {each.key: each for each in in_parallel(build, by_key.values())}
        return builds | {scheme: built[builds[scheme].key] for scheme in missing}


def build_yardstick(sources: Sources, notify: Notify) -> Path:
    executable = cache_folder() / "yardsticks" / sources.hash_of("yardstick")
    if not executable.exists():
        with open_workspace(sources, notify) as workspace, staged(executable) as draft:
            workspace.make(f"{BUILD}/yardstick")
            (workspace.folder / "build" / "yardstick").rename(draft)
    return executable


def _build_libraries(workspace: Workspace, family: str, notify: Notify) -> str | None:
    try:
        workspace.make(*(f"{BUILD}/lib{name}.a" for name in (*COMMON_FOLDERS, family)))
    except ToolError as error:
        return f"the shared libraries do not build: {_first_errors(error.output)}"
    finally:
        notify(Event(f"compiled the libraries of {family}", task="build", done=1))
    return None


def _build_runner(workspace: Workspace, source: SchemeSource, build: Build) -> Build:
    if build.executable.exists():  # Another process built it while this one waited.
        return build
    with tempfile.TemporaryDirectory(dir=workspace.folder, prefix="scheme-") as temporary:
        # Deep enough that no `../` of an include leads out.
        depth = max(Path(name).parts.count("..") for name in source.files)
        folder = Path(Path(temporary).name, *["_"] * depth)
        _write_files(workspace.folder / folder, source.files)
        main, out = f"../{folder}/{MAIN_FILE}", f"../{folder}/runner.out"
        try:
            workspace.make("runner", f"SCHEME={main}", f"FAMILY={source.family}", f"OUT={out}")
        except ToolError as error:
            return _failed(build, error.output.replace(f"../{folder}/", ""), source.files)
        flags = re.sub(r"(-I|-isystem )\S+ ", "", workspace.make("flags", "PREFIX=.", "MCL=.")).strip()
        return _keep(build, workspace.folder / "runners" / out, flags)


def _build_own_runner(scheme: str, runner: OwnRunner, files: Files, build: Build) -> Build:
    """In a copy of its folder, where its earlier output stays, so that an edit rebuilds little."""
    folder = cache_folder() / "workspaces" / digest(scheme, runner)
    with locked(folder / "lock"):
        if build.executable.exists():
            return build
        copy = folder / "plugin"
        for old in copy.glob("*"):
            if old.name != Path(runner.executable).parts[0]:
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        (copy / runner.executable).unlink(missing_ok=True)
        _write_files(copy, files)
        try:
            run_tool(runner.build, folder=copy)
        except ToolError as error:
            return _failed(build, error.output.replace(f"{copy}/", ""), files)
        except OSError as error:
            return Build(build.key, f"it does not build: {runner.build[0]}: {error.strerror}")
        if not (copy / runner.executable).is_file():
            return Build(build.key, f"it does not build: its command made no {runner.executable}")
        return _keep(build, copy / runner.executable, shlex.join(runner.build))


def _write_files(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if not Path(name).is_absolute():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def _keep(build: Build, executable: Path, flags: str) -> Build:
    with staged(build.executable.parent) as draft:
        draft.mkdir()
        shutil.copy(executable, draft / build.executable.name)
        (draft / "flags").write_text(flags)
    return build


def _failed(build: Build, output: str, own_files: Files) -> Build:
    """An error inside a shared template is led by the place in the plugin that it leads back to."""
    errors = _first_errors(output)
    place = re.compile(rf"(?<![\w/.-])({'|'.join(map(re.escape, own_files))}):\d+(:\d+)?")
    # The lines after an error name its cause, and those before it only the call that instantiated it.
    found = place.search(output, max(output.find("error"), 0)) or place.search(output)
    if found and not place.match(errors):
        errors = f"{found[0]}: {errors}"
    return Build(build.key, f"it does not build: {errors}", output)


def _first_errors(output: str) -> str:
    lines = output.strip().splitlines()
    return "; ".join([line for line in lines if re.search("error|undefined reference", line)][:3] or lines[-3:])
