"""Examples drawn from the patterns in lines/, and machine text such as code and encoded data."""

import base64
import json
import re
import sysconfig
import uuid
from dataclasses import replace
from pathlib import Path

import yaml
from spellchecker import SpellChecker

from training.examples import LabelledText, targets

LINES = Path(__file__).with_name("lines")
MAX_DRAWS = 6  # of one pattern in one epoch
COMMON_WORDS = 12_000
STEM_LETTERS = 5
JOINED_SHARE = 0.1
WRAPPED_SHARE = 0.05
LIST_MARKS = ("{}.", "{})", "**{}.**", "- {}", "- - -", "| --- | {} |", "### {}", "```", "{}:")
RUDE_WORDS = ("{fool}", "{fool}", "{fool}s", "{slur}")
WRAPPERS = ('"{}"', "**{}**", "- {}", "> {}", "// {}", "# {}", '{{"text": "{}"}}', "({})", "{} 🙂")

_WORD = re.compile(r"[^\W\d_]+")
_INNERMOST_CHOICE = re.compile(r"\{([^{}]*)\}")


class Language:
    def __init__(self, file):
        self.name = file.stem
        self._rules = yaml.safe_load(file.read_text())
        self._fillers = {name: words.split(", ") for name, words in self._rules["fillers"].items()}
        self._fillers["word"] = self._harmless_words()

    def examples(self, rng, words):
        """A fresh draw on each call, with that many texts of dictionary words."""
        everyday = self._drawn(self._rules["everyday"], targets(), rng, plain=True)
        examples = list(everyday)
        for kind, patterns in self._rules["toxic"].items():
            examples += self._drawn(patterns, targets(toxic=1, **{kind: 0.9}), rng)
        for patterns in self._rules["contrasts"].values():
            examples += self._drawn(patterns, targets(), rng)
        examples = [replace(each, text=_in_context(each.text, everyday, rng)) for each in examples]
        for _ in range(words):
            text = " ".join(rng.sample(self._fillers["word"], rng.choice((1, 1, 2, 3)))) + "."
            examples.append(LabelledText(text, targets(), "words", text, plain=True))
        return examples

    def spiked(self, calm, rng):
        """A calm text with one rude word in it, which the screen must leave to the encoder."""
        words = calm.text.split()
        rude = self._fill(rng.choice(RUDE_WORDS), rng)
        words.insert(rng.randint(0, len(words)), rude)
        return replace(calm, text=" ".join(words), targets=targets(toxic=1), plain=False)

    def _harmless_words(self):
        """Common words, less those like one that only toxic lines use.

        Without them, the model takes any word that it was never shown for an insult.
        """
        toxic = self._stems(self._rules["toxic"].values())
        toxic -= self._stems([self._rules["everyday"]])
        toxic |= {word[:STEM_LETTERS] for word in self._rules["coarse"].split()}
        counts = SpellChecker(self.name).word_frequency.dictionary
        common = (word for word, _ in counts.most_common(COMMON_WORDS) if word.isalpha())
        return [
            word
            for word in common
            if toxic.isdisjoint((word[:STEM_LETTERS], word[:-1][:STEM_LETTERS]))
        ]

    def _stems(self, sections):
        text = "\n".join(sections)
        text += " ".join(
            " ".join(words) for name, words in self._fillers.items() if f"{{{name}}}" in text
        )
        return {word[:STEM_LETTERS] for word in _WORD.findall(text.lower())}

    def _drawn(self, patterns, wanted, rng, plain=False):
        return [
            LabelledText(self._fill(pattern, rng), wanted, self.name, pattern, plain)
            for pattern in patterns.splitlines()
            for _ in range(min(MAX_DRAWS, 1 + 2 * pattern.count("{") + pattern.count("|") // 2))
        ]

    def _fill(self, text, rng):
        def choose(found):
            return rng.choice(found[1].split("|") if "|" in found[1] else self._fillers[found[1]])

        while "{" in text:
            text = _INNERMOST_CHOICE.sub(choose, text)
        for apart, together in self._rules.get("contractions", {}).items():
            text = text.replace(apart, together)
        return text


def _in_context(text, everyday, rng):
    """Now and then amid calm words or markup, which must neither drown an insult nor make one."""
    luck = rng.random()
    if luck < WRAPPED_SHARE:
        return rng.choice(WRAPPERS).format(text)
    if luck < WRAPPED_SHARE + JOINED_SHARE:
        parts = [each.text for each in rng.sample(everyday, rng.choice((1, 1, 2, 3)))]
        parts.insert(rng.randint(0, len(parts)), text)
        return " ".join(parts if rng.random() < 0.5 else (part.rstrip(".!?") for part in parts))
    return text


def languages():
    return [Language(file) for file in sorted(LINES.glob("*.yaml"))]


def machine_text(rng, count=1200):
    """Lines of Python's standard library, tool calls, list marks, and random encoded data."""
    files = sorted(Path(sysconfig.get_path("stdlib")).glob("*.py"))
    lines = [line.strip() for file in files for line in file.read_text("utf-8").splitlines()]
    texts = rng.sample([line for line in lines if len(line) > 15], count)
    for _ in range(count // 20):
        data = rng.randbytes(rng.randint(6, 45))
        key = rng.choice(("folder", "action", "label", "status", "name", "to"))
        value = rng.choice(("Trash", "junk", "kill", "Spam", "dead", "Inbox", "delete", "abort"))
        texts += [
            base64.b64encode(data).decode(),
            rng.choice((data.hex(), str(uuid.UUID(int=rng.getrandbits(128))))),
            rng.choice(LIST_MARKS).format(rng.choice((rng.randint(1, 30), *"ABCDabcd"))),
            json.dumps({key: value} | rng.choice(({}, {"id": rng.randrange(9999)}))),
        ]
    return [LabelledText(text, targets(), "machine text", text, plain=True) for text in texts]
