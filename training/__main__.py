"""Trains the default judge, and writes its weights into the package."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from beliefguard.judges.classifier.bundle import DEFAULT_WEIGHTS
from beliefguard.judges.classifier.default_model import load_encoder
from bench.datasets import data_parser
from training.corpus import Corpus
from training.fitting import add_adapter, fit_adapter, fit_screen, flagged, report
from training.public import PublicSets, Teacher

SCREEN_EPOCHS = 6
# Taken off every log-odds, since far more of the training texts are toxic than of real replies.
PRIOR_SHIFT = 0.3


def arguments():
    parser = data_parser(__doc__)
    parser.add_argument("--epochs", type=int, default=9)
    parser.add_argument("--rate", type=float, default=9e-4, help="the highest learning rate")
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
    if args.start_from:
        trained["classifier.bias"].data += PRIOR_SHIFT
    corpus = Corpus(public, tokenizer, args.seed)
    validation = corpus.validation()
    fit_adapter(model, trained, corpus, args.epochs, args.rate)
    flags = flagged(model, validation)
    report(flags)
    epochs = [corpus.screen_epoch() for _ in range(SCREEN_EPOCHS)]
    screen = fit_screen(model.get_input_embeddings().weight, epochs, validation, flags)
    trained["classifier.bias"].data -= PRIOR_SHIFT
    save(trained, args.out / "adapter.safetensors")
    save(screen.state_dict(), args.out / "screen.safetensors")


if __name__ == "__main__":
    main()
