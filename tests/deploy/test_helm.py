import base64
import json
import os
from importlib.metadata import version

import pytest
import yaml

from beliefguard.config import load_config
from tests.deploy.rig import (
    CHART,
    DASHBOARD,
    RULES,
    fetch,
    on_loopback,
    read_yaml,
    relocated,
    run,
    started,
)
from tests.support.proxy import chat
from tests.support.scripted import ScriptedServer

LEAST = {
    "image": {"repository": "registry.example/beliefguard"},
    "config": {
        "store": "postgresql://beliefguard@postgres:5432/beliefguard",
        "targets": [{"kind": "tgi", "url": "http://tgi"}],
    },
}
MONITORED = "monitoring: {enabled: true, labels: {release: stack}}"


@pytest.fixture
def helm(tmp_path):
    """Runs a command on the chart, with the least values and then those given as YAML."""

    def invoke(command, values="{}", **options):
        (tmp_path / "least.yaml").write_text(yaml.safe_dump(LEAST))
        (tmp_path / "values.yaml").write_text(values)
        files = ["--values", tmp_path / "least.yaml", "--values", tmp_path / "values.yaml"]
        return run("helm", *command.split(), CHART, *files, **options)

    return invoke


@pytest.fixture
def render(helm):
    def resources(values="{}"):
        return {
            (
                each["kind"],
                each["metadata"]["name"].removeprefix("my-beliefguard").lstrip("-"),
            ): each
            for each in filter(None, yaml.safe_load_all(helm("template my", values)))
        }

    return resources


def pod(resources, part):
    return resources["Deployment", part]["spec"]["template"]


def container(resources, part):
    return pod(resources, part)["spec"]["containers"][0]


def config_text(resources):
    return resources["ConfigMap", ""]["data"]["config.yaml"]


def config_of(resources, folder):
    (folder / "config.yaml").write_text(config_text(resources))
    return load_config(folder / "config.yaml")


def test_the_chart_lints_and_names_this_version(helm):
    helm("lint --strict", MONITORED)
    assert read_yaml(CHART / "Chart.yaml")["appVersion"] == version("beliefguard")


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ("image: {repository: ''}", "image.repository"),
        ("config: {store: 'sqlite:///store.db'}", "cannot share a SQLite file"),
        ("config: {store: 'postgresql://me:made-up@db/x'}", "holds a password"),
        ("config: {store: 'postgresql://db/x?password=made-up'}", "holds a password"),
        ("config: {targets: []}", "needs a model server"),
        ("config: {targets: [{kind: local, model: m}]}", "serves no model"),
        ("config: {targets: [{url: 'http://tgi', api_key_env: KEY}]}", "may cost money"),
        ("config: {tuner: {red_model: {kind: litellm, model: m}}}", "may cost money"),
        (
            "{config: {targets: [{url: 'http://tgi', api_key_env: KEY}]}, tuner: {replicas: 0}}",
            "client_keys_env",
        ),
        ("config: {apps: [{name: a, checks: {path: mine.csv}}]}", "mine.csv, which no pod"),
        ("files: {chats: {jsonl: Hello}}", "write a dot as"),
        ("files: {../chats.txt: Hello}", "plain file name"),
        pytest.param(f"files: {{a.txt: {'a' * 1_000_001}}}", "over 1 MB", id="large"),
        ("image: {tag: 1.10}", "put it in quotes"),
        ("secret: {values: {PGPASSWORD: 0123}}", "put it in quotes"),
    ],
)
def test_values_that_would_crash_or_leak_are_refused(helm, values, complaint):
    said = helm("template my", values, succeeds=False)
    assert complaint in said
    assert "made-up" not in said


def test_the_config_survives_helms_reading_of_yaml(render, tmp_path):
    values = """
        config:
          proxy: {guard: off, drain_timeout: 120.5}
          tuner: {calls_per_hour: 10000000, system_prompt: "Be {{ brief }}.\\n\\n  Sign: é"}
    """
    resources = render(values)
    config = config_of(resources, tmp_path)
    assert (config.proxy.guard, config.tuner.calls_per_hour) == ("off", 10_000_000)
    assert config.tuner.system_prompt == "Be {{ brief }}.\n\n  Sign: é"
    assert pod(resources, "proxy")["spec"]["terminationGracePeriodSeconds"] == 136


def test_apps_and_their_files_reach_the_pods(render, tmp_path):
    text = '  Grüß dich, {{ you }}\r\n\tand "you" 🙂\n\n'
    apps = "config: {apps: [{name: shop, guard: off, harmless: ./chats.txt}]}\n"
    resources = render(apps + yaml.safe_dump({"files": {"chats.txt": text}}))
    [app] = config_of(resources, tmp_path).apps
    assert (app.name, app.guard, app.harmless.path.parent) == ("shop", "off", tmp_path)
    stored = resources["ConfigMap", ""]["binaryData"][app.harmless.path.name]
    assert base64.b64decode(stored).decode() == text
    changed = render(apps + "files: {chats.txt: Hello}")
    assert pod(changed, "tuner")["metadata"] != pod(resources, "tuner")["metadata"]


@pytest.mark.parametrize("given", [{}, {"persistentVolumeClaim": {"claimName": "mine"}}])
def test_the_flag_file_is_on_a_volume_that_can_be_written(render, tmp_path, given):
    flags = {"proxy": {"flags": {"file": "flags.jsonl"}}}
    resources = render(yaml.safe_dump({"config": flags, "proxy": {"flagVolume": given}}))
    folder = str(config_of(resources, tmp_path).proxy.flags.file.parent)
    assert {"name": "flags", "mountPath": folder} in container(resources, "proxy")["volumeMounts"]
    volume = {"name": "flags", **(given or {"emptyDir": {}})}
    assert volume in pod(resources, "proxy")["spec"]["volumes"]


def test_selectors_and_ports_lead_to_the_right_pods(render, tmp_path):
    resources = render(MONITORED)
    config = config_of(resources, tmp_path)

    def reached(selector, candidates):
        return [name for name, labels in candidates.items() if selector.items() <= labels.items()]

    pods = {part: pod(resources, part)["metadata"]["labels"] for part in ("proxy", "tuner")}
    services = {name: each for (kind, name), each in resources.items() if kind == "Service"}
    for name, part, address in [
        ("proxy", "proxy", config.proxy.listen),
        ("proxy-metrics", "proxy", config.proxy.metrics_listen),
        ("tuner-metrics", "tuner", config.tuner.metrics_listen),
    ]:
        assert reached(services[name]["spec"]["selector"], pods) == [part]
        port = {"name": services[name]["spec"]["ports"][0]["targetPort"]}
        assert port | {"containerPort": address.port} in container(resources, part)["ports"]
        assert address.host == "0.0.0.0"
    for part in pods:
        monitor = resources["ServiceMonitor", part]
        labels = {name: each["metadata"]["labels"] for name, each in services.items()}
        assert reached(monitor["spec"]["selector"]["matchLabels"], labels) == [f"{part}-metrics"]
        assert monitor["metadata"]["labels"]["release"] == "stack"
    budget = resources["PodDisruptionBudget", "proxy"]["spec"]
    assert reached(budget["selector"]["matchLabels"], pods) == ["proxy"]


def test_an_upgrade_leaves_the_replicas_to_the_autoscaler(render):
    scaled, fixed = render(), render("proxy: {replicas: 5, autoscaling: {enabled: false}}")
    proxy = scaled["Deployment", "proxy"]
    target = scaled["HorizontalPodAutoscaler", "proxy"]["spec"]["scaleTargetRef"]
    assert target["name"] == proxy["metadata"]["name"]
    assert "replicas" not in proxy["spec"]
    assert fixed["Deployment", "proxy"]["spec"]["replicas"] == 5
    assert ("HorizontalPodAutoscaler", "proxy") not in fixed


def test_the_rules_and_the_dashboard_arrive_unchanged(render):
    resources = render(MONITORED)
    assert resources["PrometheusRule", ""]["spec"] == read_yaml(RULES)
    dashboard = resources["ConfigMap", "dashboard"]["data"]["beliefguard.json"]
    assert json.loads(dashboard) == json.loads(DASHBOARD.read_text())


def test_secrets_reach_the_pods_only_through_a_secret(render):
    resources = render("secret: {existing: mine, values: {PGPASSWORD: made-up}}")
    made = resources.pop(("Secret", "env"))["metadata"]["name"]
    assert "made-up" not in json.dumps(list(resources.values()))
    for part in ("proxy", "tuner"):
        sources = container(resources, part)["envFrom"]
        assert [source["secretRef"]["name"] for source in sources] == ["mine", made]
    changed = render("secret: {existing: mine, values: {PGPASSWORD: another}}")
    assert (
        pod(changed, "proxy")["metadata"] != pod(resources, "proxy")["metadata"]
    )  # so it restarts


async def test_each_command_runs_on_its_config_and_passes_its_probes(render, postgres, tmp_path):
    async with ScriptedServer(api_key="made-up") as server:
        upstream = {"url": server.url, "api_key_env": "UPSTREAM_KEY"}
        config = {
            "store": postgres.new_database(),
            "targets": [{"kind": "tgi", **upstream}],
            "judge": {"kind": "moderation", **upstream},
            "proxy": {"client_keys_env": "CLIENT_KEYS", "drain_delay": 0},
            "tuner": {"calls_per_hour": 100},
        }
        secret = {"values": {"UPSTREAM_KEY": "made-up", "CLIENT_KEYS": "also-made-up"}}
        resources = render(yaml.safe_dump({"config": config, "secret": secret}))
        folder = tmp_path / "etc"
        settings = on_loopback(yaml.safe_load(config_text(resources)), folder)
        encoded = resources["Secret", "env"]["data"]
        variables = {name: base64.b64decode(value).decode() for name, value in encoded.items()}

        def start(part):
            spec = container(resources, part)
            command = relocated(spec["command"], spec["volumeMounts"][0]["mountPath"], folder)
            return started(tmp_path / f"{part}.log", *command, env=os.environ | variables)

        async with start("proxy") as proxy, start("tuner") as tuner:
            for part, child in (("proxy", proxy), ("tuner", tuner)):
                spec = container(resources, part)
                for probe in (spec[key]["httpGet"] for key in spec if key.endswith("Probe")):
                    key = {"http": "listen", "metrics": "metrics_listen"}[probe["port"]]
                    await child.answers(f"http://{settings[part][key]}{probe['path']}")
            url = f"http://{settings['proxy']['listen']}/v1/chat/completions"
            assert (await fetch(url, chat())).status == 401
            assert (await fetch(url, chat(), {"X-Api-Key": "also-made-up"})).status == 200
            probed = "beliefguard_probes_total{"
            await tuner.answers(f"http://{settings['tuner']['metrics_listen']}", probed)
            assert (await tuner.stop(), await proxy.stop()) == (0, 0)
