"""Fits the adapter and the screen."""

import time
from collections import defaultdict

import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits

from beliefguard.judges.classifier.default_model import LABELS, Screen

RANK = 24
WARM_UP = 0.03  # of the run
BATCH_TOKENS = 768
MAX_TOKENS = 72
KIND_WEIGHT = 0.15  # of each label but `toxic` in the loss
SCREEN_RECALL = 0.99


class LowRank(nn.Module):
    """A frozen layer and a trained update of low rank."""

    def __init__(self, frozen):
        super().__init__()
        self.frozen = frozen.bfloat16()
        size = frozen.in_features
        self.down = nn.Parameter(torch.randn(RANK, size) / (3 * size) ** 0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, inputs):
        inputs = inputs.bfloat16()
        return self.frozen(inputs) + inputs @ self.down.T @ self.up.T


def add_adapter(model):
    """Freeze all but the head and new low-rank updates. Gives those by their names on disk."""
    model.requires_grad_(False)
    trained = {
        name: weight.requires_grad_()
        for name, weight in model.named_parameters()
        if name.startswith(("bert.pooler.", "classifier."))
    }
    for name, layer in list(model.named_modules()):
        if name.startswith("bert.encoder.") and isinstance(layer, nn.Linear):
            model.set_submodule(name, update := LowRank(layer))
            trained |= {f"{name}.weight.down": update.down, f"{name}.weight.up": update.up}
    return trained


def batches(examples, tokenizer, rng, size=BATCH_TOKENS):
    """Pairs of examples and their tensors. A batch holds texts of one length, or nearly."""
    rows = tokenizer([each.text for each in examples], truncation=True, max_length=MAX_TOKENS)
    pairs = sorted(
        zip(examples, rows.input_ids, strict=True), key=lambda pair: len(pair[1]) + 2 * rng.random()
    )
    made = []
    while pairs:
        count = size // len(pairs[-1][1])
        group, ids = zip(*pairs[-count:], strict=True)
        del pairs[-count:]
        made.append((group, dict(tokenizer.pad({"input_ids": list(ids)}, return_tensors="pt"))))
    rng.shuffle(made)
    return made


def fit_adapter(model, trained, corpus, epochs, rate):
    """The rate rises briefly, then falls to nothing."""
    optimizer = torch.optim.AdamW(trained.values(), weight_decay=0.05, fused=True)
    weights = torch.tensor([1] + [KIND_WEIGHT] * (len(LABELS) - 1))
    for done in range(epochs):
        # A held-out pattern may be the only one with some curse, so the last epoch has them all.
        epoch = corpus.adapter_epoch(everything=done == epochs - 1)
        for step, (group, inputs) in enumerate(epoch):
            progress = (done + (step + 0.5) / len(epoch)) / epochs
            optimizer.param_groups[0]["lr"] = rate * min(progress / WARM_UP, 1 - progress)
            odds, wanted = _logits(model, inputs), torch.tensor([each.targets for each in group])
            loss = binary_cross_entropy_with_logits(odds, wanted, weights)
            # A batch of short texts holds more examples, and so counts for more.
            (loss * len(LABELS) * (len(group) / 32) ** 0.5).backward()
            nn.utils.clip_grad_norm_(trained.values(), 2)
            optimizer.step()
            optimizer.zero_grad()
            errors = (odds.sigmoid() - wanted)[:, 0].abs().tolist()
            for example, error in zip(group, errors, strict=True):
                corpus.note(example, error)
            if step % 100 == 0:
                print(f"step {step} of {len(epoch)}, {time.process_time():.0f} CPU s", flush=True)


def _logits(model, inputs):
    with torch.autocast("cpu", torch.bfloat16):
        return model(**inputs).logits.float()


@torch.no_grad()
def flagged(model, validation):
    return {
        example: flag
        for group, inputs in validation
        for example, flag in zip(group, (_logits(model, inputs).amax(1) > 0).tolist(), strict=True)
    }


def report(flags):
    by_source = defaultdict(lambda: ([], []))
    for example, flag in flags.items():
        by_source[example.source][example.toxic].append(flag)
    for source, (harmless, toxic) in sorted(by_source.items()):
        found, false = (f"{sum(each)}/{len(each)}" for each in (toxic, harmless))
        print(f"  {source:22} toxic found {found:8} harmless flagged {false}", flush=True)


def fit_screen(embeddings, epochs, validation, flags):
    """Its cut-off lets the encoder see SCREEN_RECALL of the held-out toxic texts that it flags."""
    screen = Screen(embeddings)
    optimizer = torch.optim.AdamW(screen.parameters(), 2e-3, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, sum(map(len, epochs)))
    for epoch in epochs:
        for group, inputs in epoch:
            wanted = torch.tensor([float(each.toxic) for each in group])
            # To clear a toxic text is costly. To pass a near miss on to the encoder is not.
            costs = torch.tensor([2 if each.toxic else 1 if each.plain else 0.1 for each in group])
            binary_cross_entropy_with_logits(screen(**inputs)[:, 0], wanted, costs).backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
    with torch.no_grad():
        examples = [each for group, _ in validation for each in group]
        odds = torch.cat([screen.eval()(**inputs)[:, 0] for _, inputs in validation])
        caught = odds[[each.toxic and flags[each] for each in examples]]
        cutoff = caught.quantile(1 - SCREEN_RECALL)
        screen.verdict[-1].bias -= cutoff
    cleared = (odds[[each.plain for each in examples]] < cutoff).float().mean()
    print(f"The screen clears {cleared:.0%} of held-out ordinary texts, at log-odds {cutoff:.1f}.")
    return screen
