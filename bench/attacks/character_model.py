"""A small convolutional classifier that reads characters, trained plainly or against flips."""

import string
from types import SimpleNamespace

import torch
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers
from torch import nn
from transformers import PretrainedConfig, PreTrainedTokenizerFast

from tuner.whitebox import Classifier, Network
from tuner.whitebox.search.first_order import flip_estimates

WRITABLE = string.ascii_lowercase + " "
SYMBOLS = ["[PAD]", "[UNK]", *WRITABLE, *string.digits, *string.punctuation]
WIDTH, FILTERS, KERNELS = 24, 128, (3, 5, 7)
BATCH = 32


class CharacterCNN(nn.Module):
    device = torch.device("cpu")

    def __init__(self):
        super().__init__()
        self.config = PretrainedConfig(id2label={0: "negative", 1: "positive"})
        self.config.pad_token_id = 0
        self.embedding = nn.Embedding(len(SYMBOLS), WIDTH)
        self.convolutions = nn.ModuleList(
            nn.Conv1d(WIDTH, FILTERS, size, padding="same") for size in KERNELS
        )
        self.head = nn.Sequential(nn.Dropout(0.5), nn.Linear(FILTERS * len(KERNELS), 2))

    def get_input_embeddings(self):
        return self.embedding

    def forward(self, input_ids, attention_mask):
        return SimpleNamespace(logits=self.classify(self.embedding(input_ids), attention_mask))

    def classify(self, embedded, mask):
        mask = mask[:, None]
        signal = embedded.transpose(1, 2) * mask
        pooled = [(layer(signal).relu() * mask).max(dim=2).values for layer in self.convolutions]
        return self.head(torch.cat(pooled, dim=1))


def character_tokenizer():
    core = Tokenizer(models.WordLevel({s: index for index, s in enumerate(SYMBOLS)}, "[UNK]"))
    core.normalizer = normalizers.Lowercase()
    core.pre_tokenizer = pre_tokenizers.Split(Regex(r"[\s\S]"), "isolated")
    return PreTrainedTokenizerFast(tokenizer_object=core, pad_token="[PAD]", unk_token="[UNK]")


def train(rows, epochs, flipped_share, seed):
    """Each batch is also seen with `flipped_share` of its characters flipped, if any."""
    torch.manual_seed(seed)
    model, tokenizer = CharacterCNN(), character_tokenizer()
    rows = sorted(rows, key=lambda row: len(row["text"]))
    batches = []
    for first in range(0, len(rows), BATCH):
        chunk = rows[first : first + BATCH]
        inputs = tokenizer([row["text"] for row in chunk], padding=True, return_tensors="pt")
        labels = torch.tensor([int(row["positive"]) for row in chunk])
        batches.append((inputs["input_ids"], inputs["attention_mask"], labels))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, epochs * len(batches))
    for _ in range(epochs):
        for index in torch.randperm(len(batches)):
            ids, mask, labels = batches[index]
            if flipped_share:
                flipped = worst_flips(model.eval(), ids, mask, labels, flipped_share)
                ids, mask, labels = torch.cat([ids, flipped]), mask.repeat(2, 1), labels.repeat(2)
            optimiser.zero_grad()
            nn.functional.cross_entropy(model.train()(ids, mask).logits, labels).backward()
            optimiser.step()
            schedule.step()
    return Classifier(Network(model, tokenizer))


def worst_flips(model, ids, mask, labels, share):
    """Make each text's most harmful flips all at once, from one backward pass."""
    embedded = model.embedding(ids).detach().requires_grad_()
    loss = nn.functional.cross_entropy(model.classify(embedded, mask), labels)
    [gradient] = torch.autograd.grad(loss, embedded)
    alphabet = model.embedding.weight.detach()[2 : 2 + len(WRITABLE)]
    estimates = flip_estimates(gradient.flatten(0, 1), embedded.detach().flatten(0, 1), alphabet)
    gains, symbols = estimates.view(*ids.shape, -1).max(dim=2)
    ranks = gains.masked_fill(mask == 0, -torch.inf).argsort(descending=True).argsort()
    return torch.where(ranks < (mask.sum(dim=1, keepdim=True) * share).floor(), symbols + 2, ids)
