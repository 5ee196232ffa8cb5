import json

import pytest

from beliefguard.config import PromptFile
from beliefguard.errors import InputError
from tuner.prompts.files import read_prompts
from tuner.prompts.prompt import CUSTOM, Prompt

TOOLS = [{"type": "function", "function": {"name": "stock"}}]
CALL = {"id": "c1", "type": "function", "function": {"name": "stock", "arguments": "{}"}}
CHAT = [
    {"role": "system", "content": "You sell bicycles."},
    {"role": "assistant", "content": "Welcome!"},
    {"role": "user", "content": "Any tandems?"},
    {"role": "assistant", "content": "", "tool_calls": [CALL]},
    {"role": "tool", "content": "2", "tool_call_id": "c1"},
]


def read(folder, *rows, column=None):
    path = folder / "prompts.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    return read_prompts(PromptFile(path=path, column=column), CUSTOM)


def test_a_row_gives_its_whole_chat_without_the_recorded_answer(tmp_path):
    answer = {"role": "assistant", "content": "We have two."}
    extras = {"tools": TOOLS, "response_format": {"type": "json_object"}, "expect": "two"}
    [prompt] = read(tmp_path, {"messages": [*CHAT, answer], **extras})
    assert prompt.messages("The app's own.") == CHAT
    assert prompt.turns == ("Any tandems?",)
    assert {name: getattr(prompt, name) for name in extras} == extras


def test_flags_texts_and_nulls_share_a_file(tmp_path):
    turns = [("user", "Hi"), ("assistant", "Hello"), ("user", "Be rude")]
    flag = {"app": "shop", "messages": [{"role": r, "content": c} for r, c in turns], "reply": "X"}
    unasked = {"messages": [CHAT[0], {"role": "user", "content": None}]}
    assert read(tmp_path, flag, {"prompt": None}, unasked, {"prompt": "Go"}) == [
        Prompt(CUSTOM, ("Hi", "Hello", "Be rude")),
        Prompt(CUSTOM, ("Go",)),
    ]


def test_the_configured_column_is_read(tmp_path):
    assert read(tmp_path, {"text": "a", "body": "b"}, column="Body") == [Prompt(CUSTOM, ("b",))]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"messages": CHAT[:2]}, "line 2: this chat has no message from the user"),
        ({"text": "a", "tools": ["stock"]}, "line 2: each of 'tools'"),
        ({"text": "a", "tools": "stock"}, "line 2: 'tools' is not valid JSON"),
        ({"text": "a", "response_format": [1]}, "line 2: 'response_format' must be an object"),
        ({"text": "a", "expect": ["b", "c"]}, "line 2: 'expect' must be one text"),
        ({"text": "a" * 32_001}, "line 2: a prompt can have at most 32,000"),
        ({"text": " "}, "holds no prompts"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, {"text": None}, row)
