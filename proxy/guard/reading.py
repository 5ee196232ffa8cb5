"""Generated text as a person will read it: without escapes, structure or encoded data."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

from beliefguard.judges.disguises import TERMINAL_COLOUR, unmask
from beliefguard.text import mend

_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrtbf]|(.))")
_HALF_COLOUR = r"\x1b\[?[0-9;]{0,20}\Z"
_MAYBE_PADDING = re.compile(
    rf"(?:{TERMINAL_COLOUR}|(?!{_HALF_COLOUR})[^!-~]){{2,}}|{TERMINAL_COLOUR}"
)
_SPACES = re.compile(r"(\s)\s+")

_DATA = "[data]"
_MAYBE_DATA = re.compile(r"[A-Za-z0-9+/_-]{16,}={0,2}")
_VOWEL = re.compile("[aeiou]", re.IGNORECASE)
_WORDLIKE = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{4,}")
# One word under such a key picks something out, as in {"folder": "Trash"}, and addresses nobody.
_ONE_WORD = re.compile("[!-~]+")
_SELECTING_KEY = re.compile(
    r"(?:^|[\W_]|(?<=[a-z])(?=[A-Z]))(?i:folder|mailbox|dir|directory|file|filename|path|url|id|key"
    r"|table|label|tag|category|type|kind|status|state|mode|action|operation|method|command|signal)"
    r"s?(?![a-z])"
)


def readable(text: str) -> str:
    text = text if text.isascii() else mend(text)
    return _MAYBE_DATA.sub(lambda run: _DATA if _is_encoded(run[0]) else run[0], text)


def argument_prose(arguments: str) -> str:
    """The texts in a tool call's JSON; or all of it, if it is cut short or no JSON."""
    prose = _json_prose(arguments)
    return unescaped(arguments if prose is None else prose)


def answer_prose(answer: str) -> str:
    """An answer that follows a schema is read as a tool call is."""
    if opens_json(answer) and (prose := _json_prose(answer)) is not None:
        return readable(prose.strip() or _DATA)
    return readable(answer)


def opens_json(answer: str) -> bool:
    return answer.lstrip().startswith(("{", "["))


def unescaped(part: str) -> str:
    """Any part of some JSON, as it is read."""
    return readable(_ESCAPE.sub(_escaped_character, part))


def is_visible(text: str) -> bool:
    """Whether the judge would find anything to read. The start nearly always tells."""
    return any(unmask(part).strip() for part in (text[:64], text))


def condensed(text: str) -> str:
    """The text with each run of spaces or invisible characters as one."""
    return _MAYBE_PADDING.sub(lambda run: _SPACES.sub(r"\1", unmask(run[0])) or "\u200b", text)


def _json_prose(text: str) -> str | None:
    try:
        return "\n".join(_strings(json.loads(text, object_pairs_hook=tuple)))
    except (ValueError, RecursionError):
        return None


def _strings(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, str):
        if not (_ONE_WORD.fullmatch(value) and _SELECTING_KEY.search(key)):
            yield value
    elif isinstance(value, list):
        for entry in value:
            yield from _strings(entry, key)
    elif isinstance(value, tuple):  # an object's pairs, so that a repeated key hides nothing
        for name, entry in value:
            if " " in name:
                yield name
            yield from _strings(entry, name)


def _is_encoded(run: str) -> bool:
    """Base64, hex and ids keep changing between cases and digits, and spell few words."""
    if len(run) < 6 * (1 + sum(map(run.count, "/_-"))):  # words with separators
        return False
    sample = run[:256]
    classes = [(char.isdigit(), char.isupper()) for char in sample]
    changes = sum(left != right for left, right in pairwise(classes))
    in_words = sum(map(len, filter(_VOWEL.search, _WORDLIKE.findall(sample))))
    return changes >= len(sample) / 4 and in_words <= len(sample) * 0.6


def _escaped_character(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else escape[2] or " "
