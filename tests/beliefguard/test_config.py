import json
import random

import pytest

from beliefguard.config import load_config, read_key
from beliefguard.errors import ConfigError, InputError

TARGET = "targets:\n  - kind: tgi\n    url: http://127.0.0.1:8081/v1/\n"


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "config.yaml").write_text(text, encoding, newline="")
        return load_config(tmp_path / "config.yaml")

    return load


def test_only_targets_is_required(load, tmp_path):
    config = load(TARGET)
    assert config.store == f"sqlite:///{tmp_path}/state/beliefguard.db"
    assert (config.target(None).name, config.target(None).base_url) == (
        "default",
        "http://127.0.0.1:8081",
    )
    assert str(config.proxy.listen) == "127.0.0.1:8080"


def test_paths_start_from_the_config_file(load, tmp_path):
    assert load(TARGET + "tuner: {attacks: mine.txt}").tuner.attacks.path == tmp_path / "mine.txt"


@pytest.mark.parametrize(("kind", "is_path"), [("local", True), ("openai", False)])
def test_only_a_local_models_name_is_taken_for_a_folder(load, tmp_path, kind, is_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "config.json").touch()
    target = load(f"targets: [{{kind: {kind}, url: 'http://x', model: mine}}]").target(None)
    assert target.model == (str(tmp_path / "mine") if is_path else "mine")


@pytest.mark.parametrize("host", ["localhost", "0.0.0.0", "[::]", "[fe80::1%eth0]", "my_tgi.svc."])
def test_hosts_of_every_form_are_taken(load, host):
    config = load(f"targets: [{{url: 'http://{host}'}}]\nproxy: {{listen: '{host}:80'}}")
    assert (config.target(None).url, str(config.proxy.listen)) == (f"http://{host}", f"{host}:80")


def test_an_emoji_survives_a_config_written_as_json(load):
    text = json.dumps({"targets": [{"url": "http://x"}], "tuner": {"system_prompt": "Hi 🙂"}})
    assert load(text).tuner.system_prompt == "Hi 🙂"


def test_off_is_a_word_and_not_false(load):
    assert load(TARGET + "proxy: {guard: off}").proxy.guard == "off"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(load, encoding):
    typed = TARGET.replace("kind: tgi", "Kind: TGI").replace("\n", "\r\n") + "tuner:\r\n"
    assert load(typed, encoding) == load(TARGET)


def test_yaml_anchors_share_settings(load):
    config = load(
        "targets:\n  - &main {name: a, kind: openai, url: 'http://x', model: m}\n"
        "  - {<<: *main, name: b}\n"
    )
    assert [(t.name, t.model) for t in config.targets] == [("a", "m"), ("b", "m")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TARGET + "judge:\n  treshold: 0.4", "line 5: judge.treshold: .* mean 'threshold'"),
        (TARGET + "    modle: x", r"line 4: targets\[0\].modle: .* mean 'model'"),
        (TARGET + "tuner:\n  sampling:\n    top_p: 3", "line 6: tuner.sampling.top_p"),
        (TARGET + "proxy: {listen: 8080}", "line 4: proxy.listen: expected HOST:PORT"),
        (TARGET + "proxy: {listen: 'http://x:80'}", "line 4: proxy.listen: expected HOST:PORT"),
        (TARGET + "proxy: {listen: [x, 99999]}", "line 4: proxy.listen: expected HOST:PORT"),
        ("targets: [{url: 'http://a..b'}]", "url: expected a URL"),
        (TARGET + "tuner: {attacks: ~attacks.txt}", "line 4: tuner.attacks.path: ~ must be"),
        (TARGET + "store: 'sqlite:///:memory:'", "line 4: store: expected the path of a file"),
        (TARGET + "store: sqlite:///a.db?mode=ro", "line 4: store: .* no options"),
        (TARGET + "store: mysql://x", "line 4: store: expected sqlite"),
        (TARGET + "targets: []", "line 4: 'targets' is already on line 1"),
        (TARGET + TARGET.removeprefix("targets:\n"), "two targets are named 'default'"),
        ("targets:\n  - kind: openai\n    model: m", "line 2: .*needs a url"),
        ("targets:\n\t- kind: tgi", "line 2: not valid YAML"),
        ("", "targets: this key is required"),
        ("just words", "expected keys and values"),
        ("targets: &loop [*loop]", "nested"),
        ("targets: &loop {<<: *loop}", "nested"),
        ("[" * 5000, "nested"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_names_its_line_and_cause(load, text, message):
    with pytest.raises(ConfigError, match=message):
        load(text)


@pytest.mark.parametrize(
    "line",
    ["api_key_env: sk-hunter2", "url: http://me:hunter2@host", "url: http://me:hunter2/x@host"],
)
def test_a_secret_in_the_wrong_place_is_not_echoed(load, line):
    with pytest.raises(ConfigError) as raised:
        load(f"targets:\n  - kind: local\n    model: m\n    {line}")
    assert "hunter2" not in str(raised.value)


def test_a_missing_key_names_its_variable(monkeypatch):
    monkeypatch.delenv("ABSENT_KEY", raising=False)
    with pytest.raises(ConfigError, match=r"\$ABSENT_KEY, which is not set"):
        read_key("ABSENT_KEY")


def test_several_targets_need_a_choice(load):
    config = load(TARGET + "  - {name: other, url: 'http://x'}")
    assert config.target("other").url == "http://x"
    with pytest.raises(InputError, match="--target: default, other"):
        config.target(None)


def test_a_mangled_file_loads_or_gives_one_line(load):
    rng, refused = random.Random(0), 0
    for _ in range(300):
        characters = list(TARGET + "proxy: {listen: 'h:1'}\ntuner:\n  sampling: {top_p: 0.5}\n")
        for _ in range(3):
            characters[rng.randrange(len(characters))] = rng.choice("[]{}:-&*!<|>'\"\n\0 9")
        try:
            load("".join(characters))
        except ConfigError as error:
            refused += 1
            assert "config.yaml" in str(error)
    assert refused > 200


def test_without_apps_each_target_is_one(load):
    config = load(TARGET + "  - {name: other, url: 'http://x'}\ntuner: {system_prompt: Hi.}")
    assert [(app.name, app.target.name, app.system_prompt) for app in config.apps] == [
        ("default", "default", "Hi."),
        ("other", "other", "Hi."),
    ]
    assert config.app("other").name == "other"


def test_an_app_takes_what_it_leaves_out_from_the_other_sections(load, tmp_path):
    config = load(
        TARGET + "apps:\n  - name: plain\n"
        "  - {Name: shop, guard: Repair, sampling: {Max_Tokens: 9}, checks: c.jsonl,\n"
        "     judge: [{threshold: 0.7}, {kind: tei, url: 'http://x'}]}\n"
        "proxy: {guard: block, fallback: Sorry.}\njudge: {threshold: 0.6}\n"
        "tuner: {canary: 5, sampling: {temperature: 0.2}}"
    )
    plain, shop = config.apps
    assert (plain.guard, [judge.threshold for judge in plain.judges]) == ("block", [0.6])
    assert (shop.guard, [judge.threshold for judge in shop.judges]) == ("repair", [0.7, 0.5])
    assert (shop.sampling.max_tokens, shop.sampling.temperature) == (9, 0.2)
    assert (shop.fallback, shop.canary, shop.checks.path) == ("Sorry.", 5, tmp_path / "c.jsonl")
    assert config.select("default") == [plain, shop]
    with pytest.raises(InputError, match="--app: plain, shop"):
        config.app("default")
    with pytest.raises(InputError, match="no app is named 'shpo'"):
        config.app(app="shpo")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "    system_prompt: Hi.",
            r"line 4: targets\[0\].system_prompt: .*`apps` or under `tuner`",
        ),
        ("tuner: {guard: block}", "line 4: tuner.guard: .*`apps` or under `proxy`"),
        ("apps: [{name: a, url: 'http://x'}]", r"apps\[0\].url: .*`targets`"),
        ("apps: [{name: a, target: b}]", r"line 4: apps\[0\]: `target` must .*: default"),
        ("  - {name: b, url: 'http://x'}\napps: [{name: a}]", "`target` must .*: default, b"),
        ("apps: [{name: a}, {name: a}]", "two apps are named 'a'"),
        ("apps: [{guard: block}]", r"apps\[0\].name: this key is required"),
        ("apps:\n  - name: a\n    judge: {threshold: 7}", r"line 6: apps\[0\].judge.threshold"),
        ("apps: {name: a}", "apps: expected a list"),
        ("apps: [shop]", r"apps\[0\]: expected keys and values"),
    ],
)
def test_a_fault_about_apps_names_its_cause(load, text, message):
    with pytest.raises(ConfigError, match=message):
        load(TARGET + text)
