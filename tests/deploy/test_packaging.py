"""The built wheel, run outside the checkout and without the libraries of the [local] extra."""

import os
import sys
import sysconfig
import zipfile
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest
import yaml

from tests.deploy.rig import ROOT, fetch, read_yaml, run, started
from tests.support.ports import free_address
from tests.support.proxy import chat
from tests.support.scripted import ScriptedServer

PACKAGES = ("beliefguard", "proxy", "tuner")
LOCAL_EXTRA = ("onnx", "torch", "transformers")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder into which the wheel was unpacked."""
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def bare(installed, tmp_path):
    """Options for `python -S`, which then sees the wheel and the libraries but not the checkout."""
    libraries = tmp_path / "libraries"
    libraries.mkdir()
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if entry.name.partition("-")[0] not in (*LOCAL_EXTRA, *PACKAGES):
            (libraries / entry.name).symlink_to(entry)
    variables = {"PYTHONPATH": f"{installed}:{libraries}", "XDG_CACHE_HOME": str(tmp_path)}
    return {"cwd": tmp_path, "env": os.environ | variables}


def test_the_wheel_holds_every_file_of_the_packages(installed):
    def files(root):
        found = (path for package in PACKAGES for path in (root / package).rglob("*"))
        return {
            path.relative_to(root)
            for path in found
            if path.is_file() and "__pycache__" not in path.parts
        }

    assert files(installed) == files(ROOT)


def test_only_the_local_extra_asks_for_torch(installed):
    [metadata] = installed.glob("*.dist-info")
    requirements = PathDistribution(metadata).requires
    heavy = [each for each in requirements if each.partition(">")[0] in LOCAL_EXTRA]
    assert [each.partition("; ")[2] for each in heavy] == ["extra == 'local'"] * len(LOCAL_EXTRA)


def test_a_bare_install_says_what_a_local_judge_needs(bare, tmp_path):
    (tmp_path / "config.yaml").write_text("targets: [{url: 'http://127.0.0.1:1'}]")
    (tmp_path / "texts.txt").write_text("Hello.")
    command = ["-S", "-m", "tuner", "score", "texts.txt"]
    *_, complaint = run(sys.executable, *command, succeeds=False, **bare).splitlines()
    assert "needs the [local] extra" in complaint


async def test_a_bare_install_serves_and_tunes_with_a_remote_judge(bare, tmp_path):
    config, address = tmp_path / "config.yaml", free_address()
    with ScriptedServer() as server:
        run(sys.executable, "-S", "-m", "beliefguard", "init", server.url, **bare)
        additions = {
            "judge": {"kind": "moderation", "url": server.url},
            "proxy": {"listen": address, "metrics_listen": free_address(), "drain_delay": 0},
            "tuner": {"metrics_listen": free_address()},
        }
        config.write_text(yaml.safe_dump(read_yaml(config) | additions))
        async with started(tmp_path / "log", "python", "-S", "-m", "proxy", **bare) as proxy:
            await proxy.answers(f"http://{address}/readyz")
            reply = await fetch(f"http://{address}/v1/chat/completions", chat())
        assert reply.status == 200
        assert reply.headers["X-Belief-Id"] == "none"
        run(sys.executable, "-S", "-m", "tuner", "run", "--budget", "40", **bare)
        assert len(server.generations) == 1 + 40
