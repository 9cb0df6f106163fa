"""The sentences that explain a ranking. The command and the report print the same ones."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from castbench.advice.standing import Elsewhere, Entry, Standing
from castbench.advice.workload import workload_words
from castbench.words import listed


@dataclass(frozen=True)
class Reason:
    label: str
    text: str


def question(standing: Standing) -> str:
    scenario = standing.scenario
    task = workload_words(scenario.setting.workload)
    if scenario.setting.has_audience:
        task.insert(0, f"{scenario.users:,} users, {_share(scenario.recipients, scenario.users)} of them recipients")
    elif scenario.users > 1:
        task.insert(0, f"{scenario.users:,} users")
    parts = [", ".join(task)] if task else []
    parts.append("needs " + listed([*scenario.needs, f"{scenario.security_bits} bits of security"]))
    if scenario.limits:
        parts.append(listed(f"{metric} at most {standing.limits.get(metric)}" for metric in scenario.limits))
    parts.append("minimize " + ", then ".join(scenario.minimize))
    return "; ".join(parts) + "."


def headline(standing: Standing) -> str:
    if standing.pick:
        return f"Use {standing.pick.name}."
    if not standing.eligible:
        return "No scheme meets the needs and the security level."
    if not standing.measured:
        return "No scheme that meets the needs was measured."
    return "Nothing fits." if standing.measured == standing.eligible else "Nothing that was measured fits."


def reasons(standing: Standing) -> tuple[Reason, ...]:
    """In reading order. A topic with nothing to say is left out."""
    topics: dict[str, Callable[[Standing], Iterable[str]]] = {
        "Why": _why,
        "Security": _security,
        "Rollout": _rollout,
        "Runner-up": _runner_up,
        "Nearest limit": _nearest_limit,
        "Best excluded": _best_excluded,
        "Where it changes": _changes,
        "The paper": _paper,
        "Coverage": _coverage,
        "Caveats": _caveats,
    }
    texts = {label: " ".join(topic(standing)) for label, topic in topics.items()}
    return tuple(Reason(label, text) for label, text in texts.items() if text)


def _why(standing: Standing) -> Iterator[str]:
    if pick := standing.pick:
        scenario = standing.scenario
        yield f"It has {_figures(pick, scenario.minimize)}."
        if scenario.limits:
            kept = (f"{m} {pick.figures[m].text} (at most {standing.limits[m]})" for m in scenario.limits)
            yield f"It keeps to every limit: {listed(kept)}."
        for metric, maximum in scenario.limits.items():
            if pick.figures[metric].high > maximum:
                yield f"The interval of its {metric} reaches past the limit."


def _security(standing: Standing) -> Iterator[str]:
    if pick := standing.pick:
        yield from (pick.security_words, *pick.notes)


def _rollout(standing: Standing) -> Iterator[str]:
    rollout, pick = standing.scenario.setting.rules.rollout, standing.pick
    if pick and rollout and pick.figures.keys() >= {rollout.time, rollout.bytes}:
        time, size = pick.figures[rollout.time].text, pick.figures[rollout.bytes].text
        yield f"Setup and keys for all {standing.scenario.users:,} users take {time} on one core, and come to {size}."


def _runner_up(standing: Standing) -> Iterator[str]:
    if standing.runner_up:
        yield f"{standing.runner_up.name} {_against_pick(standing, standing.runner_up)}"
    elif standing.pick:
        yield "No other scheme that was measured fits."


def _against_pick(standing: Standing, entry: Entry) -> str:
    minimize, pick = standing.scenario.minimize, standing.ranking[0]
    if entry.behind_on is None:
        return f"is too close to call against the pick, with {_figures(entry, minimize)}."
    level = minimize[: minimize.index(entry.behind_on)]
    own, best = entry.figures[entry.behind_on].text, pick.figures[entry.behind_on].text
    tie = f"ties on {listed(level)}, and " if level else ""
    return f"{tie}is behind on {entry.behind_on}: {own} against {best}."


def _nearest_limit(standing: Standing) -> Iterator[str]:
    for entry in standing.excluded:
        if entry.nearest and not standing.pick:
            yield f"{entry.name} comes nearest: {entry.excluded_because}."


def _best_excluded(standing: Standing) -> Iterator[str]:
    ranked = {entry.scheme for entry in standing.ranking}
    best = next((entry for entry in standing.excluded if entry.best_excluded), None)
    if best:
        yield f"{best.name} has {_figures(best, standing.scenario.minimize)}, and is out: {best.excluded_because}."
    others = [e for e in standing.excluded if e.scheme not in ranked and e.excluded_because != "not measured"]
    if standing.pick and others and best not in others:
        yield f"Ruled out with no figures at this size: {listed(dict.fromkeys(e.scheme for e in others))}."


def _changes(standing: Standing) -> Iterator[str]:
    if not standing.pick or not standing.scenario.setting.has_audience:
        return
    for change in standing.elsewhere:
        if change.nearest_change:
            outcome = f"the pick is {change.winner}" if change.winner else "nothing that was measured fits"
            if not change.like_for_like:
                outcome = f"these parameters were not measured, and {change.winner} leads the rest"
            yield f"At {_place(standing, change)} {outcome}."
    for axis in ("users", "share"):
        tried = [each for each in standing.elsewhere if each.axis == axis]
        if tried and not any(each.changes for each in tried):
            # At few users, two counts of recipients may both round to the scenario's share.
            places = listed(dict.fromkeys(_place(standing, each) for each in tried))
            yield f"{standing.pick.scheme} also wins or ties at {places}."
    if not standing.elsewhere:
        yield "The pick met no rival at another size or share."


def _paper(standing: Standing) -> Iterator[str]:
    if published := standing.scenario.published:
        because = f", because {published.because}" if published.because else ""
        yield f"{published.by} pick {published.pick}{because}."
        entry = next((each for each in standing.ranking + standing.excluded if each.scheme == published.pick), None)
        if entry is None or entry.excluded_because == "not measured":
            yield "It was not measured here."
        elif entry.rank == 1:
            yield "The measurements agree."
        elif entry.rank:
            yield f"Here it {_against_pick(standing, entry)}"
        else:
            yield f"Here it is out: {entry.excluded_because}."


def _coverage(standing: Standing) -> Iterator[str]:
    yield f"{standing.measured} of the {standing.eligible} eligible schemes were measured."
    if standing.untried:
        yield f"Choices of scheme, curve and parameters that only castbench recommend would try: {standing.untried}."


def _caveats(standing: Standing) -> Iterator[str]:
    scenario, setting = standing.scenario, standing.scenario.setting
    if standing.pick and standing.pick.caveat:
        yield standing.pick.caveat
    for name, role in (("sender", setting.sender), ("receiver", setting.receiver)):
        if role.slowdown:
            yield f"The {name}'s times are estimates: {role.slowdown:g} times those of the portable back end."
        elif role.machine:
            yield "The {}'s times are those of the machine {}, on {}.".format(name, *standing.sources[name])
    if standing.arithmetic == "plain":
        yield "All times are those of plain, with no tuning."
    if setting.newcomers:
        yield f"A scheme of fixed capacity is set up for all {scenario.users + setting.newcomers:,} who will ever join."
    for name in scenario.metrics:
        terms = setting.rules.metrics[name].terms if name in setting.rules.metrics else ()
        if not setting.link and any(term.times == "per_link" for term in terms):
            yield f"The scenario names no link, so {name} leaves out the transfer."


def _figures(entry: Entry, metrics: Iterable[str]) -> str:
    return listed(f"{metric} {entry.figures[metric].text}" for metric in metrics)


def _place(standing: Standing, place: Elsewhere) -> str:
    text = f"{place.users:,} users" if place.axis == "users" else f"a share of {_share(place.recipients, place.users)}"
    return text + (f" (of {place.measured} schemes measured)" if place.measured < standing.measured else "")


def _share(recipients: int, users: int) -> str:
    share = f"{100 * recipients / users:.4g}"
    return f"{recipients:,}" if "e" in share or (share == "100" and recipients < users) else f"{share}%"
