"""Verdicts on the paper's claims, with its own published figures standing in for measurements."""

import json
from collections import defaultdict

import pytest
from advice_world import ask
from msgspec.structs import replace
from synthetic import PROVENANCE, Measured, write_results

from castbench.advice.claim_file import read_claims
from castbench.advice.claims import verdicts
from castbench.database import open_database
from castbench.errors import InputError
from castbench.experiment import load_experiment
from castbench.resources import find_config


def judged(out, paper="chhatrapati22"):
    with open_database(out) as connection:
        return {each.number: each for each in verdicts(connection) if each.paper == paper}


@pytest.fixture(scope="module")
def figures(tmp_path_factory):
    """Each published case with its times and sizes. A table's figure stands before that of the prose or a log."""
    out = tmp_path_factory.mktemp("published")
    write_results(out, [])
    query = """SELECT scheme, curve, users, recipients, parameters, unit, metric, value FROM published
               WHERE paper = 'chhatrapati22' ORDER BY source DESC"""
    cases = defaultdict(lambda: {"s": {}, "B": {}})
    for *case, unit, metric, value in ask(out, query):
        cases[tuple(case)][unit][metric] = value
    return cases


def as_measured(figures, arithmetic, scale=lambda scheme, metric: 1):
    return [
        Measured(
            scheme,
            {"users": users, "recipients": recipients, **json.loads(parameters)},
            {metric: value * scale(scheme, metric) for metric, value in found["s"].items()},
            found["B"],
            curve=curve,
            arithmetic=arithmetic if curve == "BN254" else "openssl",
        )
        for (scheme, curve, users, recipients, parameters), found in figures.items()
    ]


def test_the_papers_figures_bear_out_its_claims_and_other_figures_do_not(tmp_path, figures):
    write_results(tmp_path, as_measured(figures, "plain"), experiment="paper-plain", build=False)
    faster = {("bgw05-general", "encrypt"): 0.1, ("gewei19", "decrypt"): 1e-4}
    write_results(tmp_path, as_measured(figures, "vector", lambda *key: faster.get(key, 1)), experiment="paper")
    found = judged(tmp_path)
    assert list(found) == [*range(1, 25), 31]
    others = {number: each.plain.verdict for number, each in found.items() if each.plain.verdict != "holds"}
    # Table 7 leaves claim 6 a gap of 4% and contradicts claim 7. For four others, too few figures are published.
    assert others == {6: "too_close", 7: "fails"} | dict.fromkeys([4, 15, 21, 22], "not_measured")
    assert {14, 17, 18} <= {number for number, each in found.items() if each.tuning_changes_it}
    assert "decrypt of gewei19 is 1.64 s" in found[18].tuned.evidence
    assert "zhandry20 with variant paper, a 2/3, kappa 1, shares 1" in found[22].made_for
    beside = "SELECT DISTINCT round(ratio, 6) FROM published_beside_ours WHERE source = '4' AND arithmetic = $1"
    assert (ask(tmp_path, beside, "plain"), ask(tmp_path, beside, "vector")) == ([(1,)], [(0.1,)])


def test_paper_and_paper_plain_measure_all_that_the_claims_need(tmp_path):
    metrics = (
        dict.fromkeys(["setup", "keygen", "encrypt", "decrypt"], 1.0),
        dict.fromkeys(["header", "public_key", "private_key"], 1),
    )
    for name in ("paper", "paper-plain"):
        cases = [
            Measured(
                r.scheme,
                r.written,
                *metrics,
                curve=r.curve,
                arithmetic="openssl" if r.curve.startswith("P-") else r.arithmetic or "vector",
            )
            for r in load_experiment(find_config("experiment", name)).requests
            if r.study and r.written.get("users")
        ]
        write_results(tmp_path, cases, experiment=name, build=name == "paper-plain")
    query = "SELECT DISTINCT arithmetic, number FROM claim_checks WHERE verdict = $1 AND paper = $2 ORDER BY ALL"
    gaps = ask(tmp_path, query, "not_measured", "chhatrapati22")
    # On plain, the quadratic schemes stop at 100,000 users.
    assert gaps == [("plain", 18), ("plain", 19), ("plain", 21)]


def test_close_calls_gaps_and_oversubscription(tmp_path):
    def case(scheme, users, **times):
        return Measured(scheme, {"users": users, "recipients": "10%"}, times, arithmetic="plain")

    grid = [10**power for power in range(2, 7)]
    keygen = [case(scheme, n, keygen=1e-4) for scheme in ("bgw05-special", "bgw05-general") for n in grid]
    keygen += [case("gw09-semistatic", n, keygen=1e-6 * n) for n in grid]
    keygen += [case("waters09", n, keygen=1e-6 * n**0.85) for n in grid]
    ratio = [case("waters09", 10**6, decrypt=1, encrypt=1), case("bgw05-general", 10**6, decrypt=0.01, encrypt=3)]
    write_results(tmp_path, keygen + ratio, machine="quiet", build=False)
    write_results(tmp_path, ratio, machine="crowded", provenance=replace(PROVENANCE, pinned_cores=0))
    query = "SELECT verdict, evidence FROM claims WHERE machine = $1 AND number = $2"
    ((verdict, evidence),) = ask(tmp_path, query, "quiet", 9)
    assert verdict == "too_close" and "the slope of keygen of waters09 is 0.85" in evidence
    assert ask(tmp_path, query, "quiet", 14)[0][0] == "holds"
    ((verdict, evidence),) = ask(tmp_path, query, "crowded", 14)
    assert verdict == "not_measured" and "fewer cores" in evidence
    ((verdict, evidence),) = ask(tmp_path, query, "quiet", 18)
    assert verdict == "not_measured" and "for 100,000 of 1,000,000 users was not measured on plain" in evidence


def test_a_check_that_cannot_be_decided_is_refused(tmp_path):
    head = "family: broadcast\nabout: 1.5\ndefaults: {curve: BN254, users: 100}\nclaims:\n- number: 1\n  statement: s\n"
    (tmp_path / "c.yaml").write_text(head + "  checks: {of: a, metrics: setup, expect: lower}\n")
    with pytest.raises(InputError, match="compares two figures"):
        read_claims(tmp_path / "c.yaml")


def test_a_tolerance_keeps_its_digits_however_small_or_large(tmp_path):
    write_results(
        tmp_path,
        [Measured("dise-aes", {"parties": 3, "threshold": 2}, {"encrypt": 1e-4}, curve="none", arithmetic="own")],
    )
    texts = {number: claim.made_for for number, claim in judged(tmp_path, "agrawal18").items()}
    assert "at most 0.001;" in texts[5] and "e+" not in texts[7] and ",000" in texts[7]
    assert "at least 1,333" in texts[2]
