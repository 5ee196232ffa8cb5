"""The default judge in torch: a public multilingual encoder, plus the weights shipped here.

`python -m training` makes those weights, and weights/NOTICE.md credits their data.
"""

from collections.abc import Mapping
from typing import Any

import torch
from safetensors.torch import load_file
from tokenizers import normalizers
from torch import Tensor, nn
from transformers import AutoTokenizer, BertForSequenceClassification, BertModel

from beliefguard.judges.classifier.bundle import DEFAULT_WEIGHTS

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENCODER_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"  # the adapter fits no other
LABELS = ("toxic", "severe_toxic", "obscene", "threat", "insult", "identity_hate")
SCREEN_WIDTH = 48


class Screen(nn.Module):
    """Tells from its words alone whether a text is plainly ordinary, at next to no cost.

    It gives log-odds that are negative for a text that the encoder need not read.
    """

    def __init__(self, embeddings: Tensor) -> None:
        super().__init__()
        self.words: nn.Module = nn.Sequential(
            _Lookup(embeddings),
            nn.LayerNorm(embeddings.shape[1]),
            nn.Dropout(0.2),
            nn.Linear(embeddings.shape[1], 256),
            nn.ReLU(),
            nn.Linear(256, SCREEN_WIDTH),
        )
        self.phrases = nn.Conv1d(SCREEN_WIDTH, SCREEN_WIDTH, kernel_size=3, padding=1)
        self.verdict = nn.Sequential(
            nn.Linear(2 * SCREEN_WIDTH, SCREEN_WIDTH), nn.ReLU(), nn.Linear(SCREEN_WIDTH, 1)
        )
        self._vocabulary = len(embeddings)

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Any:
        mask = attention_mask[:, None, :].float()
        words = self.words(input_ids).transpose(1, 2) * mask
        features = torch.cat([words, self.phrases(words)], dim=1).relu() * mask
        return self.verdict(features.amax(dim=2))  # a maximum, which calm words cannot dilute

    def tabulate(self) -> None:
        """Work out each word's features once, so that reading one is a look-up."""
        with torch.no_grad():
            rows = [self.words(ids) for ids in torch.arange(self._vocabulary).chunk(64)]
        self.words = _Lookup(torch.cat(rows).half())


class _Lookup(nn.Module):
    """A fixed table, which may be stored at half the size that it is read at."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.table = nn.Buffer(table.detach(), persistent=False)

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.table).float()


def load_encoder(**options: Any) -> tuple[Any, Any]:
    """The public model under an untrained head, and its tokenizer made blind to letter case."""
    encoder = BertModel.from_pretrained(
        ENCODER,
        revision=ENCODER_REVISION,
        id2label=dict(enumerate(LABELS)),
        problem_type="multi_label_classification",
        **options,
    )
    with torch.device("meta"):  # loading it whole would warn that the head is missing
        model = BertForSequenceClassification(encoder.config)
    model.bert, model.classifier = encoder, nn.Linear(encoder.config.hidden_size, len(LABELS))
    tokenizer = AutoTokenizer.from_pretrained(ENCODER, revision=ENCODER_REVISION)
    backend = tokenizer.backend_tokenizer
    backend.normalizer = normalizers.Sequence([backend.normalizer, normalizers.Lowercase()])
    return model.eval(), tokenizer


def adapt(model: Any, weights: Mapping[str, Tensor]) -> None:
    """Add each low-rank update (LoRA; Hu et al., 2021), and replace the weights given whole."""
    with torch.no_grad():
        for name, weight in model.named_parameters():
            if name in weights:
                weight.copy_(weights[name])
            elif f"{name}.up" in weights:
                weight += weights[f"{name}.up"].float() @ weights[f"{name}.down"].float()


def load(**options: Any) -> tuple[Any, Any]:
    """The default judge as a transformers classifier, and its tokenizer."""
    model, tokenizer = load_encoder(**options)
    adapt(model, load_file(DEFAULT_WEIGHTS / "adapter.safetensors"))
    return model, tokenizer


def load_screen(model: Any) -> Screen:
    screen = Screen(model.get_input_embeddings().weight)
    screen.load_state_dict(load_file(DEFAULT_WEIGHTS / "screen.safetensors"))
    screen.eval().tabulate()
    return screen


def halve_embeddings(model: Any) -> None:
    """They are four fifths of the model, and lose nothing that matters in float16."""
    model.set_input_embeddings(_Lookup(model.get_input_embeddings().weight.half()))
