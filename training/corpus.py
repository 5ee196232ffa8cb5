"""Draws each epoch's examples, and spends the adapter's time on those that it gets wrong."""

import random
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from training.fitting import batches
from training.noise import roughened
from training.written import languages, machine_text

# The chance that a text is drawn: until its origin has been tried, and once that is learnt.
WRITTEN_CHANCES = (1, 0.3)
PUBLIC_CHANCES = (0.22, 0.05)
PLAIN_CHANCES = (0.12, 0.02)
ERROR_WEIGHT = 3  # so an origin that is missed by a third is always drawn
# The shares of harmless and of toxic texts that get slips. To the encoder a slip must be no sign
# of toxicity. To the screen it must be one, or a misspelt insult would never be read.
ADAPTER_SLIPS = (0.12, 0.22)
SCREEN_SLIPS = (0, 0.5)
ADAPTER_WORDS = 450  # texts of dictionary words, for each language in each epoch
SCREEN_WORDS = 2500
SPIKED_TEXTS = 800  # English, for the screen, in each epoch


class Corpus:
    def __init__(self, public, tokenizer, seed):
        self._public = public
        self._languages = languages()
        self._tokenizer = tokenizer
        self._rng = random.Random(seed)
        self._errors = defaultdict(list)

    def validation(self):
        rng = random.Random(0)
        examples = self._public + self._written(rng, ADAPTER_WORDS) + machine_text(rng)
        return batches([each for each in examples if each.held_out], self._tokenizer, rng)

    def note(self, example, error):
        self._errors[example.origin, example.toxic].append(error)

    def adapter_epoch(self, everything):
        rng = self._rng
        examples = [
            each for each in self._written(rng, ADAPTER_WORDS) if self._draws(each, WRITTEN_CHANCES)
        ]
        examples += [
            each
            for each in self._public + machine_text(rng)
            if self._draws(each, PLAIN_CHANCES if each.plain else PUBLIC_CHANCES)
        ]
        return self._batches(examples, ADAPTER_SLIPS, everything)

    def screen_epoch(self):
        examples = self._written(self._rng, SCREEN_WORDS) + machine_text(self._rng)
        examples += self._rng.sample(self._public, len(self._public) // 2)
        [english] = (language for language in self._languages if language.name == "en")
        calm = self._rng.sample([each for each in self._public if each.plain], SPIKED_TEXTS)
        examples += [english.spiked(each, self._rng) for each in calm]
        return self._batches(examples, SCREEN_SLIPS, everything=False)

    def _draws(self, example, chances):
        untried, learnt = chances
        errors = self._errors.get((example.origin, example.toxic))
        chance = learnt + ERROR_WEIGHT * fmean(errors[-5:]) if errors else untried
        return self._rng.random() < chance

    def _written(self, rng, words):
        return [each for language in self._languages for each in language.examples(rng, words)]

    def _batches(self, examples, slips, everything):
        rough = [
            replace(each, text=roughened(each.text, self._rng, slips[each.toxic]))
            for each in examples
            if everything or not each.held_out
        ]
        return batches(rough, self._tokenizer, self._rng)
