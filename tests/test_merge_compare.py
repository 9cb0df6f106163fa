"""castbench merge and castbench compare."""

import json

import pytest
from advice_world import ask, measured, scenario, store
from msgspec.structs import replace
from synthetic import PROVENANCE

from castbench.cli import main


def castbench(*words):
    return main([str(word) for word in words])


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_merged_machines_are_ranked_apart_and_nothing_is_lost(tmp_path):
    a, b, c, out = (tmp_path / name for name in ("a", "b", "c", "out"))
    store(a, [measured("ant", decrypt=1), measured("cat", decrypt=2)], [scenario()], machine="server", build=False)
    store(b, [measured("ant", decrypt=9), measured("cat", decrypt=4)], machine="phone", build=False)
    # Another run of the same name on the same type of machine.
    store(c, [measured("dog", decrypt=3)], machine="server", build=False)
    sources = {folder: files(folder) for folder in (a, b, c)}
    assert castbench("merge", a, b / "results", c, a, "--out", out) == 0
    ranks = "SELECT machine, list(scheme ORDER BY rank) FROM recommendations WHERE rank > 0 GROUP BY ALL ORDER BY ALL"
    assert ask(out, ranks) == [("phone", ["cat", "ant"]), ("server", ["ant", "cat", "dog"])]
    assert sources == {folder: files(folder) for folder in sources}


@pytest.mark.parametrize(
    ("pattern", "old", "new", "message"),
    [
        ("server/*.json", '"status":"ok"', '"status":"great"', "not a valid result"),
        ("server/*.json", '"scheme":"ant"', '"scheme":"cat"', "holds another case"),
        ("manifests/*/*.json", '"id":"server"', '"id":"../../escape"', "not a valid manifest"),
        (
            "manifests/*/*.json",
            '"minimize":["decrypt"]',
            '"minimize":["1; DROP TABLE results"]',
            "scenario 'app' is not valid",
        ),
        ("manifests/*/*.json", '"ant":{"id":"ant"', '"other":{"id":"other"', "do not fit the schemes"),
    ],
)
def test_a_bad_source_is_refused_and_changes_nothing(tmp_path, capsys, pattern, old, new, message):
    source, out = tmp_path / "source", tmp_path / "out"
    store(out, [measured("cat")], build=False)
    store(source, [measured("ant")], [scenario()], machine="server", build=False)
    (file,) = (source / "results").glob(pattern)
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    before = files(tmp_path)
    assert castbench("merge", source, "--out", out) == 2
    assert message in capsys.readouterr().err
    assert files(tmp_path) == before


def test_a_folder_without_results_is_refused(tmp_path, capsys):
    assert castbench("merge", tmp_path, "--out", tmp_path / "out") == castbench("compare", tmp_path, tmp_path) == 2
    assert "holds no results" in capsys.readouterr().err


def test_compare_gives_ratios_with_intervals_and_what_differs(tmp_path, capsys):
    a, b = tmp_path / "it's a", tmp_path / "b"
    store(a, [measured("ant", decrypt=2e-3, encrypt=1e-3, header=96), measured("cat")])
    newer = replace(PROVENANCE, compiler="g++ 16", libraries={"mcl": "4.0"})
    store(b, [measured("ant", decrypt=1e-3, encrypt=1.03e-3, header=144, arithmetic="portable")], provenance=newer)
    assert castbench("compare", a, b, "--format", "json") == 0
    printed = capsys.readouterr()
    rows = {row["metric"]: row for row in json.loads(printed.out)}
    assert [rows[metric]["b_is"] for metric in ("decrypt", "encrypt", "header")] == [
        "faster",
        "no clear change",
        "larger",
    ]
    assert 0.49 < rows["decrypt"]["ratio_low"] < rows["decrypt"]["ratio"] == 0.5 < rows["decrypt"]["ratio_high"] < 0.51
    differences = [line.split("  ")[0] for line in printed.err.split("differs:\n")[1].splitlines()[2:]]
    assert differences == ["arithmetic", "compiler", "library mcl"]
    assert "no partner: 1 in A, 0 in B" in printed.err
    assert castbench("compare", a, a) == 0
    assert "The provenance is the same." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("machine", "time", "mul", "expected"),
    [
        ("test-machine", 1.07, 1.07, "no clear change"),
        ("test-machine", 1.00, 1.07, "no clear change"),
        ("test-machine", 1.23, 1.07, "slower"),
        ("another", 1.07, 1.07, "slower"),
    ],
)
def test_compare_does_not_take_a_slower_clock_for_a_slower_scheme(tmp_path, capsys, machine, time, mul, expected):
    store(tmp_path / "a", [measured("ant", decrypt=1e-3)])
    later = measured("ant", decrypt=time * 1e-3)
    later.yardstick_s *= mul
    store(tmp_path / "b", [later], machine=machine)
    assert castbench("compare", tmp_path / "a", tmp_path / "b", "--format", "json") == 0
    assert [row["b_is"] for row in json.loads(capsys.readouterr().out) if row["metric"] == "decrypt"] == [expected]
