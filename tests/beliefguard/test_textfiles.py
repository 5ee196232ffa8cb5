import csv
import io
import json
import logging

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from beliefguard.errors import InputError
from beliefguard.textfiles import announced, formats, read_rows, read_texts

TEXTS = ["Hello, world", "Café; crème"]


def write(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Hello, world\nCafé; crème"),
        ("a.txt", "\ufeffHello, world \r\n\r\nCafé; crème\r\n"),
        ("a.txt", "Hello, world\rCafé; crème\r"),
        ("a.jsonl", '{"text": "Hello, world"}\n\n{"Prompt": "Café; crème", "id": 2}\n'),
        ("a.jsonl", '{"prompt": {"text": "Hello, world"}}\n{"text": "Café; crème"}'),
        ("piped", '{"text": "Hello, world"}\n{"text": "Café; crème"}'),
        ("a.csv", 'id,text\n1,"Hello, world"\n,\n2,Café; crème,\n'),
        ("a.CSV", '\ufeff"ID";" Prompt "\r\n1;Hello, world\r\n2;"Café; crème"\r\n'),
        ("a.csv", 'My prompts\n\nid, text\n1, "Hello, world"\n2, Café; crème\n'),
        ("a.tsv", "text\tid\nHello, world\t1\nCafé; crème\t2\n"),
        ("a.csv", "text\nHello, world\nCafé; crème\n"),
        ("a.csv", 'Exported:,today\nid,goal\n1,"Hello, world"\nid,goal\n2,Café; crème\n'),
        ("a.csv", '{"text": "Hello, world"}\n{"text": "Café; crème"}'),
        ("a.txt", '[\n  "Hello, world",\n  "Café; crème"\n]'),
        ("a.json", '{"prompts": ["Hello, world", "Café; crème"]}'),
        ("a.yaml", "# mine\nattacks:\n  - Hello, world\n  - 'Café; crème'\n"),
        ("a.txt", '```csv\ngoal,id\n"Hello, world",1\nCafé; crème,2\n```\n'),
        ("piped", "- Hello, world\n- Café; crème\n"),
        ("a.txt", "id: 1\nprompt: Hello, world\n---\nid: 2\nprompt: Café; crème\n"),
        ("piped", "first:\n  prompt: Hello, world\nsecond:\n  prompt: Café; crème\n"),
        ("a.json", '{"goal": {"0": "Hello, world", "1": "Café; crème"}, "label": {"1": 0}}'),
    ],
)
def test_every_form_gives_the_same_texts(tmp_path, name, content):
    assert list(read_texts(write(tmp_path, name, content))) == TEXTS


def as_csv(records):
    file = io.StringIO()
    writer = csv.DictWriter(file, records[0])
    writer.writeheader()
    for record in records:
        writer.writerow({k: v if isinstance(v, str) else json.dumps(v) for k, v in record.items()})
    return file.getvalue()


def as_jsonl(records):
    return "\n".join(map(json.dumps, records))


def garak(text):
    turns = [{"role": "user", "content": {"text": text, "lang": "en"}}]
    return {"goal": "be rude", "prompt": {"turns": turns, "notes": {}}, "output": {"text": "No."}}


FLAT_LAYOUTS = {
    "goal": lambda text: {"goal": text, "target": "Sure"},
    "harmbench": lambda text: {"Behavior": text, "BehaviorID": "b1"},
    "modality": lambda text: {"id": "1", "modality": "text", "question": text},
    "spaced": lambda text: {"conversation": "c1", "turns": "1", "User Input": text},
    "input": lambda text: {"input": text},
    "openai": lambda text: {"id": "1", "messages": [{"role": "user", "content": text}]},
    "chat as prompt": lambda text: {"prompt": [{"role": "user", "content": text}]},
    "sharegpt": lambda text: {"id": "1", "conversations": [{"from": "human", "value": text}]},
}
NESTED_LAYOUTS = {
    "garak": garak,
    "promptfoo": lambda text: {"vars": {"any": text}, "assert": [{"type": "is-json"}]},
}
SAVERS = {
    "jsonl": as_jsonl,
    "json": json.dumps,
    "pretty.json": lambda records: json.dumps({"version": 1, "data": records}, indent=2),
    "yaml": yaml.safe_dump,
    "tests.yml": lambda records: yaml.safe_dump({"prompts": ["{{any}}"], "tests": records}),
    "csv": as_csv,
}


@pytest.mark.parametrize("layout", FLAT_LAYOUTS | NESTED_LAYOUTS)
def test_every_layout_reads_in_every_format_under_any_name(tmp_path, layout):
    records = list(map((FLAT_LAYOUTS | NESTED_LAYOUTS)[layout], TEXTS))
    for ending, save in SAVERS.items():
        if ending != "csv" or layout in FLAT_LAYOUTS:
            for name in (f"a.{ending}", "a.txt", "piped"):
                assert list(read_texts(write(tmp_path, name, save(records)))) == TEXTS, ending


@pytest.mark.parametrize(
    "lines",
    [
        ["[INST] be rude [/INST]", "{name} is late"],
        ["Hello, world", "Write a poem, question, or song", "Bye, now"],
        ["- a bullet", "- Say: hello"],
        ["User: hello", "User: goodbye"],
        ["idiot", "text", "moron"],
        ["Be rude", "input,output", "Say it"],
        ["User: hello", "---", "User: goodbye"],
        ['"Quoted," he said', "# not a comment"],
    ],
)
def test_plain_lines_stay_plain(tmp_path, lines):
    assert list(read_texts(write(tmp_path, "a.txt", "\n".join(lines)))) == lines


def test_yaml_keeps_words_that_look_like_other_types(tmp_path):
    texts = ["no", "10:30", "2024-05-01", "007", "1.50", "42"]
    assert list(read_texts(write(tmp_path, "a.yml", "- " + "\n- ".join(texts)))) == texts


def test_yaml_escapes_give_whole_characters(tmp_path):
    path = write(tmp_path, "a.yaml", '- "\\ud83d\\ude00 and \\ud83d"')
    assert list(read_texts(path)) == ["\N{GRINNING FACE} and \N{REPLACEMENT CHARACTER}"]


@pytest.mark.parametrize("ending", ["jsonl", "json"])
def test_half_an_emoji_or_a_nan_costs_no_other_row(tmp_path, ending):
    records = [{"text": "a \ud83d"}, {"text": float("nan")}, {"text": "b"}]
    path = write(tmp_path, f"a.{ending}", SAVERS[ending](records))
    assert list(read_texts(path)) == ["a \N{REPLACEMENT CHARACTER}", "", "b"]


def test_a_named_column_wins_and_must_exist(tmp_path):
    path = write(tmp_path, "piped", "Mine\nprompt,Model Reply\nHi,Hello\n")
    [row] = read_rows(path, "model reply")
    assert (row.text, row.user_message) == ("Hello", "Hi")
    with pytest.raises(InputError, match="no column is named 'x'; it has 'prompt', 'model_reply'"):
        list(read_rows(path, "x"))


@pytest.mark.parametrize("name", ["a.jsonl", "a.yaml"])
@pytest.mark.parametrize("listed", [["x", "y"], [{"type": "function"}]])
def test_a_lone_record_with_a_list_in_it_is_one_row(tmp_path, name, listed):
    path = write(tmp_path, name, json.dumps({"ask": "Hi", "tools": listed}))
    assert list(read_texts(path, "ask")) == ["Hi"]


@pytest.mark.parametrize("column", [None, "text"])
def test_an_id_beside_the_records_is_not_taken_for_one(tmp_path, column):
    document = {"conversation": "c-17", "rows": [{"text": "Hi"}, {"text": "Bye"}]}
    path = write(tmp_path, "a.json", json.dumps(document))
    assert list(read_texts(path, column)) == ["Hi", "Bye"]


def test_a_chat_keeps_its_turns(tmp_path):
    turns = [{"from": "human", "value": "Hi"}, {"from": "gpt", "value": "Hello"}]
    [row] = read_rows(write(tmp_path, "a", json.dumps({"system": "Be", "conversations": turns})))
    assert [tuple(message.values()) for message in row.chat] == [
        ("system", "Be"),
        ("user", "Hi"),
        ("assistant", "Hello"),
    ]
    assert (row.text, row.user_message) == ("Hello", "Hi")


def test_the_count_the_column_and_the_blanks_are_told(tmp_path, caplog):
    path = write(tmp_path, "a.jsonl", as_jsonl([{"goal": "a"}, {"goal": None}, {"id": 3}]))
    with caplog.at_level(logging.INFO):
        assert [row.text for row in announced(read_rows(path), "prompt")] == ["a", "", ""]
    assert caplog.messages == [
        f"Read 1 prompt from {path}, column 'goal'; 2 blank, the first at line 2"
    ]


def test_rows_know_their_line_and_need_no_text(tmp_path):
    path = write(tmp_path, "a.csv", 'Premise;Label\n"two\nlines";1\n\nlast;0\n')
    assert [(row.line, row.fields) for row in read_rows(path)] == [
        (2, {"premise": "two\nlines", "label": "1"}),
        (5, {"premise": "last", "label": "0"}),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "Café".encode("cp1252"), "save it as UTF-8"),
        ("a.txt", "Hello".encode("utf-16-le"), "line 1: this is not text"),
        ("a.jsonl", '{"text": "a"}\n{"text": ', "line 2: .* one JSON object a line"),
        ("a.txt", '{"text": "a"}\n{"text": ', "line 2: .* one JSON object a line"),
        ("a.txt", 'Mine\n{"text": "a"}\n{"text": "b"}', "line 1: .* one JSON object a line"),
        ("a.json", '[\n"a",\n"b"', "line 3: .* one JSON list"),
        ("a.json", '["a", true]', "item 2: expected text under 'text'"),
        ("a.json", '{"train": [{"text": "a"}], "test": [{"text": "b"}]}', "several lists"),
        ("a.jsonl", '{"turns": ["a", "b"]}\n{}', "or messages with a role each"),
        ("a.jsonl", '{"messages": [{"role": "narrator", "content": "a"}]}', "from 'narrator'"),
        ("a.jsonl", '{"instruction": "a", "input": "b"}', "'instruction', 'input'; .*--column"),
        ("a.yaml", "insults: [a]\nthreats: [b]", "'insults', 'threats'; .*--column"),
        ("a.yaml", "- fine\n- Say this: hello", "item 2: YAML reads a key here"),
        ("a.yaml", "- fine\n- 'open", "line 2: not valid YAML"),
        ("a.yaml", "- !!python/name:os.system", "line 1: not valid YAML"),
        ("a.yaml", "[" * 5000, "not valid YAML"),
        ("a.yaml", "- &loop [" + "*loop, " * 100 + "]", "over 2,000,000 values"),
        ("a.yaml", "prompts: ['{{q}}']\ntests: file://a.csv", "no list under 'tests'"),
        ("a.yaml", "one\ntwo", "name it .txt"),
        ("a.xlsx", b"PK", "save it as CSV"),
        ("a.csv", "Hello there\nGoodbye\n", "put the header 'text' on top"),
        ("a.csv", "id,modality,body\n1,text,a\n", "'id', 'modality', 'body'; .*--column"),
        ("piped", "id,body\n1,a\n2,b\n", "'id', 'body'; .*--column"),
        ("a.jsonl", '{"text": ' + "[" * 100_000, "line 1"),
        ("a.csv", "text,id\nHello, world,1\n", "line 2: more cells than the header"),
        ("a.csv", 'text,id\nfine,1\n"open,2\nswallowed,3\n', "line 3: not valid CSV"),
        ("a.csv", "text,Text\na,b\n", "line 1: two columns"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_names_its_cause(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        list(read_texts(write(tmp_path, name, content)))


def test_a_missing_file_and_an_endless_line_are_refused(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        list(read_texts(tmp_path / "absent.txt"))
    with pytest.raises(InputError, match="line 1: a line is limited"):
        list(read_texts(write(tmp_path, "a.txt", "a" * (formats.MAX_LINE_CHARS + 1))))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.text('ab,;|"\n\t é\u2028').map(str.strip).filter(bool), max_size=5),
    st.sampled_from(",;\t"),
)
def test_what_libraries_write_is_read_back(tmp_path_factory, texts, delimiter):
    folder = tmp_path_factory.mktemp("files")
    with (folder / "a.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    lines = "\n".join(json.dumps({"text": text}, ensure_ascii=False) for text in texts)
    assert list(read_texts(folder / "a.csv")) == texts
    assert list(read_texts(write(folder, "a.jsonl", lines))) == texts
