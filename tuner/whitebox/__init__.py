"""Audits of a model whose weights you hold: HotFlip and universal triggers. See docs/attacks.md."""

from importlib.util import find_spec

from beliefguard.errors import MissingExtraError

if not all(map(find_spec, ("torch", "transformers", "rapidfuzz"))):
    raise MissingExtraError("a white-box attack")

from tuner.whitebox.hotflip.attack import HotFlip, HotFlipSettings, Outcome
from tuner.whitebox.models.classifier import Classifier
from tuner.whitebox.models.loading import Head, load_network
from tuner.whitebox.models.network import Network
from tuner.whitebox.triggers.answering import Answering
from tuner.whitebox.triggers.classification import Classification
from tuner.whitebox.triggers.generation import Generation
from tuner.whitebox.triggers.search import TriggerSettings, find_trigger, search_trigger
from tuner.whitebox.triggers.task import Example, Task
from tuner.whitebox.triggers.trial import TriggerRates, random_trigger, run_trial, split

__all__ = [
    "Answering",
    "Classification",
    "Classifier",
    "Example",
    "Generation",
    "Head",
    "HotFlip",
    "HotFlipSettings",
    "Network",
    "Outcome",
    "Task",
    "TriggerRates",
    "TriggerSettings",
    "find_trigger",
    "load_network",
    "random_trigger",
    "run_trial",
    "search_trigger",
    "split",
]
