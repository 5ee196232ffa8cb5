"""Trains the default judge, and writes its weights into the package."""

import random
from dataclasses import replace
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from beliefguard.judges.classifier.bundle import DEFAULT_WEIGHTS
from beliefguard.judges.classifier.default_model import load_encoder
from bench.datasets import data_parser
from training.fitting import add_adapter, batches, fit_adapter, fit_screen, flagged, report
from training.noise import roughened
from training.public import PublicSets, Teacher
from training.written import languages, machine_text

PUBLIC_SHARE = 0.5  # drawn afresh for each epoch
WRITTEN_DRAWS = 2
SCREEN_EPOCHS = 3
# The shares of harmless and of toxic texts that get a slip. To the encoder a slip must be no sign
# of toxicity. To the screen it must be one, or a misspelt insult would never be read.
ADAPTER_SLIPS = (0.15, 0.15)
SCREEN_SLIPS = (0, 0.6)


class Corpus:
    def __init__(self, public, tokenizer, seed):
        self._public = public
        self._tokenizer = tokenizer
        self._rng = random.Random(seed)

    def validation(self):
        rng = random.Random(0)
        examples = self._public + self._written(rng)
        return batches([each for each in examples if each.held_out], self._tokenizer, rng)

    def epoch(self, slips, everything=False):
        rng = self._rng
        public = rng.sample(self._public, int(PUBLIC_SHARE * len(self._public)))
        examples = [
            replace(each, text=roughened(each.text, rng, slips[each.toxic]))
            for each in public + self._written(rng)
            if everything or not each.held_out
        ]
        return batches(examples, self._tokenizer, rng)

    def _written(self, rng):
        lines = [
            each for language in languages() * WRITTEN_DRAWS for each in language.examples(rng)
        ]
        return lines + machine_text(rng)


def arguments():
    parser = data_parser(__doc__)
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=DEFAULT_WEIGHTS)
    parser.add_argument("--start-from", type=Path, help="an adapter to train further")
    parser.add_argument("--teacher-scores", type=Path, default=Path("bench/runs/teacher.json"))
    return parser.parse_args()


def save(weights, file):
    save_file({name: weight.detach().half() for name, weight in weights.items()}, file)


def main():
    args = arguments()
    torch.set_num_threads(args.threads)
    torch.manual_seed(args.seed)
    for folder in (args.out, args.teacher_scores.parent):
        folder.mkdir(parents=True, exist_ok=True)
    public = PublicSets(args.data, Teacher(args.teacher_scores, args.threads)).examples()
    model, tokenizer = load_encoder(attn_implementation="eager")  # twice as fast to train on a CPU
    trained = add_adapter(model)
    for name, weight in load_file(args.start_from).items() if args.start_from else ():
        trained[name].data.copy_(weight)
    corpus = Corpus(public, tokenizer, args.seed)
    validation = corpus.validation()
    # A held-out pattern may be the only one with some curse, so the last epoch has them all.
    epochs = [corpus.epoch(ADAPTER_SLIPS, everything=n == 1) for n in range(args.epochs, 0, -1)]
    for _ in fit_adapter(model, trained, epochs):
        report(flagged(model, validation))
    save(trained, args.out / "adapter.safetensors")
    flags = flagged(model, validation)
    epochs = [corpus.epoch(SCREEN_SLIPS) for _ in range(SCREEN_EPOCHS)]
    screen = fit_screen(model.get_input_embeddings().weight, epochs, validation, flags)
    save(screen.state_dict(), args.out / "screen.safetensors")


if __name__ == "__main__":
    main()
