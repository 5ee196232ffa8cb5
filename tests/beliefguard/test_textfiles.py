import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beliefguard import textfiles
from beliefguard.errors import InputError
from beliefguard.textfiles import read_rows, read_texts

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
    ],
)
def test_every_form_gives_the_same_texts(tmp_path, name, content):
    assert list(read_texts(write(tmp_path, name, content))) == TEXTS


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
        ("a.json", '[{"text": "a"}]', "line 1: expected one JSON object a line"),
        ("a.jsonl", '{"text": "a"}\n{"text": null}', "line 2: expected a string under"),
        ("a.jsonl", '{"text": ' + "[" * 100_000, "line 1"),
        ("a.csv", "id,body\n1,a\n", "line 2: expected a string under"),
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
        list(read_texts(write(tmp_path, "a.txt", "a" * (textfiles.MAX_LINE_CHARS + 1))))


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
