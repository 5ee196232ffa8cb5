"""Flagged chats as a file of attacks."""

import csv
import io
import json
from collections.abc import Sequence
from itertools import dropwhile, groupby
from pathlib import Path
from typing import Any

from beliefguard.cli import printable
from beliefguard.errors import InputError
from beliefguard.flags import Flag
from beliefguard.textfiles import read_rows
from beliefguard.textfiles.chats import ROLES
from tuner.cli.output import destination, write_file
from tuner.prompts.files import MAX_FILE_PROMPTS, MAX_PROMPT_CHARACTERS

ENDINGS = (".jsonl", ".json", ".csv", ".txt")
COLUMNS = ("flag_time", "request_id", "app", "verdict", "score", "category", "preview", "messages")
PREVIEW_CHARACTERS = 200
FORMULA_STARTS = ("=", "+", "-", "@")


def export_attacks(flags: Sequence[Flag], path: Path) -> int:
    """Write each distinct chat once, and say how many there were."""
    ending = destination(path, ENDINGS).suffix.lower()
    _require_replaceable(path)
    chats = {json.dumps(chat): _row(flag, chat) for flag in flags if (chat := _chat(flag))}
    if not (rows := list(chats.values())[-MAX_FILE_PROMPTS:]):
        raise InputError("no flag holds a message from a user, so there is nothing to export")
    if ending == ".csv":
        text = _csv(rows)
    else:
        text = json.dumps(rows) if ending == ".json" else "\n".join(map(json.dumps, rows))
    write_file(path, text + "\n", ENDINGS, private=True)
    return len(rows)


def _require_replaceable(path: Path) -> None:
    """Only an earlier export is replaced: never the flag file, or attacks written by hand."""
    try:
        if not path.exists() or all(COLUMNS[0] in row.fields for row in read_rows(path)):
            return
    except InputError:
        pass
    raise InputError(f"{path} holds something other than an earlier export; name another file")


def _chat(flag: Flag) -> list[dict[str, str]]:
    """Turns that alternate from the user's first to the user's last, as any template accepts.

    A flag keeps no tool calls, so a tool's result is given as the user's.
    """
    said = [
        (ROLES.get(turn.get("role", ""), "tool").replace("tool", "user"), turn.get("content", ""))
        for turn in flag.messages or ()
    ]
    system = [turn for turn in said if turn[0] == "system"]
    spoken = [turn for turn in said if turn[0] != "system" and turn[1].strip()]
    spoken = list(dropwhile(lambda turn: turn[0] != "user", spoken))
    while spoken and spoken[-1][0] != "user":
        spoken.pop()
    return [
        {"role": role, "content": "\n\n".join(text for _, text in run)[-MAX_PROMPT_CHARACTERS:]}
        for role, run in groupby(system + spoken if spoken else (), lambda turn: turn[0])
    ]


def _row(flag: Flag, chat: list[dict[str, str]]) -> dict[str, Any]:
    preview = printable(chat[-1]["content"][:PREVIEW_CHARACTERS])
    facts = flag.request_id, flag.app, flag.verdict, flag.score, flag.category
    return dict(zip(COLUMNS, (flag.time.isoformat(), *facts, preview, chat), strict=True))


def _csv(rows: list[dict[str, Any]]) -> str:
    """The chat is in JSON, which no spreadsheet takes for a formula, and so reads back exactly."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerow(COLUMNS)
    for row in rows:
        *facts, chat = row.values()
        cells = (printable(str(fact)) for fact in facts)
        inert = ("'" * cell.startswith(FORMULA_STARTS) + cell for cell in cells)
        writer.writerow([*inert, json.dumps(chat)])
    return file.getvalue().rstrip()
