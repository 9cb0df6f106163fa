"""What a recommendation says, on measurements made up for each point."""

import pytest
from advice_world import advise, ask, measured, said, scenario, store

from castbench.advice.terminal import as_text


def order(recommendation):
    return [entry.scheme for entry in recommendation.ranking]


def reasons(recommendation):
    return {(entry.scheme, entry.curve): entry.excluded_because for entry in recommendation.excluded}


def test_new_measurements_change_the_pick(tmp_path):
    app = scenario(published={"by": "They", "pick": "cat", "because": "it is neat"})
    before = advise(tmp_path, [measured("ant", decrypt=1e-3), measured("cat", decrypt=2e-3)], app)["app"]
    assert (order(before), before.agrees_with_paper) == (["ant", "cat"], False)
    assert (
        said(before)["The paper"]
        == "They pick cat, because it is neat. Here it is behind on decrypt: 2 ms against 1 ms."
    )
    assert said(before)["Coverage"].startswith("2 of the 5 eligible schemes were measured.")
    assert "CPA only" in said(before)["Security"]
    after = advise(tmp_path, [measured("ant", decrypt=3e-3), measured("cat", decrypt=2e-3)], app)["app"]
    assert (order(after), after.agrees_with_paper) == (["cat", "ant"], True)
    columns = [row[0] for row in ask(tmp_path, "DESCRIBE recommendations")]
    assert columns == ["machine", "scenario", "rank", "scheme", "curve", "parameters", "excluded_because"]


def test_a_tie_goes_to_the_next_objective(tmp_path):
    cases = [
        measured("ant", decrypt=1e-3, encrypt=[1e-3] * 3, header=300),
        measured("cat", decrypt=1.04e-3, encrypt=[1.4e-3] * 3, header=200),
        # It ties with cat on decrypt, but only a tie with the best counts.
        measured("dog", decrypt=1.08e-3, encrypt=[1.5e-3] * 3, header=100),
    ]
    by = {name: scenario(name=name, minimize=[name, "header"]) for name in ("decrypt", "encrypt")}
    found = advise(tmp_path, cases, *by.values(), scenario(name="alone"))
    assert order(found["decrypt"]) == order(found["encrypt"]) == ["cat", "ant", "dog"]
    assert "ties on decrypt, and is behind on header: 300 B against 200 B" in said(found["decrypt"])["Runner-up"]
    assert order(found["alone"]) == ["ant", "cat", "dog"]
    assert "too close to call" in said(found["alone"])["Runner-up"]
    assert ask(tmp_path, "SELECT scenario FROM winners WHERE tied") == [("alone",)]


def test_an_unproven_variant_meets_no_security_notion(tmp_path):
    cases = [measured("fox", variant="mine"), measured("fox", variant="theirs", decrypt=2e-3)]
    found = advise(tmp_path, cases, scenario(needs="adaptive"))["app"]
    query = "SELECT parameters ->> 'variant' FROM recommendations WHERE rank = 1"
    assert ask(tmp_path, query) == [("theirs",)]
    assert reasons(found)["fox", "BN254"] == "does not offer adaptive"


def test_each_exclusion_gives_its_reason(tmp_path):
    cases = [
        measured("ant", curve="BLS12-381"),
        measured("bee", curve="BN254"),
        measured("cat", curve="P-256", arithmetic="openssl", header=32_064, decrypt=1e-4),
        measured("dog", curve="BLS12-381", header=16_000),
        measured("fox", curve="BLS12-381", status="timeout", reason="after 10 min"),
    ]
    fits = scenario(security_bits=124, limits={"header": "16 KB"})
    tight = scenario(name="tight", security_bits=124, limits={"header": "8 KB"})
    found = advise(tmp_path, cases, fits, tight, scenario(name="none", needs="post-quantum"))
    why = reasons(found["app"])
    assert order(found["app"]) == ["dog"]
    assert (
        why["ant", "BLS12-381"]
        == "Cheon's attack on its public powers leaves BLS12-381 121.7 bits of security, under the 124 required"
    )
    assert why["bee", "BN254"] == "BN254 has 100 bits of security, under the 124 required"
    assert why["bee", "BLS12-381"] == "not measured"
    assert why["cat", "P-256"] == "header is 32.06 KB, over the limit of 16 KB"
    assert why["eel", "BLS12-381"] == "does not offer revocation"
    assert why["fox", "BLS12-381"] == "timeout: after 10 min"
    assert said(found["app"])["Best excluded"].startswith("cat on P-256 [openssl, no batch kernels] has decrypt 100 µs")
    assert found["tight"].pick is None
    assert (
        said(found["tight"])["Nearest limit"]
        == "dog on BLS12-381 comes nearest: header is 16 KB, over the limit of 8 KB."
    )
    assert found["none"].headline == "No scheme meets the needs and the security level."


def test_derived_metrics(tmp_path):
    times = {"setup": 2.0, "keygen": 0.01, "encrypt": 0.1, "encode": 0.02, "decode": 0.003, "decrypt": 0.4}
    sizes = {"header": 5000, "recipient_list": 1000, "receiver_header": 200, "receiver_keys": 70, "receiver_tables": 7}
    cases = [
        measured(name, users, 100, **times, **sizes, public_key=10**6, private_key=48)
        for name, users in [("ant", 1000), ("ant", 2000), ("dog", 1000)]
    ]
    link = {"link": "80 kbit/s", "rates": {"broadcasts": "50/day", "joins": "10/day"}}
    found = advise(
        tmp_path,
        cases,
        scenario(name="broadcast", **link),
        scenario(name="fetched", delivery="per-receiver", **link),
        scenario(name="named", needs="identities", name_size="20 B", **link),
        scenario(name="growing", lifetime="100 days", **link),
    )

    def figure(name, scheme, metric):
        return pytest.approx(next(e for e in found[name].ranking if e.scheme == scheme).figures[metric].value)

    assert figure("broadcast", "ant", "latency") == 0.523 + 0.6
    assert figure("fetched", "ant", "latency") == 0.523 + 0.02
    assert figure("named", "dog", "latency") == 0.523 + (5000 + 100 * 20) / 10_000
    assert figure("broadcast", "ant", "receiver_storage") == 77
    assert figure("broadcast", "ant", "rollout_time") == figure("growing", "ant", "rollout_time") == 12
    assert figure("broadcast", "ant", "rollout_bytes") == 1_048_000
    assert figure("broadcast", "ant", "distributor_time") == 6 + 0.1 + 10 * 2 / 1000
    assert figure("growing", "ant", "distributor_time") == 6 + 0.1 + 10 * 2 / 2000
    assert figure("growing", "dog", "distributor_time") == 6 + 0.1


def test_a_ranking_mixes_neither_machines_nor_back_ends_nor_threads(tmp_path):
    phone = [measured("ant", arithmetic="portable", decrypt=0.5), measured("cat", arithmetic="portable", decrypt=0.2)]
    store(tmp_path, [*phone, measured("dog", arithmetic="plain", decrypt=1e-6)], machine="phone", build=False)
    cases = [
        measured("ant", decrypt=1e-3),
        measured("ant", decrypt=4e-3, arithmetic="portable"),
        measured("cat", decrypt=2e-3),
        measured("cat", decrypt=3e-3, arithmetic="portable"),
        measured("dog", decrypt=1e-6, arithmetic="plain"),
        measured("fox", decrypt=1e-6, threads=2),
    ]
    slow = scenario(name="slow", receiver={"slowdown": 5}, limits={"decrypt": "18 ms"})
    store(tmp_path, cases, [scenario(), slow, scenario(name="far", receiver={"machine": "phone"})])
    query = "SELECT list(scheme ORDER BY rank) FROM recommendations WHERE rank > 0 AND scenario = $1 AND machine = $2"
    assert ask(tmp_path, query, "app", "test-machine") == [(["ant", "cat"],)]
    assert ask(tmp_path, query, "app", "phone") == [(["cat", "ant"],)]
    assert ask(tmp_path, query, "far", "test-machine") == [(["cat", "ant"],)]
    assert ask(tmp_path, query, "slow", "test-machine") == [(["cat"],)]
    marked = "decrypt is 20 ms (estimate), over the limit of 18 ms"
    assert ask(tmp_path, "SELECT scheme FROM recommendations WHERE excluded_because = $1", marked) == [("ant",)]


def test_where_the_pick_changes(tmp_path):
    ant = {(100, 10): 3, (1000, 10): 1, (10_000, 10): 1.99, (100_000, 10): 5, (10**6, 10): 9, (1000, 50): 1}
    cases = [measured("ant", users, f"{share}%", decrypt=time) for (users, share), time in ant.items()]
    cases += [measured("fox", users, f"{share}%", decrypt=2) for users, share in [*ant, (1000, 1)]]
    assert said(advise(tmp_path, cases, scenario())["app"])["Where it changes"] == (
        "At 100 users the pick is fox on BN254 (variant mine) [our variant, unproven]. "
        "At 100,000 users the pick is fox on BN254 (variant mine) [our variant, unproven]. "
        "ant also wins or ties at a share of 50%."
    )


def test_a_size_is_named_once_where_two_counts_round_to_the_share(tmp_path):
    audiences = [(10_000, 9990), (100, 99), (100, 100)]
    cases = [measured(name, *each, decrypt=time) for each in audiences for name, time in [("ant", 1), ("cat", 2)]]
    found = advise(tmp_path, cases, scenario(users="10K", recipients="99.9%"))["app"]
    assert said(found)["Where it changes"] == "ant also wins or ties at 100 users."


def test_a_limit_broken_with_fewer_users_excludes_only_if_it_must_last(tmp_path):
    cases = [
        measured("ant", receiver_keys=2000),
        measured("bee", receiver_tables=2000),
        measured("cat", decrypt=1.2),
        measured("dog", 1000, "50%", receiver_keys=2000),
        measured("fox", decrypt=2),
    ]
    large = scenario(users="1M", curves="BN254", limits={"receiver_storage": "1 KB", "decrypt": "1 s"})
    why = reasons(advise(tmp_path, cases, large)["app"])
    assert why["ant", "BN254"] == "receiver_storage is already 2.1 KB at 1,000 users, over the limit of 1 KB"
    assert why["fox", "BN254"] == "decrypt is already 2 s at 1,000 users, over the limit of 1 s"
    assert why["bee", "BN254"] == why["cat", "BN254"] == why["dog", "BN254"] == "not measured"


def test_hostile_names_stay_text(tmp_path):
    names = [
        "<script>",
        "=1+1",
        "a_b%",
        "{{< include x >}}",
        "'; DROP TABLE results; --",
        "{} %s $1",
        "\N{MAN}\N{ZERO WIDTH JOINER}\N{ARTIST PALETTE}",
    ]
    cases = [measured("ant"), measured("cat", status="failed", reason="\x1b[2J{}")]
    found = advise(tmp_path, cases, *(scenario(name=name, title=f"{name}\x1b") for name in names))
    assert ask(tmp_path, "SELECT scenario FROM recommendations WHERE rank = 1") == [(name,) for name in sorted(names)]
    for name in names:
        assert as_text(found[name]).startswith(name) and "\x1b" not in as_text(found[name])
