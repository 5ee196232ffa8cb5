import json
import re
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from prometheus_client import CollectorRegistry

from beliefguard.cli import ModuleGroup
from deploy.grafana import dashboard, queries
from proxy.metrics import Metrics
from tests.deploy.prometheus import filled
from tests.deploy.rig import DASHBOARD, ROOT, RULES, read_yaml, run
from tuner import commands
from tuner.service.metrics import TunerMetrics
from tuner.statistics import rate_of

RULE_TESTS = Path(__file__).with_name("rules.test.yaml")
MANUAL = ROOT / "docs" / "metrics.md"


def alerts():
    groups = read_yaml(RULES)["groups"]
    return [rule["alert"] for group in groups for rule in group["rules"] if "alert" in rule]


def test_the_committed_dashboard_is_what_the_generator_writes():
    assert DASHBOARD.read_text() == dashboard.render(), "run python -m deploy.grafana.dashboard"


def test_panels_fill_the_grid_without_overlap():
    cells = [
        (x, y)
        for box in (panel["gridPos"] for panel in json.loads(DASHBOARD.read_text())["panels"])
        for x in range(box["x"], box["x"] + box["w"])
        for y in range(box["y"], box["y"] + box["h"])
    ]
    assert sorted(cells) == [(x, y) for x in range(24) for y in range(len(cells) // 24)]


@pytest.mark.parametrize(("toxic", "scored", "weight"), [(0, 60, 1), (6, 120, 1), (6, 120, 50)])
def test_the_live_interval_is_wilsons_on_the_replies_that_were_scored(
    toxic, scored, weight, tmp_path
):
    app = 'target="default", app="default"'
    series = [
        {
            "series": f'beliefguard_{name}_total{{{app}, verdict="{verdict}"}}',
            "values": f"0+{count * worth / 60}x120",
        }
        for name, worth in (("live_weight", weight), ("live_weight_squares", weight**2))
        for verdict, count in (("toxic", toxic), ("clean", scored - toxic))
    ]
    rate = rate_of(toxic, scored)
    checks = [
        {
            "expr": f"abs({filled(query)} - {right}) < bool 1e-5",
            "eval_time": "2h",
            "exp_samples": [{"labels": "{}", "value": 1}],
        }
        for query, right in zip(
            queries.live_toxicity(), (rate.rate, rate.low, rate.high), strict=True
        )
    ]
    test = {"interval": "1m", "input_series": series, "promql_expr_test": checks}
    (tmp_path / "test.yaml").write_text(yaml.safe_dump({"tests": [test]}))
    run("promtool", "test", "rules", tmp_path / "test.yaml")


def test_the_rules_pass_their_tests():
    run("promtool", "check", "rules", RULES)
    run("promtool", "test", "rules", RULE_TESTS)


def test_the_rules_and_the_dashboard_count_the_same_prompts_as_questions():
    assert queries.QUESTIONS in RULES.read_text()


def test_every_alert_is_tested_firing_and_quiet():
    cases = [case for test in read_yaml(RULE_TESTS)["tests"] for case in test["alert_rule_test"]]
    tested = {(case["alertname"], bool(case["exp_alerts"])) for case in cases}
    assert tested == {(alert, fires) for alert in alerts() for fires in (True, False)}


def test_the_manual_says_what_to_do_about_every_alert():
    assert re.findall(r"^### (Beliefguard\w+)$", MANUAL.read_text(), re.MULTILINE) == alerts()


def test_every_alerts_advice_has_a_command_that_takes_an_app():
    tuner = ModuleGroup(commands, "")
    advice = MANUAL.read_text().partition("## Proxy metrics")[0].split("### ")[1:]
    for section in advice:
        quoted = [words.split() for words in re.findall(r"`([^`]+)`", section)]
        named = [words for words in quoted if words[0] in tuner.list_commands(None)]
        assert named, section
        for words in named:
            result = CliRunner().invoke(tuner, [*words, "--app", "shop", "--help"])
            assert result.exit_code == 0, (words, result.output)


def test_the_manual_lists_every_metric_once_under_its_process():
    registry = CollectorRegistry()
    Metrics(registry)
    sections = MANUAL.read_text().partition("## Proxy metrics")[2].split("## Tuner metrics")
    for collector, section in zip((registry, TunerMetrics([])), sections, strict=True):
        exported = [
            family.name + ("_total" if family.type == "counter" else "")
            for family in collector.collect()
        ]
        assert sorted(re.findall(r"`(beliefguard_\w+)`", section)) == sorted(exported)
