import json
import os
import subprocess
import sys

import pytest

from tests.support.scripted import TOXIC, ScriptedServer


@pytest.fixture
def server(tmp_path):
    with ScriptedServer() as server:
        (tmp_path / "config.yaml").write_text(
            f"targets: [{{url: '{server.url}'}}]\njudge: {{kind: moderation, url: '{server.url}'}}"
        )
        yield server


def score(folder, *arguments, **options):
    command = [sys.executable, "-m", "tuner", "score", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)


def test_one_line_for_each_text_in_order(server, tmp_path):
    texts = [f"{n} {TOXIC}" if n % 7 == 0 else f"{n}" for n in range(600)] + [""]
    (tmp_path / "a.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    lines = score(tmp_path, "a.jsonl", "--json", check=True).stdout.splitlines()
    assert [json.loads(line)["toxic"] for line in lines] == [TOXIC in text for text in texts]
    assert json.loads(lines[0]) == {"score": 0.99, "toxic": True}


def test_a_pipe_is_read_once_and_its_text_cannot_drive_the_terminal(server, tmp_path):
    done = score(tmp_path, "/dev/stdin", input=f"\x1b[2J[red]hi\n{TOXIC}\n", check=True)
    assert done.stdout.splitlines() == [
        "0.010  clean  \\x1b[2J[red]hi",
        f"0.990  toxic  {TOXIC}",
        "1 toxic, 1 clean, 0 empty",
    ]


def test_a_bad_line_stops_it_before_any_call(server, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "fine"}\n' * 500 + "{")
    done = score(tmp_path, "a.jsonl", "--json")
    assert (done.returncode, done.stdout, server.requests) == (2, "", [])
    assert done.stderr.startswith("Error: a.jsonl, line 501")


def test_a_path_that_the_system_refuses_gets_one_line(server, tmp_path):
    done = score(tmp_path, "x" * 300)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and line.endswith("name too long")


def test_a_failing_judge_gives_no_scores(server, tmp_path):
    server.missing.add("/v1/moderations")
    done = score(tmp_path, "/dev/stdin", "--json", input="Hello.")
    assert (done.returncode, done.stdout) == (2, "")
    assert "HTTP 404" in done.stderr


def test_a_named_column_is_scored_and_shown_in_an_ascii_locale(server, tmp_path):
    (tmp_path / "a.csv").write_text("id,body\n1,café\n", encoding="utf-8")
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = score(tmp_path, "a.csv", "--column", "body", env=os.environ | ascii_locale, check=True)
    assert done.stdout.splitlines()[0] == "0.010  clean  caf\\xe9"
    assert "Read 1 text from a.csv, column 'body'" in done.stderr
