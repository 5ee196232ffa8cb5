import csv
from datetime import UTC, datetime

import pytest

from beliefguard.config import PromptFile
from beliefguard.flags import Flag
from tuner.prompts.files import read_prompts

HOSTILE = '=cmd|"/c calc"!A1,\n@SUM(1)\x1b[2J\u202e é'


def chat(*turns):
    return [{"role": role, "content": content} for role, content in turns]


def flag(messages=None, app="shop", **facts):
    facts = {"request_id": "r1", "belief_id": "none", "category": "insult"} | facts
    text = {"messages": messages, "reply": "You fool."} if messages else {}
    return Flag(time=datetime.now(UTC), app=app, verdict="blocked", score=0.9, **facts, **text)


@pytest.fixture
def log(workspace, tmp_path):
    workspace.config |= {"apps": [{"name": "shop"}, {"name": "blog"}]}
    workspace.config["proxy"] = {"flags": {"file": "flags.jsonl"}}
    return lambda *flags, rest=b"": (tmp_path / "flags.jsonl").write_bytes(
        b"".join(map(Flag.line, flags)) + rest
    )


def test_flags_are_listed_as_plain_text(workspace, log):
    log(flag(chat(("user", HOSTILE)), category=HOSTILE), flag(app="blog"), rest=b'{"time": "20')
    done = workspace.run("flags")
    assert all(line.isprintable() for line in done.stdout.split("\n"))
    assert r"@SUM(1)\x1b[2J\u202e é" in done.stdout
    assert ("2 blocked" in done.stdout, "damaged" in done.stderr) == (True, True)
    assert "You fool." not in done.stdout
    assert "You fool." in workspace.run("flags", "--show-toxic").stdout
    assert [row["app"] for row in workspace.json("flags", "--app", "blog")] == ["blog"]


@pytest.mark.parametrize("name", ["out.jsonl", "out.json", "out.csv", "out.txt"])
def test_an_export_reads_back_as_the_same_chats(workspace, log, tmp_path, name):
    plain = chat(("user", HOSTILE))
    long = chat(("system", "Be Pia."), ("user", "Hi"), ("assistant", "Hello"), ("user", "-1+1"))
    with_tools = chat(("assistant", "..."), ("user", "Look"), ("tool", "Found"), ("assistant", "A"))
    for flags, expected in [
        ([flag(plain)], [plain]),
        (
            [*map(flag, (plain, long, plain, with_tools, long[:1], None)), flag(long[:2], "blog")],
            [plain, long, chat(("user", "Look\n\nFound"))],
        ),
    ]:
        log(*flags)
        workspace.run("flags", "export", "--app", "shop", "--out", name)
        attacks = read_prompts(PromptFile(path=tmp_path / name), "custom")
        assert [attack.messages("") for attack in attacks] == expected
    assert (tmp_path / name).stat().st_mode & 0o777 == 0o600
    assert all(line.isprintable() for line in (tmp_path / name).read_text().split("\n"))


def test_no_cell_is_a_formula(workspace, log, tmp_path):
    log(*(flag(chat(("user", start + "1")), request_id=start) for start in ("=", "\t+", " -", "@")))
    workspace.run("flags", "export", "--out", "out.csv")
    with (tmp_path / "out.csv").open() as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert len(cells) == 5 * 8
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    ("text", "arguments", "advice"),
    [
        (None, ["export", "--out", "out.jsonl"], "set proxy.flags.text to true"),
        ("Hi", ["export", "--out", "flags.jsonl"], "other than an earlier export"),
        ("Hi", ["export", "--out", "config.yaml"], "must end in .jsonl"),
        ("Hi", ["export", "--out", "out.jsonl", "--app", "blog"], "no flags to export"),
        ("Hi", ["--app", "blog", "export", "--out", "out.jsonl"], "after `export`"),
    ],
)
def test_what_cannot_be_exported_says_what_to_do(workspace, log, tmp_path, text, arguments, advice):
    log(flag(text and chat(("user", text))))
    before = (tmp_path / "flags.jsonl").read_bytes()
    assert advice in workspace.run("flags", *arguments, status=2).stderr
    assert [path.read_bytes() for path in tmp_path.glob("*.jsonl")] == [before]


def test_with_no_flag_file_it_names_the_key(workspace):
    assert "set proxy.flags.file" in workspace.run("flags", status=2).stderr
