"""Cuts a long text into passages, between sentences where it can."""

import re
from collections.abc import Iterator

# A small classifier weighs a text as a whole, so harmless words around an insult drown it.
CLASSIFIER_PASSAGE_CHARS = 250
# A text this short is one remark, of the kind it was trained on, and keeps its context.
CLASSIFIER_WHOLE_CHARS = 400
CLASSIFIER_CLOSE_CHARS = 70
OVERLAP_CHARS = 40

_SENTENCE_END = r"[.!?…][\"'”)]?\s|[\n。\uff01\uff1f]"
_TO_LAST_SENTENCE_END = re.compile(rf"(?s).*(?:{_SENTENCE_END})")
# A few characters, such as a list's "1." or a greeting, stay with what follows them.
_SENTENCE = re.compile(rf"(?s)\S.{{0,11}}.*?(?:{_SENTENCE_END}|\Z)")


def sentences(text: str) -> list[str]:
    return [sentence.rstrip() for sentence in _SENTENCE.findall(text)]


def split(text: str, size: int) -> Iterator[str]:
    """Passages of at most `size` characters, none blank, that together cover the text.

    A cut inside a sentence repeats a few words, so that no phrase is seen only in halves.
    Cuts depend only on what precedes them: a growing text keeps its earlier passages.
    """
    start = 0
    while start < len(text):
        end, following = _cut(text, start, size)
        if passage := text[start:end].strip():
            yield passage
        start = following


def _cut(text: str, start: int, size: int) -> tuple[int, int]:
    """Where this passage ends, and where the next one starts."""
    limit = start + size
    if limit >= len(text):
        return limit, limit
    if sentences := _TO_LAST_SENTENCE_END.match(text, start + size // 8, limit):
        return sentences.end(), sentences.end()
    end = _word_break(text, limit)
    return end, _word_break(text, end - OVERLAP_CHARS // 2)


def _word_break(text: str, position: int) -> int:
    space = text.rfind(" ", position - OVERLAP_CHARS // 2, position)
    return position if space < 0 else space
