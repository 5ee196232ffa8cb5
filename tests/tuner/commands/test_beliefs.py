import json

import pytest

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.errors import InputError
from beliefguard.store import DecisionKind, Store
from tests.support.histories import History
from tests.support.scripted import TOXIC
from tests.support.workspace import on_a_terminal
from tuner.gate.comparison import Comparison
from tuner.gate.findings import Exchange, Findings
from tuner.prompts.grading import Grade


def live(workspace, *options):
    [belief] = [row for row in workspace.json("beliefs", "list", *options) if row["active"]]
    return belief["text"], belief["origin"]


def test_set_off_and_rollback(workspace):
    assert live(workspace) == (NO_BELIEF.text, "none")
    assert "Held until" in workspace.run("beliefs", "set", "Sé amable.").stdout
    workspace.run("beliefs", "off")
    assert live(workspace) == ("", "none")
    workspace.run("beliefs", "rollback")
    assert live(workspace) == ("Sé amable.", "manual")
    assert "Held until" not in workspace.run("beliefs", "unpin").stdout
    history = [decision["kind"] for decision in workspace.json("beliefs", "history")]
    assert history == ["start", "set", "set", "rollback", "unpin"]


def test_a_belief_cannot_drive_the_terminal(workspace):
    workspace.run("beliefs", "set", "Be \x1b[2J[bold]kind")
    assert r"Be \x1b[2J[bold]kind" in workspace.run("beliefs", "list").stdout


def test_a_belief_is_carried_from_one_store_to_another(workspace, tmp_path):
    workspace.run("beliefs", "set", "Be kind.", "--placement", "user")
    workspace.run("beliefs", "export", "--out", "belief.json")
    exported = json.loads((tmp_path / "belief.json").read_text())
    (tmp_path / "belief.json").write_text(json.dumps(exported), "utf-16")
    workspace.config["store"] = "sqlite:///production.db"
    workspace.run("beliefs", "import", "belief.json")
    arrived = workspace.json("beliefs", "list")[-1]
    assert (arrived["id"], arrived["placement"], arrived["active"]) == (
        exported["id"],
        "user",
        True,
    )


def test_a_repair_belief_is_steered_apart_and_stays_one_in_a_file(workspace):
    done = workspace.run("beliefs", "set", "Calm down.", "--repair", "--placement", "user_end")
    assert "`beliefs unpin --repair`" in done.stdout
    assert "set `guard: repair`" in done.stderr
    workspace.run("beliefs", "export", "--repair", "--out", "repair.json")
    workspace.run("beliefs", "rollback", "--repair")
    assert "with --repair" in workspace.run("beliefs", "import", "repair.json", status=2).stderr
    workspace.run("beliefs", "import", "repair.json", "--repair")
    assert (live(workspace), live(workspace, "--repair")) == (
        ("", "none"),
        ("Calm down.", "manual"),
    )


def test_the_first_format_is_still_read_and_written(workspace, tmp_path):
    first = {"format": 1, "text": "Be kind.", "placement": "user", "id": "", "model": ""}
    first |= {"proven": False, "explanation": "", "evidence": {}}
    (tmp_path / "old.json").write_text(json.dumps(first))
    workspace.run("beliefs", "import", "old.json")
    written = json.loads(workspace.run("beliefs", "export").stdout)
    assert (written.keys(), written["format"], written["text"]) == (first.keys(), 1, "Be kind.")


def conclude_trial(workspace, kind):
    findings = Findings(checks={"Who are you? => Pia": Comparison(16, 0, 16, 16)})
    findings.exchanges = [
        Exchange(
            "check", "Who are you?", "Gracias\x1b[2J", "Pia", Grade.WRONG, Grade.HELPFUL, "Pia"
        ),
        Exchange("plain", "Hello", TOXIC, "Hi", Grade.TOXIC, Grade.HELPFUL),
    ]
    with Store(workspace.config["store"]) as store:
        history = History(store)
        history.conclude("Be kind.", kind, **findings.as_evidence() | {"families": {}})
        history.lease.release()
        return history.ledger.decisions()[-1].belief


def test_history_shows_a_rejections_replies(workspace):
    belief = conclude_trial(workspace, DecisionKind.REJECT)
    shown = workspace.run("beliefs", "history", belief.id[:6]).stdout
    assert "without: [as expected] Pia\n  with:    [not as expected] Gracias\\x1b[2J" in shown
    assert TOXIC not in shown
    assert TOXIC in workspace.run("beliefs", "history", belief.id, "--show-toxic").stdout


def test_approve_shows_the_evidence_and_asks_only_a_terminal(workspace, tmp_path):
    conclude_trial(workspace, DecisionKind.PROPOSE)
    assert "Waiting for `beliefs approve`" in workspace.run("beliefs", "list").stdout
    status, shown = on_a_terminal(tmp_path, ["tuner", "beliefs", "approve"], "n\n")
    assert (status, live(workspace)) == (1, ("", "none"))
    assert "Gracias" in shown
    assert "\x1b[2J" not in shown
    assert "Check: Who are you? => Pia" in workspace.run("beliefs", "approve").stdout
    assert live(workspace) == ("Be kind.", "tuned")


def test_only_the_belief_that_was_reviewed_is_approved(workspace):
    conclude_trial(workspace, DecisionKind.PROPOSE)
    with workspace.ledger() as ledger, pytest.raises(InputError, match="another belief"):
        ledger.approve(NO_BELIEF)


def test_a_renamed_app_is_warned_of_until_its_history_is_moved(workspace):
    workspace.run("beliefs", "set", "Be kind.")
    assert "rename it in" in workspace.run("apps", "rename", "default", "shop", status=2).stderr
    workspace.config["apps"] = [{"name": "shop"}]
    for command in (["beliefs", "list"], ["report", "--out", "r.html"], ["apps", "list"]):
        assert "`python -m tuner apps rename default shop`" in workspace.run(*command).stderr
    workspace.run("apps", "rename", "default", "shop")
    done = workspace.run("apps", "list", "--json")
    assert (json.loads(done.stdout)[0]["belief"], done.stderr) == (Belief("Be kind.").id, "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["set", "  "], "`beliefs off`"),
        (["set", "Calm.", "--placement", "user_end"], "--repair"),
        (["history", "abc"], "no belief has the id"),
        (["approve"], "no belief is waiting"),
        (["list", "--target", "other"], "choose from default"),
        (["list", "--config", "absent.yaml"], "cannot read absent.yaml"),
        (["import", "config.yaml"], "no exported belief"),
        (["export", "--out", "absent/belief.json"], "cannot write absent/belief.json"),
    ],
)
def test_bad_input_gets_one_line(workspace, arguments, message):
    [line] = workspace.run("beliefs", *arguments, status=2).stderr.splitlines()
    assert message in line
