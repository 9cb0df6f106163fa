"""castbench report"""

import tarfile
import tempfile
from argparse import Namespace
from pathlib import Path

from castbench.database import build_database
from castbench.events import Event, print_event
from castbench.machine import using_machine
from castbench.options import Options
from castbench.report import render
from castbench.resources import ROOT
from castbench.store import Store


def report(arguments: Namespace, options: Options) -> int:
    out = options.out
    # A folder that was named and is empty is more likely a slip.
    if arguments.reference or ("out" not in arguments and not Store(out).folder.exists()):
        out = _unpack_reference(out / "reference")
    with using_machine(print_event):
        build_database(out)
        print(f"Report: {render(out)}")
    return 0


def _unpack_reference(out: Path) -> Path:
    """Into a folder of their own, so that they never mix with the user's."""
    print_event(Event(f"These are castbench's reference results, from another machine. They go to {out}."))
    with tarfile.open(ROOT / "config" / "reference.tar.xz") as archive:
        shipped = {out / name for name in archive.getnames()}
        if not shipped.issuperset(Store(out).folder.rglob("*.json")):
            aside = out.rename(tempfile.mkdtemp(prefix=f"{out.name}-", dir=out.parent))
            print_event(Event(f"That folder held other results, which are now in {aside}."))
        archive.extractall(out)
    return out
