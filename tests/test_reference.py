"""The results that castbench ships."""

import json
import re
import shutil
import tarfile

import pytest

from castbench.commands.report import _unpack_reference
from castbench.database import open_database
from castbench.resources import ROOT


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.json")}


def test_other_results_in_their_folder_are_kept_and_never_mixed_in(tmp_path):
    earlier = ROOT / "tests" / "format-1"
    folder = shutil.copytree(earlier, tmp_path / "out" / "reference")
    for _ in range(2):
        _unpack_reference(folder)
    (aside,) = set(folder.parent.iterdir()) - {folder}
    assert contents(aside) == contents(earlier) != {}
    assert contents(folder) == contents(_unpack_reference(tmp_path / "fresh"))


@pytest.mark.slow
def test_a_bare_report_renders_all_of_them_and_the_findings_agree(castbench, tmp_path):
    assert "Report: out/reference/report/index.html" in castbench("report", status=0).stdout
    with tarfile.open(ROOT / "config" / "reference.tar.xz") as archive:
        records = [json.load(archive.extractfile(member)) for member in archive if member.isfile()]
    results = [record for record in records if "case" in record]
    rounds = [each for result in results for each in result["rounds"]]
    samples = sum(len(observation["values"]) for each in rounds for observation in each["observations"])
    with open_database(tmp_path / "out" / "reference") as connection:
        counts = connection.execute("SELECT (SELECT count(*) FROM results), count(*) FROM observations").fetchall()
        picks = dict(connection.execute("SELECT scenario, scheme FROM recommendations WHERE rank = 1").fetchall())
    assert counts == [(len(results), samples)]
    written = re.findall(r"^\| `([\w-]+)` \| `([\w-]+)`", (ROOT / "docs" / "findings.md").read_text(), re.MULTILINE)
    assert dict(written) == picks
