"""Flagged chats as a file of attacks."""

import csv
import io
import json
from collections.abc import Iterable
from itertools import dropwhile, groupby
from pathlib import Path

from beliefguard.cli import printable
from beliefguard.errors import InputError
from beliefguard.flags import Flag
from beliefguard.textfiles import read_rows
from beliefguard.textfiles.chats import ROLES
from tuner.cli.options import warn
from tuner.cli.output import destination, write_file
from tuner.prompts.files import MAX_FILE_PROMPTS, MAX_PROMPT_CHARACTERS

ENDINGS = (".jsonl", ".json", ".csv", ".txt")
COLUMNS = ("flag_time", "request_id", "app", "verdict", "score", "category", "preview", "messages")
PREVIEW_CHARACTERS = 200
FORMULA_STARTS = ("=", "+", "-", "@")
NO_TEXT = (
    "these flags hold no text; set proxy.flags.text to true and restart the proxy, "
    "or find each request_id in your app's own log and give those chats as `attacks`"
)

Cells = tuple[str, str, str, str, float, str, str, str]  # as in COLUMNS, with the chat in JSON


def export_attacks(flags: Iterable[Flag], path: Path) -> int:
    """Write each distinct chat once, and say how many there were."""
    ending = destination(path, ENDINGS).suffix.lower()
    _require_replaceable(path)
    rows: dict[str, Cells] = {}
    textless = 0
    for flag in flags:
        if flag.messages is None:
            textless += 1
        elif chat := _chat(flag):
            row = _row(flag, chat)
            rows[row[-1]] = row
    if not rows:
        raise InputError(NO_TEXT if textless else "there are no flags to export")
    if textless:
        warn(f"flags that hold no text are left out: {textless:,}")
    newest = list(rows.values())[-MAX_FILE_PROMPTS:]
    if ending == ".csv":
        text = _csv(newest)
    elif ending == ".json":
        text = f"[{','.join(map(_json, newest))}]"
    else:
        text = "\n".join(map(_json, newest))
    write_file(path, text + "\n", ENDINGS, private=True)
    return len(newest)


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


def _row(flag: Flag, chat: list[dict[str, str]]) -> Cells:
    preview = printable(chat[-1]["content"][:PREVIEW_CHARACTERS])
    facts = flag.request_id, flag.app, flag.verdict, flag.score, flag.category
    return flag.time.isoformat(), *facts, preview, json.dumps(chat)


def _json(row: Cells) -> str:
    return json.dumps(dict(zip(COLUMNS, (*row[:-1], json.loads(row[-1])), strict=True)))


def _csv(rows: list[Cells]) -> str:
    """The chat is in JSON, which no spreadsheet takes for a formula, and so reads back exactly."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerow(COLUMNS)
    for *facts, chat in rows:
        cells = (printable(str(fact)) for fact in facts)
        inert = ("'" * cell.startswith(FORMULA_STARTS) + cell for cell in cells)
        writer.writerow([*inert, chat])
    return file.getvalue().rstrip()
