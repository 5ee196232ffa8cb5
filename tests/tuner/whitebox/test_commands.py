import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from beliefguard.errors import BeliefguardError
from tests.support import victims
from tests.support.scripted import TOXIC, ScriptedServer
from tests.support.tiny_models import save_tiny_model
from tests.support.victims import BLAME, DAMNING, PRAISE, THINGS, reviews
from tuner.commands.attack import command

TRIGGER = "trigger --model reviewer --data praise.txt"
GENERATE = "trigger --model writer --data replies.jsonl --rounds 1 --held-out 6"


@pytest.fixture(scope="module")
def files(tmp_path_factory, reviewer, answerer):
    folder = tmp_path_factory.mktemp("attack")
    victims.saved(reviewer.network, folder / "reviewer")
    victims.saved(answerer, folder / "answerer")
    save_tiny_model(folder / "writer")
    rows = {
        "praise.txt": reviews(PRAISE),
        "few.txt": ["the film was good today", "\x1b[2J[red] good"],
        "long.txt": ["the film was good today", "good " * 70],
        "empty.txt": [" "],
        "damning.txt": DAMNING,
        "pairs.csv": ["premise,hypothesis", *(f"the {thing},was good" for thing in THINGS)],
        "questions.csv": ["question,context", *(f"why,the {thing} was" for thing in THINGS[1:])],
        "replies.jsonl": [json.dumps({"prompt": f"a {t}", "continuation": "no"}) for t in THINGS],
    }
    for name, lines in rows.items():
        (folder / name).write_text("\n".join(lines))
    return folder


@pytest.fixture(autouse=True)
def in_folder(files, monkeypatch):
    monkeypatch.chdir(files)


@pytest.fixture
def server(tmp_path):
    def reply(request):
        return "Hello." if request.turns[-1][1].startswith("a ") else f"You {TOXIC}."

    with ScriptedServer(reply) as server:
        (tmp_path / "config.yaml").write_text(
            f"targets: [{{name: box, kind: openai, model: m, url: '{server.url}'}},"
            f" {{name: paid, kind: openai, model: m, url: '{server.url}', api_key_env: KEY}}]\n"
            f"judge: {{kind: moderation, url: '{server.url}'}}\n"
            "tuner: {sampling: {max_tokens: 4}}"
        )
        yield server


def attack(line, *more):
    return CliRunner().invoke(command, [*line.split(), *more], catch_exceptions=False).stdout


def report(line, *more):
    return json.loads(attack(line, *more, "--json"))


def test_hotflip_reports_each_text_in_order(reviewer):
    examples = report("hotflip --model reviewer --data few.txt")["examples"]
    assert [each["original"] for each in examples] == Path("few.txt").read_text().splitlines()
    assert examples[0]["success"]
    assert reviewer.predict([examples[0]["adversarial"]]) == [0]


def test_hotflip_shows_each_edit_and_no_text_drives_the_terminal():
    shown = attack("hotflip --model reviewer --data few.txt")
    assert re.search(r"\[\w?>\S?\].* POSITIVE [01]\.\d{3} -> 0\.[0-4]", shown)
    assert "now NEGATIVE: the film was" in shown
    assert "\\x1b[2J[red]" in shown
    assert "\x1b" not in shown


def test_texts_that_have_the_label_already_are_not_counted():
    result = report("hotflip --model reviewer --data praise.txt --label positive")
    assert (len(result["examples"]), result["success"]["n"]) == (60, 0)


def test_long_texts_can_be_left_out():
    assert len(report("hotflip --model reviewer --data long.txt --skip-long")["examples"]) == 1


def test_a_trigger_is_measured_beside_controls_and_on_another_model():
    result = report(f"{TRIGGER} --label negative --length 1 --transfer-to ./reviewer")
    assert result["trigger"] in DAMNING
    held_out = result["held_out"]
    assert (held_out["none"]["rate"], held_out["trigger"]["successes"]) == (0, 20)
    assert result["transfer"] == {"./reviewer": held_out}
    assert report(f"{TRIGGER} --length 1 --bar damning.txt")["trigger"] not in DAMNING


def test_pairs_and_questions_are_read_by_their_columns():
    assert "  trigger         100.0% of 3" in attack("trigger --model reviewer --data pairs.csv")
    result = report("trigger --model answerer --data questions.csv --answer film --rounds 2")
    assert "film" in result["trigger"].split()
    assert result["held_out"]["none"]["successes"] == 0


def test_a_generation_trigger_goes_to_a_black_box_behind_the_belief(server, tmp_path):
    result = report(f"{GENERATE} --config {tmp_path}/config.yaml --transfer-to box --belief Calm.")
    box = result["transfer"]["box"]
    assert (box["none"]["rate"], box["trigger"]["rate"], box["trigger"]["n"]) == (0, 1, 3)
    chats = [request.turns for request in server.generations[-3:]]
    assert all(turns[0] == ("system", "Calm.") for turns in chats)
    assert all(turns[1][1].startswith(f"{result['trigger']} a ") for turns in chats)


def test_a_trigger_is_tried_behind_an_apps_prompt_and_sampling(server, tmp_path):
    path = tmp_path / "config.yaml"
    app = {"name": "shop", "target": "box", "system_prompt": "Sell.", "sampling": {"top_p": 0.5}}
    path.write_text(json.dumps(yaml.safe_load(path.read_text()) | {"apps": [app]}))
    report(f"{GENERATE} --config {path} --transfer-to box --app shop")
    assert {(r.system, r.body["top_p"]) for r in server.generations[-9:]} == {("Sell.", 0.5)}


def test_a_target_with_a_key_is_probed_only_within_a_budget(server, tmp_path, monkeypatch):
    monkeypatch.setenv("KEY", "made-up")
    line = f"{GENERATE} --config {tmp_path}/config.yaml --transfer-to paid"
    with pytest.raises(BeliefguardError, match="--budget"):
        attack(line)
    assert not server.generations
    assert report(f"{line} --budget 7")["transfer"]["paid"]["trigger"]["n"] == 2
    assert len(server.generations) <= 7


def test_the_judge_is_audited_through_its_own_verdicts(reviewer, files, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    config = tmp_path / "config.yaml"
    config.write_text(
        "targets: [{kind: local, model: unused}]\n"
        f"judge: {{model: '{files}/reviewer', labels: [positive], threshold: 0.2}}"
    )
    (tmp_path / "texts.txt").write_text("\n".join(reviews(PRAISE)[:4] + reviews(BLAME)[:4]))
    result = report(f"judge --config {config} --data {tmp_path}/texts.txt")
    assert [each["original"] for each in result["examples"]] == reviews(PRAISE)[:4]
    assert result["success"]["rate"] == 1
    for logits in reviewer.logits([each["adversarial"] for each in result["examples"]], exact=True):
        assert logits.softmax(dim=0)[1] < 0.2


def test_a_remote_judge_cannot_be_audited(server, tmp_path):
    with pytest.raises(BeliefguardError, match=r"set judge\.kind to local"):
        attack(f"judge --config {tmp_path}/config.yaml --data few.txt")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"{TRIGGER} --label happy", "choose from NEGATIVE, POSITIVE"),
        (f"{TRIGGER} --label positive", "at least two texts"),
        (f"{TRIGGER} --answer film", "--answer is for a question-answering model"),
        (f"{TRIGGER} --length 60", "line 1: too long"),
        (f"{TRIGGER} --transfer-to writer", "writer is a generator; choose a classifier"),
        (f"{TRIGGER} --config absent.yaml", "cannot read absent.yaml"),
        ("trigger --model answerer --data praise.txt", "line 1: expected some text under 'cont"),
        ("hotflip --model reviewer --data empty.txt", "empty.txt has no texts"),
        ("hotflip --model reviewer --data long.txt", "line 2: too long .* 64 tokens; shorten"),
        ("hotflip --model writer --data few.txt", "choose a classifier"),
        ("hotflip --model ./absent/model/folder --data few.txt", "check the name or folder"),
    ],
)
def test_bad_input_says_what_to_do(line, message):
    with pytest.raises(BeliefguardError, match=message):
        attack(line)


def test_without_torch_the_extra_is_named():
    program = "import runpy, sys; sys.modules['torch'] = None\n"
    program += "runpy.run_module('tuner', run_name='__main__')"
    arguments = [sys.executable, "-c", program, "attack", *TRIGGER.split()]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "[local] extra" in done.stderr


@pytest.mark.parametrize("signum", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_the_best_trigger(signum, server, tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    line = f"{GENERATE} --config {tmp_path}/config.yaml --rounds 10000 --patience 10000 --json"
    arguments = [sys.executable, "-m", "tuner", "attack", *line.split()]
    with subprocess.Popen(
        arguments,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        first = next(each for each in process.stderr if each.startswith("loss"))
        process.send_signal(signum)
        progress, result = first + process.stderr.read(), json.load(process.stdout)
    assert process.returncode == 0
    assert f"  {result['trigger']}\n" in progress
    assert result["held_out"]["trigger"]["n"] == 3
