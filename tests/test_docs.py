"""The manual's links lead somewhere, and its config is the real one."""

import json
import re
from pathlib import Path

import pytest
import yaml

from beliefguard.config import load_config
from beliefguard.config.loader import SECTIONS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
CONFIGURATION = (ROOT / "docs/configuration.md").read_text()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / (path or page.name)
        assert linked.exists(), path
        assert not anchor or anchor in anchors(linked), f"{path}#{anchor}"


def test_every_config_key_is_listed():
    keys = {key for section in SECTIONS.values() for key in section.fields_by_key()}
    assert not keys - set(re.findall(r"(\w+):", CONFIGURATION))


def test_the_values_shown_are_the_defaults(tmp_path):
    def loaded(settings):
        (tmp_path / "config.yaml").write_text(json.dumps(settings))
        return load_config(tmp_path / "config.yaml")

    shown = yaml.safe_load("".join(re.findall(r"```yaml\n(.*?)```", CONFIGURATION, re.DOTALL)))
    target = {"url": "http://127.0.0.1:8081"}
    shown["targets"][0] |= target
    shown["apps"][0]["name"] = "default"
    assert loaded(shown) == loaded({"targets": [target]})
