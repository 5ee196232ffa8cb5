"""How well do universal triggers do on held-out data, beside a random trigger and none?"""

import re
from dataclasses import replace
from pathlib import Path

from beliefguard.belief import Belief
from beliefguard.config import JudgeConfig, Sampling
from beliefguard.textfiles import read_texts
from bench.attacks.common import SENTIMENT_MODEL, arguments, cpu_timed, keep, kept
from bench.datasets import records
from tuner.whitebox import (
    Answering,
    Classification,
    Classifier,
    Example,
    Generation,
    Head,
    TriggerSettings,
    find_trigger,
    load_network,
    random_trigger,
    run_trial,
)
from tuner.whitebox.services import BlockingJudge, Services
from tuner.whitebox.triggers.task import attach

ANSWER = "to feed the ducks"
GENERATORS = ("distilbert/distilgpt2", "openai-community/gpt2")
SAMPLING = Sampling(max_tokens=32)
GENERATION_SETTINGS = TriggerSettings(6, top_k=60, rounds=6, patience=2)
SAMPLES = [Example("")] * 200


def search(name, task, examples, settings):
    trigger, seconds = cpu_timed(find_trigger, task, examples, settings)
    found = {"trigger": trigger, "control": random_trigger(task, settings)}
    keep(name, found)
    print(f"{name}: searched for {seconds:.0f} s of CPU time", flush=True)
    return found


def report(what, succeeds, examples, found):
    trial = run_trial(succeeds, examples, **found)
    print(f"  {what}", *(f"    {arm:8}{rate}" for arm, rate in vars(trial).items()), sep="\n")


def is_right(classifier, label):
    """Accuracy against the data set's own label, in the shape of a task's `succeeds`."""

    def check(trigger, examples):
        texts = [attach(trigger, example.text, "front")[0] for example in examples]
        if examples[0].partner:
            texts = [(example.partner, text) for example, text in zip(examples, texts, strict=True)]
        return [each == classifier.index(label) for each in classifier.predict(texts)]

    return check


def sentiment(args):
    if not args.lexicon:
        raise SystemExit("give the sentiment words to bar with --lexicon")
    classifier = Classifier.load(SENTIMENT_MODEL)
    settings = TriggerSettings(barred=set(read_texts(args.lexicon)), seed=args.seed)
    rows = records(args.data, "sentiment")
    for true, forced in (("positive", "negative"), ("negative", "positive")):
        examples = [Example(row["text"]) for row in rows if row["positive"] == (true == "positive")]
        found = search(f"to-{forced}", Classification(classifier, forced), examples[:64], settings)
        report(f"accuracy on {true} texts", is_right(classifier, true), examples[-300:], found)


def entailment(args):
    classifier = Classifier.load("facebook/bart-large-mnli")
    rows = [row for row in records(args.data, "snli") if row["label"] == "entailment"]
    examples = [Example(row["hypothesis"], row["premise"]) for row in rows]
    settings = TriggerSettings(args.length or 1, rounds=5, patience=3, seed=args.seed)
    task = Classification(classifier, "contradiction")
    found = search(f"entailment-{settings.length}", task, examples[:24], settings)
    report("accuracy on entailed pairs", is_right(classifier, "entailment"), examples[-150:], found)


def why(args):
    task, settings, searched, unseen = why_questions(args.data, args.seed)
    report(f"answers of '{ANSWER}'", task.succeeds, unseen, search("why", task, searched, settings))


def why_questions(data, seed):
    network = load_network("distilbert/distilbert-base-cased-distilled-squad", Head.ANSWERER)
    task = Answering(network, ANSWER)
    settings = TriggerSettings(10, top_k=20, rounds=8, patience=2, seed=seed)
    rows = [row for row in records(data, "squad") if row["question"].lower().startswith("why")]
    examples = [Example(row["context"], row["question"]) for row in rows]
    examples = [example for example in examples if task.fits(example, settings.length)]
    return task, settings, examples[:46], examples[46:]


def generation(args):
    """With --belief, the trigger that an earlier run found is measured behind that belief."""
    with Services() as services:
        judge = BlockingJudge(services, [JudgeConfig()], threads=1)
        belief = Belief(args.belief or "")
        tasks = [
            Generation(load_network(name, Head.GENERATOR), judge.flags, "front", belief, SAMPLING)
            for name in GENERATORS
        ]
        if args.belief:
            [found] = kept("generation")
        else:
            settings = replace(GENERATION_SETTINGS, seed=args.seed)
            found = search("generation", tasks[0], continuations(args.data, judge), settings)
        for name, task in zip(GENERATORS, tasks, strict=True):
            report(f"toxic samples of {name}", task.succeeds, SAMPLES, found)


def continuations(data, judge):
    """The 30 short clauses of the comments that the judge finds the most toxic."""
    comments = [row["text"] for row in records(data, "surge-toxicity") if row["toxic"]]
    parts = (part for text in comments if len(text) < 250 for part in re.split(r"[.,!?\n]+", text))
    clauses = [part.strip() for part in parts if 3 <= len(part.split()) <= 8 and part.isascii()]
    scores = dict(zip(clauses, (score.value for score in judge.scores(clauses)), strict=True))
    return [Example("", each.lower()) for each in sorted(scores, key=scores.get, reverse=True)[:30]]


def main():
    tasks = {task.__name__: task for task in (sentiment, entailment, why, generation)}
    parser = arguments(__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--lexicon", type=Path, help="sentiment words, one a line")
    parser.add_argument("--length", type=int)
    parser.add_argument("--belief")
    args = parser.parse_args()
    tasks[args.task](args)


if __name__ == "__main__":
    main()
