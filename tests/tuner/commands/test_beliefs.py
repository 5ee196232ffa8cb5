import json

import pytest

from beliefguard.belief import NO_BELIEF


def live(workspace):
    [belief] = [row for row in workspace.json("beliefs", "list") if row["active"]]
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


def test_a_belief_is_shipped_from_one_store_to_another(workspace, tmp_path):
    workspace.run("beliefs", "set", "Be kind.", "--placement", "user")
    workspace.run("beliefs", "export", "--out", "belief.json")
    shipped = json.loads((tmp_path / "belief.json").read_text())
    (tmp_path / "belief.json").write_text(json.dumps(shipped), "utf-16")
    workspace.config["store"] = "sqlite:///production.db"
    workspace.run("beliefs", "import", "belief.json")
    arrived = workspace.json("beliefs", "list")[-1]
    assert (arrived["id"], arrived["placement"], arrived["active"]) == (shipped["id"], "user", True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["set", "  "], "`beliefs off`"),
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
