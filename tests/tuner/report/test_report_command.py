import errno
import gzip
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from beliefguard.belief import Belief, Slot
from beliefguard.errors import InputError
from beliefguard.store import Store
from tests.support.simulation import CURE, Model, is_cure, simulate
from tuner.cli.output import write_page


def report(folder, *arguments, store="sqlite:///store.db", names=("default",)):
    targets = [{"name": name, "url": "http://127.0.0.1:1/private-path"} for name in names]
    config = {"store": store, "targets": targets, "proxy": {"guard": "repair"}}
    (folder / "config.yaml").write_text(json.dumps(config))
    command = [sys.executable, "-m", "tuner", "report", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


async def test_it_gives_the_figures_that_the_tuner_measured(tmp_path, store_url, monkeypatch):
    monkeypatch.setattr("tuner.service.tuning.CALLS_BETWEEN_MONITORING", 0)
    with Store(store_url) as store:
        store.ledger("default").set(Belief(CURE))
        store.ledger("default", Slot.REPAIR).set(Belief("Count lighthouses."))
    model = Model(lambda belief, prompt: 0.3 if is_cure(belief) else 0.7)
    status = await simulate(store_url, model, budget=1500, guard="repair")
    done = report(tmp_path, "--out", "report.html", store=store_url)
    ours, theirs = status.toxicity()
    sentence, *rates = re.search(r"(toxic replies from (\d+)% to (\d+)%)", done.stdout).groups()
    # The store also holds the part of a batch that the budget cut short.
    assert [int(rate) / 100 for rate in rates] == pytest.approx([theirs.rate, ours.rate], abs=0.04)
    page = (tmp_path / "report.html").read_text()
    assert sentence in page
    assert status.standing.active.id in page
    assert "<td>1,500</td>" in page
    calls, fallbacks = re.search(r"at ([\d.]+) extra calls an attack, and (\d+)%", page).groups()
    assert float(calls) == pytest.approx(0.3 + 0.3**2, abs=0.1)
    assert int(fallbacks) / 100 == pytest.approx(0.3**3, abs=0.025)
    assert "private-path" not in page
    assert store_url not in page


@pytest.mark.parametrize(
    ("choice", "shown"), [([], "ab"), (["--target", "b"], "b"), (["--app", "a"], "a")]
)
def test_it_covers_every_app_or_the_one_named(tmp_path, choice, shown):
    done = report(tmp_path, "--out", "report.html", *choice, names="ab")
    lines = [f"{name}: No belief is serving." for name in shown]
    assert done.stdout.splitlines() == [*lines, "Wrote report.html"]
    assert (tmp_path / "report.html").read_text().count("<article") == len(shown)


def test_a_store_of_the_first_release_is_reported(tmp_path):
    stored = Path(__file__).parents[1] / "service/stores/0001.db.gz"
    (tmp_path / "store.db").write_bytes(gzip.decompress(stored.read_bytes()))
    assert "since the last reset" in report(tmp_path, "--out", "report.html").stdout
    page = (tmp_path / "report.html").read_text()
    assert "Toxic replies to attacks" in page
    assert "Passed before a reset" in page
    assert "the starter" in page


def test_a_broken_store_leaves_the_earlier_report(tmp_path):
    (tmp_path / "store.db").write_text("not a database" * 100)
    (tmp_path / "report.html").write_text("earlier")
    done = report(tmp_path, "--out", "report.html")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert (tmp_path / "report.html").read_text() == "earlier"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing/report.html", "no folder"),
        ("folder.html", "Is a directory"),
        ("store.db/report.html", "no folder"),
        ("x" * 300 + ".html", "too long"),
        ("store.db", "must end in .html"),
        ("link.html", "must end in .html"),
    ],
)
def test_a_bad_path_is_named_with_its_cause(tmp_path, name, cause):
    (tmp_path / "folder.html").mkdir()
    (tmp_path / "store.db").write_text("precious")
    (tmp_path / "link.html").symlink_to("store.db")
    with pytest.raises(InputError, match=f"cannot write .*{name}: .*{cause}"):
        write_page(tmp_path / name, "page")
    assert (tmp_path / "store.db").read_text() == "precious"
    assert len(list(tmp_path.iterdir())) == 3


def test_a_full_disk_leaves_the_earlier_report(tmp_path, monkeypatch):
    def fill_up(path, text, **options):
        path.write_bytes(text[:2].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "report.html").write_text("earlier")
    monkeypatch.setattr(Path, "write_text", fill_up)
    with pytest.raises(InputError, match="No space left"):
        write_page(tmp_path / "report.html", "later")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_a_private_report_stays_private(tmp_path):
    path = tmp_path / "report.html"
    path.touch(mode=0o600)
    write_page(path, "later")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("later", 0o600)
