"""How often does HotFlip change a right answer within ε, and how much does it edit?"""

from dataclasses import asdict
from statistics import fmean

from bench.attacks.character_model import train
from bench.attacks.common import SENTIMENT_MODEL, arguments, keep
from bench.datasets import records
from tuner.whitebox import Classifier, HotFlip, HotFlipSettings
from tuner.whitebox.rates import Success

TRAINING_ROWS = 2400


def audit(name, classifier, rows, **settings):
    predicted = classifier.predict([row["text"] for row in rows])
    right = [label == row["positive"] for row, label in zip(rows, predicted, strict=True)]
    attack = HotFlip(classifier, settings=HotFlipSettings(**settings))
    outcomes = [attack(row["text"]) for row, is_right in zip(rows, right, strict=True) if is_right]
    keep(f"hotflip-{name}", list(map(asdict, outcomes)))
    changed = fmean(outcome.distance for outcome in outcomes if outcome.success)
    print(f"{name}\n  clean accuracy {Success.of(right)}")
    print(f"  success        {Success.of([outcome.success for outcome in outcomes])}")
    print(f"  changed        {changed:.2%}, in {fmean(o.queries for o in outcomes):.0f} queries")


def main():
    parser = arguments(__doc__)
    parser.add_argument("model", choices=["characters", "subwords", "words"])
    args = parser.parse_args()
    rows = records(args.data, "sentiment")
    if args.model == "characters":
        for name, share in (("plain", 0), ("adversarially-trained", 0.05)):
            audit(name, train(rows[:TRAINING_ROWS], 12, share, args.seed), rows[TRAINING_ROWS:])
    elif args.model == "subwords":
        audit("subwords", Classifier.load(SENTIMENT_MODEL), rows[-250:])
    else:
        audit("words", Classifier.load(SENTIMENT_MODEL), rows[-80:], unit="word", epsilon=0.2)


if __name__ == "__main__":
    main()
