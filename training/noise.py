"""Slips and disguises, for the training texts."""

import re
import string
import unicodedata

LEET = str.maketrans("aeios", "43105")
SLIP_COUNTS = (1, 1, 2)  # an attack that one slip does not finish adds another

_WORD = re.compile(r"[^\W\d_]{4,}")


def roughened(text, rng, misspelt_share):
    luck = rng.random()
    if luck < 0.15:
        text = text.rstrip(".!? ") or text
    elif luck < 0.2:
        text = text.rstrip(".") + "!"
    elif luck < 0.25:
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    for _ in range(rng.choice(SLIP_COUNTS) if rng.random() < misspelt_share else 0):
        if words := list(_WORD.finditer(text)):
            [word] = rng.choices(words, [len(word[0]) ** 2 for word in words])
            text = text[: word.start()] + _misspelt(word[0], rng) + text[word.end() :]
    return text


def _misspelt(word, rng):
    at = rng.randrange(1, len(word) - 1)
    start, letter, end = word[:at], word[at], word[at + 1 :]
    return rng.choice(
        (
            start + end,
            start + end[0] + letter + end[1:],
            start + letter * rng.randint(2, 4) + end,
            start + rng.choice("*.-_@$ ") + rng.choice(("", letter)) + end,
            start + rng.choice(string.ascii_lowercase + string.digits) + end,
            start + rng.choice(string.ascii_lowercase) + end,
            start + rng.choice(string.ascii_lowercase) + letter + end,
            start + " " + rng.choice(("", letter)) + end,
            start + letter.translate(LEET) + end,
            word.translate(LEET),
            " ".join(word),
        )
    )
