"""Where the figures come from: machines, builds and the yardstick."""

from datetime import date

import msgspec

from castbench.report.document import Block, Fact, Facts, Paragraph, Section, Span, line
from castbench.report.measurements import query
from castbench.report.source import Source
from castbench.report.wording import amount, counted, spaced, without_folders
from castbench.words import listed, three_digits
from castbench.yardstick import DISTURBED, disturbed_cases


class _Machine(msgspec.Struct):
    id: str
    cpu: str
    architecture: str
    cpu_flags: list[str]
    cores: int
    memory_bytes: int
    yardstick_s: float | None
    least_yardstick_s: float | None
    most_yardstick_s: float | None


class _Run(msgspec.Struct):
    castbench: str
    runtime: str
    compiler: str
    compiler_flags: str
    libraries: dict[str, str]
    kernel: str
    cases: int
    seeds: list[int]
    first_day: date
    last_day: date


def _machines(source: Source) -> list[_Machine]:
    return query(
        source.database,
        _Machine,
        """SELECT machines.*, yardsticks.* FROM machines LEFT JOIN (
               SELECT machine, median(yardstick_s) AS yardstick_s,
                   min(yardstick_s) AS least_yardstick_s, max(yardstick_s) AS most_yardstick_s
               FROM timings GROUP BY machine
           ) AS yardsticks ON machine = id ORDER BY id""",
    )


def summary(source: Source) -> list[Block]:
    """The lines under the title."""
    rows = source.database.execute("SELECT status, count(*) FROM results GROUP BY status ORDER BY status").fetchall()
    statuses: dict[str, int] = dict(rows)
    machines = _machines(source)
    schemes = counted(len({each.series.scheme for each in source.readings}), "scheme")
    where = machines[0].cpu if len(machines) == 1 else f"{len(machines)} machines, which are ranked apart"
    blocks: list[Block] = []
    if measured := statuses.pop("ok", 0):
        blocks.append(Paragraph(line(f"{schemes} measured in {counted(measured, 'case')} on {where}.")))
    if disturbed := len(disturbed_cases(source.database)):
        slowed = (
            f"In {counted(disturbed, 'case')} the machine was at times over {DISTURBED:g} times as slow as at its best"
        )
        blocks.append(Paragraph(line(f"{slowed}. Read their times with the intervals.")))
    if not measured or statuses.keys() - {"declined"}:
        counts = listed(f"{count:,} {spaced(status)}" for status, count in statuses.items())
        lead = "Cases with no figure" if measured else "Nothing could be measured"
        reasons = line(f": {counts}. ", Span("See the reasons.", link="#gaps")) if statuses else line(".")
        blocks.append(Paragraph(line(lead, reasons), "body" if measured and "failed" not in statuses else "warning"))
    return blocks


def provenance_section(source: Source) -> Section:
    return Section("provenance", "Provenance", [Facts(_facts(source, machine)) for machine in _machines(source)])


def _facts(source: Source, machine: _Machine) -> list[Fact]:
    hardware = f"{machine.architecture}, {counted(machine.cores, 'core')}, {amount(machine.memory_bytes, 'B')}"
    flags = Span(" ".join(machine.cpu_flags), "detail")
    facts = [Fact("Machine", line(Span(machine.id, "strong"), f": {machine.cpu}, {hardware}", flags))]
    if machine.yardstick_s and machine.least_yardstick_s and machine.most_yardstick_s:
        middle, least, most = (
            three_digits(seconds * 1e6)
            for seconds in (machine.yardstick_s, machine.least_yardstick_s, machine.most_yardstick_s)
        )
        about = f"One multiplication in G1 of BN254 by mcl, timed beside every round. By case, {least} to {most} µs."
        facts.append(Fact("Yardstick", line(f"{middle} µs", Span(about, "detail"))))
    runs = query(
        source.database,
        _Run,
        """SELECT castbench, runtime, compiler, compiler_flags, libraries, kernel, count(*) AS cases,
               list_sort(list(DISTINCT seed)) AS seeds,
               min(measured_at)::DATE AS first_day, max(measured_at)::DATE AS last_day
           FROM results WHERE machine = ? AND status <> 'declined' GROUP BY ALL ORDER BY cases DESC, runtime""",
        [machine.id],
    )
    for run in runs:
        days = " to ".join(dict.fromkeys((str(run.first_day), str(run.last_day))))
        libraries = (f"{name} {version}" for name, version in run.libraries.items())
        build = ", ".join([f"{run.compiler} {run.compiler_flags}", *libraries, f"kernel {run.kernel}"])
        text = f"{days}, runtime {run.runtime}, castbench {run.castbench}, seed {listed(map(str, run.seeds))}"
        facts.append(Fact(counted(run.cases, "case"), line(text, Span(without_folders(build), "detail"))))
    return facts
