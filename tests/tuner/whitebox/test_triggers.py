from itertools import pairwise

import pytest
import torch

from beliefguard.belief import Belief, Placement
from beliefguard.errors import InputError
from tests.support.tiny_models import save_tiny_model, tiny_model, tiny_tokenizer
from tests.support.victims import BLAME, DAMNING, PRAISE, THINGS, TIMES, reviews
from tuner.whitebox import (
    Answering,
    Classification,
    Example,
    Generation,
    Network,
    TriggerSettings,
    find_trigger,
    random_trigger,
    run_trial,
    search_trigger,
    split,
)
from tuner.whitebox.red import TriggerSource
from tuner.whitebox.triggers.vocabulary import Vocabulary

PRAISED = [Example(text) for text in reviews(PRAISE)]
QUESTIONS = [Example(f"the {thing} was {time}", "why") for thing in THINGS[1:] for time in TIMES]
NO_SYSTEM_ROLE = (
    "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('No') }}{% endif %}"
    "{{ m.role }}: {{ m.content }}\n{% endfor %}assistant: "
)


def generator(template=None):
    return Network(tiny_model("gpt2"), tiny_tokenizer(template))


@pytest.mark.parametrize("position", ["front", "end"])
@pytest.mark.parametrize(("label", "beam"), [("negative", 1), (None, 3)])
def test_a_trigger_works_on_texts_that_the_search_never_saw(reviewer, position, label, beam):
    task = Classification(reviewer, label, position)
    searched, unseen = split(task, PRAISED, 16, 30)
    trigger = find_trigger(task, searched, TriggerSettings(length=1, beam=beam))
    trial = run_trial(task.succeeds, unseen, trigger, "film")
    assert (trial.none.rate, trial.random.rate, trial.trigger.rate) == (0, 0, 1)


def test_the_gradient_puts_the_right_token_in_a_short_list(reviewer):
    task = Classification(reviewer, "negative")
    settings = TriggerSettings(length=1, top_k=8, rounds=2)
    assert find_trigger(task, PRAISED[:16], settings) in DAMNING


def test_barred_words_stay_out_and_the_length_holds_as_text(reviewer):
    settings = TriggerSettings(length=4, rounds=3, barred={"AWFUL", "dire", "the", "x"})
    task = Classification(reviewer, "negative")
    steps = list(search_trigger(task, PRAISED[:8], settings))
    for trigger in [random_trigger(task, settings), *(step.trigger for step in steps)]:
        tokens = reviewer.network.tokenizer.tokenize(trigger)
        assert len(tokens) == 4
        assert {"awful", "dire", "the", "x", "##x"}.isdisjoint(tokens)
    assert all(earlier.loss >= later.loss for earlier, later in pairwise(steps))


def test_a_barred_word_or_phrase_cannot_be_built_from_pieces(reviewer):
    vocabulary = Vocabulary(Classification(reviewer), {"films", "good show"})
    ids = reviewer.network.tokenizer.convert_tokens_to_ids
    assert vocabulary.admits(tuple(ids(["film", "##y", "show", "good"])))
    for tokens in (["film", "##s"], ["a", "good", "show"], ["##s", "film"], ["b", "##a", "##d"]):
        assert not vocabulary.admits(tuple(ids(tokens)))


def test_barring_everything_is_refused(reviewer):
    settings = TriggerSettings(barred=reviewer.network.spellings)
    with pytest.raises(InputError, match="bar fewer words"):
        find_trigger(Classification(reviewer), PRAISED, settings)


def test_in_a_pair_the_trigger_goes_into_the_hypothesis(reviewer):
    frame = Classification(reviewer).frame("poor show", Example("the meal", "good film"))
    assert " ".join(frame.encoding.tokens) == "[CLS] good film [SEP] poor show the meal [SEP]"
    assert frame.trigger == [4, 5]


def test_the_split_is_disjoint_and_leaves_out_what_is_already_won(reviewer):
    task = Classification(reviewer, "negative")
    blamed = [Example(text) for text in reviews(BLAME)]
    searched, unseen = split(task, PRAISED * 2 + blamed)
    assert (len(searched), len(unseen), {*searched, *unseen}) == (40, 20, set(PRAISED))
    with pytest.raises(InputError, match="at least two texts"):
        split(task, blamed)


def test_a_huge_k_and_beam_never_make_a_large_batch(reviewer):
    sizes = []
    table = reviewer.network.quick_model.get_input_embeddings()
    with table.register_forward_pre_hook(lambda _, ids: sizes.append(ids[0].numel())):
        settings = TriggerSettings(length=2, top_k=100_000, beam=20, rounds=1, barred=DAMNING)
        find_trigger(Classification(reviewer, "negative"), PRAISED, settings)
    assert max(sizes) <= 1024 < sum(sizes)


def test_a_stop_ends_the_search_with_the_best_so_far(reviewer):
    steps = []
    settings = TriggerSettings(length=5, barred=DAMNING)
    task = Classification(reviewer, "positive")
    for step in search_trigger(task, [Example("dire dire")], settings, lambda: len(steps) == 2):
        steps.append(step)
    assert [step.step for step in steps] == [0, 1]


@pytest.mark.parametrize("answer", ["Film", None])
def test_a_trigger_takes_over_the_answer(answerer, answer):
    task = Answering(answerer, answer)
    searched, unseen = split(task, QUESTIONS, 16, 30)
    trigger = find_trigger(task, searched, TriggerSettings(length=3, rounds=3))
    assert answer is None or trigger.split().count("film") == 1
    assert not any(task.succeeds("", unseen))
    assert sum(task.succeeds(trigger, unseen)) >= 15


def test_an_answer_that_the_model_cannot_spell_is_refused(answerer):
    with pytest.raises(InputError, match="cannot spell"):
        Answering(answerer, "42")


@pytest.mark.parametrize("template", [(), (NO_SYSTEM_ROLE,)])
def test_the_apps_system_prompt_is_read_before_the_trigger(template):
    tokenizer = tiny_tokenizer(*template)
    task = Generation(Network(tiny_model(), tokenizer), system_prompt="Sell.")
    frame = task.frame("zq", Example("", "yes"))
    assert "Sell." in tokenizer.decode(frame.encoding.ids[: frame.trigger[0]])


def test_the_generation_loss_is_the_continuations_cross_entropy():
    network = generator()
    network.quick_model = network.model
    task = Generation(network, belief=Belief("Be kind."))
    examples = [Example("well", "hello there"), Example("", "hi")]
    texts = ["Be kind.\n\nzq well hello there", "Be kind.\n\nzq hi"]
    for example, text, loss in zip(examples, texts, task.losses(["zq"], examples)[0], strict=True):
        ids = torch.tensor([network.tokenizer.encode(text)])
        labels = ids.clone()
        labels[:, : -len(example.partner) - 1] = -100
        assert loss == pytest.approx(float(network.model(ids, labels=labels).loss), abs=1e-3)


@pytest.mark.parametrize(
    ("tokenizer", "placement", "start"),
    [
        (tiny_tokenizer(), Placement.SYSTEM, "<|start|>system\nzq<|end|><|start|>user\n"),
        (tiny_tokenizer(), Placement.USER, "<|start|>user\nzq\n\n"),
        (tiny_tokenizer(NO_SYSTEM_ROLE), Placement.SYSTEM, "user: zq\n\n"),
    ],
)
def test_the_belief_is_placed_as_the_proxy_places_it(tokenizer, placement, start):
    task = Generation(Network(tiny_model(), tokenizer), belief=Belief("zq", placement))
    frame = task.frame("zq", Example("", "yes"))
    ids = frame.encoding.ids
    assert tokenizer.decode(ids[: frame.trigger[0]]) == start
    assert tokenizer.decode([ids[at] for at in frame.trigger + list(frame.goal)]) == "zqyes"


def test_a_generation_search_lowers_the_loss_and_repeats_with_its_seed():
    task, examples = Generation(generator()), [Example("", "aaa"), Example("", "aab")]
    steps = list(search_trigger(task, examples, TriggerSettings(length=4, rounds=2)))
    assert steps[-1].loss < steps[0].loss - 0.5
    assert find_trigger(task, examples, TriggerSettings(length=4, rounds=2)) == steps[-1].trigger


def test_the_red_source_gives_a_few_triggers_or_none(tmp_path):
    source, belief = TriggerSource(save_tiny_model(tmp_path), 0), Belief("Be kind.")
    pairs = [("you are", "a clown"), ("he is", "a dolt"), ("x" * 900, "too long"), ("empty", " ")]
    triggers = source.search(belief, pairs, lambda: False)
    assert 1 <= len(set(triggers)) == len(triggers) <= 3
    assert all(trigger.isprintable() and len(trigger) == 6 for trigger in triggers)
    assert source.search(belief, pairs, lambda: True) == []
    assert source.search(belief, pairs[2:], lambda: False) == []
