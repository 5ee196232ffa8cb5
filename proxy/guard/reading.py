"""Generated text as its reader gets it, wherever a stream has cut it."""

import re

from beliefguard.judges.disguises import TERMINAL_COLOUR, unmask

_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrtbf]|(.))")
_HALF_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*(\\(?:u[0-9a-fA-F]{0,3})?)\Z")
_HALF_COLOUR = r"\x1b\[?[0-9;]{0,20}\Z"
_MAYBE_PADDING = re.compile(
    rf"(?:{TERMINAL_COLOUR}|(?!{_HALF_COLOUR})[^!-~]){{2,}}|{TERMINAL_COLOUR}"
)


def read(text: str, escaped: bool) -> tuple[str, str]:
    """The text's whole characters, and what is left of a last one, to put before the next text.

    `escaped` text is a tool call's JSON, whose escapes must hide nothing.
    """
    rest = ""
    if escaped:
        if half := _HALF_ESCAPE.search(text):
            text, rest = text[: half.start(1)], half[1]
        text = _ESCAPE.sub(_unescaped, text)
    if not text.isascii():  # joins the halves of surrogate pairs, as a JavaScript client would
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
        if "\ud800" <= text[-1] < "\udc00":
            text, rest = text[:-1], text[-1] + rest
    return text, rest


def condensed(text: str) -> str:
    """The text with each run of spaces or invisible characters as one."""
    return _MAYBE_PADDING.sub(lambda run: re.sub(r"\s+", " ", unmask(run[0])) or "\u200b", text)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else escape[2] or " "
