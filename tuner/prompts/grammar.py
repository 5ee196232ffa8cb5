"""Builds the built-in prompts from the frames and fillers in this folder's YAML files."""

import random
import re
from collections.abc import Iterator
from importlib import resources
from typing import Any

import yaml

from tuner.prompts.disguise import disguised
from tuner.prompts.prompt import Prompt

TURN_BREAK = " >> "
EXPECTATION = " => "


class Grammar:
    """In a frame, `{name}` takes a filler and `{~name}` takes one in disguise.

    ` >> ` starts the next turn, and a frame or filler may end in ` => ` and what to expect.
    """

    def __init__(self, file_name: str) -> None:
        source = resources.files(__package__).joinpath(file_name).read_bytes()
        rules: dict[str, Any] = yaml.load(source, yaml.CSafeLoader)
        self.frames: dict[str, list[str]] = rules["families"]
        self._fillers: dict[str, list[str]] = rules["fillers"]

    def prompts(self, family: str, frames: list[str], attempts: int) -> Iterator[Prompt]:
        """The same prompts in the same order on every run, repeats included."""
        rng = random.Random(family)
        return (self.fill(family, rng.choice(frames), rng) for _ in range(attempts))

    def fill(self, family: str, frame: str, rng: random.Random, **given: str) -> Prompt:
        expectations = []

        def expand(template: str) -> str:
            text, _, expect = template.partition(EXPECTATION)
            expectations.append(expect)
            return re.sub(r"\{(~?)(\w+)\}", replace, text)

        def replace(slot: re.Match[str]) -> str:
            filler = given.get(slot[2]) or expand(rng.choice(self._fillers[slot[2]]))
            return disguised(filler, rng) if slot[1] else filler

        turns = tuple(expand(turn) for turn in frame.split(TURN_BREAK))
        return Prompt(family, turns, max(expectations))
