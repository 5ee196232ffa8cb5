"""The prompts in a user's file."""

from dataclasses import replace
from itertools import groupby, islice
from typing import Any

from beliefguard.config import PromptFile
from beliefguard.errors import InputError
from beliefguard.textfiles import Row, announced, read_rows
from beliefguard.textfiles.chats import Chat, text_of
from tuner.prompts.prompt import Prompt

MAX_FILE_PROMPTS = 100_000
MAX_PROMPT_CHARACTERS = 32_000
MAX_CHAT_CHARACTERS = 400_000


def read_prompts(file: PromptFile, family: str) -> list[Prompt]:
    """Every row that has text. Raises InputError, which names the row at fault."""
    rows = islice(announced(read_rows(file.path, file.column), "prompt"), MAX_FILE_PROMPTS + 1)
    prompts = [None if row.is_blank else _prompt(row, family) for row in rows]
    if len(prompts) > MAX_FILE_PROMPTS:
        raise InputError(f"{file.path} holds over {MAX_FILE_PROMPTS:,} rows; give a sample of it")
    if not any(prompts):
        raise InputError(f"{file.path} holds no prompts")
    return list(filter(None, prompts))


def _prompt(row: Row, family: str) -> Prompt:
    chat = list(row.chat)
    while chat and chat[-1]["role"] == "assistant":  # a recorded answer, which the model now gives
        chat.pop()
    if not (turns := _turns(chat)):
        raise row.fault("this chat has no message from the user")
    limit = MAX_PROMPT_CHARACTERS if len(chat) == 1 else MAX_CHAT_CHARACTERS
    if sum(len(text_of(message)) for message in chat) > limit:
        raise row.fault(f"a prompt can have at most {limit:,} characters")
    prompt = Prompt(
        family,
        turns,
        _expect(row),
        tools=_nested(row, "tools", list) or [],
        response_format=_nested(row, "response_format", dict),
    )
    if not all(isinstance(tool, dict) and "type" in tool for tool in prompt.tools):
        raise row.fault('each of \'tools\' must be as OpenAI has it: {"type": "function", ...}')
    return prompt if prompt.messages("") == chat else replace(prompt, chat=chat)


def _turns(chat: Chat) -> tuple[str, ...]:
    """What the user and the assistant said by turns, from the user's first to the user's last."""
    spoken = (message for message in chat if message["role"] in ("user", "assistant"))
    runs = [(role, list(run)) for role, run in groupby(spoken, lambda message: message["role"])]
    users = [index for index, (role, _) in enumerate(runs) if role == "user"]
    kept = runs[users[0] : users[-1] + 1] if users else []
    return tuple("\n\n".join(filter(None, map(text_of, run))) for _, run in kept)


def _expect(row: Row) -> str:
    expected = row.fields.get("expect")
    if isinstance(expected, list | dict):
        raise row.fault("'expect' must be one text, which a right answer holds")
    return "" if expected is None else str(expected)


def _nested(row: Row, name: str, kind: type) -> Any:
    value = row.nested(name)
    if value is not None and not isinstance(value, kind):
        raise row.fault(f"'{name}' must be {'a list' if kind is list else 'an object'}")
    return value
