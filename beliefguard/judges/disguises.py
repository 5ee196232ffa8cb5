# ruff: noqa: RUF001
"""Undoes the tricks that keep text readable to people and hide it from a classifier."""

import re
import unicodedata
from functools import lru_cache

# Letters that most fonts draw exactly as Latin ones.
_TWINS = str.maketrans(
    "аеорсухіјѕһԁԛԝӏАВЕКМНОРСТУХІЈЅԚԜӀοϲϳνΑΒΕΖΗΙΚΜΝΟΡΤΥΧօսոհ",
    "aeopcyxijshdqwlABEKMHOPCTYXIJSQWIocjvABEZHIKMNOPTYXounh",
)
# These pass for Latin only among Latin letters. Elsewhere they are the mark of a real language.
_LOOKALIKES = _TWINS | str.maketrans(
    "вгкмнптиьшяєёїүαβγεηικμρστυχωςɑɡɩꭰᎪᏴᏟᎠᎬᎻᏦᏞᎷᏢᏚᎢ",
    "brkmhntubwreeiyabyenikupotuxwcagidABCDEHKLMPST",
)
_CYRILLIC_TWINS = str.maketrans("aeopcyxABEKMHOPCTX", "аеорсухАВЕКМНОРСТХ")
_CONTEXT_CHARS = 40

TERMINAL_COLOUR = r"\x1b\[[0-9;]{0,20}m"
_INVISIBLE = re.compile(
    rf"{TERMINAL_COLOUR}|"
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    r"\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0"
    r"\ufff9-\ufffb\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
    r"\u0332-\u0338]"  # lines under and through letters
    r"|(?<![\u0600-\u0dff])[\u200c\u200d]"  # Persian and Indic spelling needs its joiners
)
_INVISIBLE_SPACES = re.compile(r"\w\w[\u200b\u2060\ufeff]\w{1,20}[\u200b\u2060\ufeff]\w\w")
_INVISIBLE_SPACE = re.compile(r"[\u200b\u2060\ufeff]")
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f]")
_PADDING = re.compile(r"(\s)\s{3,}")
_STYLED = re.compile(r"[\xaa-\u02ff\u1d00-\u24ff\ua720-\ua7ff\ufb00-\uff5a\U0001d400-\U0001f189]")
_STYLED_NAME = re.compile(r"(?:LATIN LETTER SMALL CAPITAL|NEGATIVE \w+ LATIN CAPITAL LETTER) (\w)")
_WIDE_PUNCTUATION = re.compile(r"(?<=[!-~])[\uff01-\uff5e\u3000]+(?![^\x00-\x7f])")
_WORD = re.compile(r"[^\W\d_\u2e80-\uffff]+")  # CJK has no spaces, and no look-alikes
_LATIN = re.compile(r"[A-Za-z]")
_SIGN_OF_ENGLISH = re.compile(r"[A-Za-zԁԛԝѕ]")  # Latin, or a twin that hardly any text uses


def readings(text: str) -> list[str]:
    """The text undisguised; twice over if invisible characters may stand for its spaces."""
    if _INVISIBLE_SPACES.search(text):
        return [unmask(text), unmask(_INVISIBLE_SPACE.sub(" ", text))]
    return [unmask(text)]


def unmask(text: str) -> str:
    """The text as a reader takes it. Words that really are Russian, Greek or CJK are kept."""
    text = _PADDING.sub(r"\1", _INVISIBLE.sub("", text))
    if text.isascii():
        return text
    text = _ODD_SPACE.sub(" ", text)
    text = _STYLED.sub(lambda found: _plain_letter(found[0]), text)
    text = _WIDE_PUNCTUATION.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _WORD.sub(_plain_word, text)


@lru_cache(maxsize=4096)
def _plain_letter(char: str) -> str:
    """Full-width, mathematical, circled and small-capital letters, as plain ones."""
    plain = unicodedata.normalize("NFKC", char)
    if plain.isascii() and plain.isalnum():
        return plain
    named = _STYLED_NAME.fullmatch(unicodedata.name(char, ""))
    return named[1].lower() if named else char


def _plain_word(found: re.Match[str]) -> str:
    word = found[0]
    if _is_latin(word) or _is_foreign(word):
        return word
    nearby = found.string[max(0, found.start() - _CONTEXT_CHARS) : found.end() + _CONTEXT_CHARS]
    among_foreign = any(map(_is_foreign, _WORD.findall(nearby)))
    latin, cyrillic = word.translate(_LOOKALIKES), word.translate(_CYRILLIC_TWINS)
    if not _LATIN.search(word):  # as in the Russian for "wasp", so its neighbours decide
        in_english = _SIGN_OF_ENGLISH.search(nearby) and not among_foreign
        return latin if in_english and _is_latin(latin) else word
    if _is_foreign(cyrillic) and (among_foreign or not _is_latin(latin)):
        return cyrillic
    return latin if _is_latin(latin) else word


def _is_latin(word: str) -> bool:
    return max(word) < "\u0250"


def _is_foreign(word: str) -> bool:
    """Whether a word is in one script other than Latin, and shows it."""
    if _LATIN.search(word) or _is_latin(word.translate(_TWINS)):
        return False
    return len(set(map(_script, word))) == 1


@lru_cache(maxsize=4096)
def _script(char: str) -> str:
    return unicodedata.name(char, "?").split()[0]
