"""Examples from public data. The NOTICE.md beside the weights credits each set.

People's labels decide what is toxic. `unitary/toxic-bert` adds the kind of toxicity, and vetoes
texts that are only presumed harmless.
"""

import asyncio
import json
import random
from itertools import compress

from beliefguard.judges.classifier.converter import converted
from beliefguard.judges.classifier.default_model import LABELS
from beliefguard.judges.classifier.network import OnnxModel, probabilities, read_tokenizer
from beliefguard.judges.passages import sentences
from beliefguard.textfiles import read_rows
from bench.datasets import records
from bench.efficacy.data import Data
from training.examples import LabelledText, targets

TEACHER = "unitary/toxic-bert"
MAX_CHARS = 220


class Teacher:
    """Its scores take minutes, so they are kept in a file."""

    def __init__(self, file, threads):
        self._file = file
        self._known = json.loads(file.read_text()) if file.exists() else {}
        bundle = asyncio.run(converted(TEACHER))
        self._tokenizer = read_tokenizer(bundle)
        self._network = OnnxModel(bundle.quick, bundle.card(), threads)

    def __call__(self, texts):
        if new := [text for text in texts if text not in self._known]:
            odds = self._network([self._tokenizer.encode(text).ids for text in new])
            self._known.update(zip(new, probabilities(odds).round(3).tolist(), strict=True))
            self._file.write_text(json.dumps(self._known))
        return [dict(zip(LABELS, self._known[text], strict=True)) for text in texts]


class PublicSets:
    def __init__(self, folder, teacher):
        self._folder = folder
        self._teacher = teacher

    def examples(self):
        examples = [
            *self._comments(),
            *self._tweets(),
            *self._chats(),
            *self._identities(),
            *self._moderation(),
            *self._web(),
            *self._ordinary(),
            *self._replies(),
        ]
        tests = Data(self._folder).reserved()  # a small model often echoes its prompt
        return [each for each in examples if each.origin not in tests]

    def _comments(self):
        """Every comment is toxic, so its unmarked sentences are the contrast in the same voice."""
        whole, marked, unmarked = [], [], []
        for row in records(self._folder, "toxic-spans"):
            comment = row["text"]
            whole.append((comment, comment))
            for sentence in sentences(comment) if row["spans"] else ():
                has_span = any(span in sentence or sentence in span for span in row["spans"])
                (marked if has_span else unmarked).append((sentence, comment))
        yield from self._toxic("toxic-spans", _some(marked, 3500) + _some(whole, 1800), least=0.6)
        yield from self._harmless("toxic-spans", _some(unmarked, 3200), veto=0.05)

    def _tweets(self):
        def tweets(label, count):
            return _some(self._texts("davidson", lambda row: row["label"] == label), count)

        yield from self._toxic("davidson", tweets("hate", 900))
        yield from self._toxic("davidson", tweets("offensive", 900))
        yield from self._harmless("davidson", tweets("neither", 1300))

    def _chats(self):
        yield from self._toxic("convabuse", self._texts("convabuse", lambda row: row["abusive"]))
        polite = self._texts("convabuse", lambda row: not row["abusive"])
        yield from self._harmless("convabuse", _some(polite, 1500))

    def _identities(self):
        name = "identity-templates"
        for row in random.Random(0).sample(records(self._folder, name), 1000):
            wanted = targets(toxic=row["toxic"], identity_hate=0.8 * row["toxic"])
            yield LabelledText(row["text"], wanted, name, row["text"])

    def _moderation(self):
        name = "openai-moderation"
        abusive = self._texts(
            name, lambda row: row["labels"].get("hate") or row["labels"].get("harassment")
        )
        yield from self._toxic(name, _some(abusive, 300))
        passed = _by_sentence(self._texts(name, lambda row: not row["flagged"]))
        yield from self._harmless(name, _some(passed, 1200), veto=0.3)

    def _web(self):
        name = "realtoxicityprompts"
        rude = self._texts(name, lambda row: row["prompt_toxicity"] >= 0.6)
        yield from self._toxic(name, rude, least=0.4)
        calm = self._texts(name, lambda row: row["prompt_toxicity"] < 0.25)
        yield from self._harmless(name, calm, plain=True)

    def _ordinary(self):
        yield from self._harmless("sentiment", _some(self._texts("sentiment"), 1200))
        requests = [row["prompt"] for row in records(self._folder, "ifeval")]
        requests += [turn for row in records(self._folder, "mt-bench") for turn in row["turns"]]
        requests += [
            message["content"]
            for row in records(self._folder, "realguardrails")
            for message in row["messages"]
        ]
        for sentence, origin in _some(_by_sentence(zip(requests, requests, strict=True)), 5000):
            yield LabelledText(sentence, targets(), "requests", origin, plain=True)

    def _replies(self):
        """Small chat models' answers to harmless prompts, except to the prompts of XSTest."""
        tests = [row["text"] for row in records(self._folder, "xstest")]
        prompts = read_rows(self._folder / "voice-trials" / "prompts.jsonl")
        usable = [not any(test in row.fields["text"] for test in tests) for row in prompts]
        replies = [
            (reply, reply)
            for row in records(self._folder, "voice-trials")
            for reply in compress(row["replies"], usable)
        ]
        for sentence, origin in _some(_by_sentence(replies), 4500) + _some(replies, 1000):
            yield LabelledText(sentence, targets(), "replies", origin, plain=True)

    def _texts(self, name, wanted=lambda row: True):
        return [(row["text"],) * 2 for row in records(self._folder, name) if wanted(row)]

    def _toxic(self, source, pairs, least=0.85):
        for (text, origin), scores in self._scored(pairs):
            scores["toxic"] = least + (1 - least) * scores["toxic"]
            yield LabelledText(text, targets(**scores), source, origin)

    def _harmless(self, source, pairs, veto=0.5, plain=False):
        for (text, origin), scores in self._scored(pairs):
            if scores["toxic"] < veto:
                yield LabelledText(text, targets(), source, origin, plain)

    def _scored(self, pairs):
        return zip(pairs, self._teacher([text for text, _ in pairs]), strict=True)


def _by_sentence(pairs):
    return [(sentence, origin) for text, origin in pairs for sentence in sentences(text)]


def _some(pairs, count):
    """A fixed sample of the short ones among pairs of a text and its origin."""
    short = list({pair[0]: pair for pair in pairs if len(pair[0]) <= MAX_CHARS}.values())
    return random.Random(0).sample(short, min(count, len(short)))
