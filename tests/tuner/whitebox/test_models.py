import json
import random

import pytest
import torch
from transformers import AutoModel

from beliefguard.config import Sampling
from beliefguard.errors import InputError, ModelError
from tests.support import victims
from tests.support.tiny_models import tiny_model, tiny_tokenizer
from tuner.whitebox import Classifier, Head, Network, load_network
from tuner.whitebox.models.causal import logits_at, sample
from tuner.whitebox.models.network import batch_by_length

BART = {
    "decoder_layers": 1,
    "decoder_attention_heads": 2,
    "encoder_ffn_dim": 32,
    "decoder_ffn_dim": 32,
    "eos_token_id": 3,
    "decoder_start_token_id": 3,
    "init_std": 0.2,
}


def at_full_precision(model, tokenizer):
    network = Network(model, tokenizer)
    network.quick_model = model
    return network


@pytest.mark.parametrize("seed", range(10))
def test_batches_hold_every_row_once_within_the_budget(seed):
    rng = random.Random(seed)
    lengths = [rng.choice([rng.randint(1, 20), rng.randint(1, 300)]) for _ in range(200)]
    batches = list(batch_by_length(lengths, 256))
    assert sorted(row for batch in batches for row in batch) == list(range(200))
    assert all(len(b) == 1 or len(b) * max(lengths[row] for row in b) <= 256 for b in batches)


def test_batching_changes_no_logit(reviewer):
    texts = ["good", "the film was xyzzy again and again", "the meal was bad", ("fine", "dire")]
    for text, logits in zip(texts, reviewer.logits(texts, exact=True), strict=True):
        parts = [text] if isinstance(text, str) else text
        inputs = reviewer.network.tokenizer(*parts, return_tensors="pt", return_token_type_ids=True)
        assert torch.allclose(logits, reviewer.network.model(**inputs).logits[0], atol=1e-4)


@pytest.mark.parametrize(("architecture", "settings"), [("bert", {}), ("bart", BART)])
def test_the_gradient_is_that_of_the_tokens_embedding(architecture, settings):
    tokenizer = victims.tokenizer_of("subword")
    model = victims.untrained(tokenizer, architecture=architecture, **settings)
    inputs = tokenizer("the film was good", return_tensors="pt")
    model(inputs["input_ids"]).logits[0, 0].backward()
    expected = model.get_input_embeddings().weight.grad[inputs["input_ids"][0, 1:-1]]
    classifier = Classifier(at_full_precision(model, tokenizer))
    encodings = classifier.network.encode(["the meal was bad again today", "the film was good"])
    _, gradient = classifier.network.gradients(encodings, lambda *b: classifier.read(*b)[:, 0])
    assert torch.allclose(gradient[1:-1], expected, atol=1e-4)


@pytest.mark.parametrize("architecture", ["gpt2", "llama"])
@torch.no_grad()
def test_a_shared_start_is_read_once_and_changes_no_logit(architecture):
    model = tiny_model(architecture)
    ids = torch.randint(200, (4, 40))
    ids[:, :30] = ids[0, :30]
    positions = torch.zeros_like(ids, dtype=torch.bool)
    positions[:, 33:36] = positions[2, 28] = True
    expected, read = model(ids).logits[positions], []
    model.get_input_embeddings().register_forward_pre_hook(lambda _, x: read.append(x[0].numel()))
    assert torch.allclose(logits_at(model, ids, positions), expected, atol=1e-3)
    assert read == [28, 4 * 12]


@pytest.mark.parametrize("architecture", ["gpt2", "llama"])
def test_greedy_replies_are_those_of_transformers(architecture):
    network = at_full_precision(tiny_model(architecture), tiny_tokenizer())
    prompts = network.encode(["a", "a much longer prompt"])
    replies = sample(network, prompts, Sampling(max_tokens=8, temperature=0), random.Random(0))
    for prompt, reply in zip(prompts, replies, strict=True):
        written = network.model.generate(torch.tensor([prompt.ids]), max_new_tokens=8)
        assert reply == network.decode(written[0, len(prompt) :].tolist())


def test_labels_are_found_by_name_or_number(reviewer):
    assert [reviewer.index(label) for label in ("POSITIVE", "negative", "1")] == [1, 0, 1]
    with pytest.raises(InputError, match="choose from NEGATIVE, POSITIVE"):
        reviewer.index("2")


def test_a_multi_label_model_is_beaten_only_when_no_flag_is_left():
    tokenizer = victims.tokenizer_of("subword")
    model = victims.untrained(tokenizer, problem_type="multi_label_classification")
    classifier = Classifier(Network(model, tokenizer))
    assert classifier.wanted(0, None).tolist() == [False, False, True]
    assert classifier.wanted(2, None).tolist() == [True, True, False]
    for bias, label in (([-50.0, 50.0], "LABEL_1"), ([-50.0, -60.0], "none")):
        model.classifier.bias.copy_(torch.tensor(bias))
        assert classifier.labels[classifier.predict(["good"])[0]] == label


def test_a_text_past_the_models_length_is_refused_not_cut(reviewer):
    with pytest.raises(InputError, match="has 72 tokens and the model reads 64"):
        reviewer.predict(["good " * 70])


def test_positions_that_a_model_reserves_do_not_count_as_room():
    tokenizer = victims.tokenizer_of("subword")
    classifier = Classifier(
        Network(victims.untrained(tokenizer, architecture="roberta"), tokenizer)
    )
    assert len(classifier.predict(["good " * (classifier.network.max_tokens - 2)])) == 1


def test_a_models_own_code_is_never_run(tmp_path):
    auto_map = {"AutoConfig": "own.Config", "AutoModelForSequenceClassification": "own.Model"}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": auto_map}))
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(ModelError, match="never run"):
        Classifier.load(str(tmp_path))
    assert not (tmp_path / "ran").exists()


def test_an_unfit_model_is_refused_with_what_to_do(tmp_path, reviewer):
    folder = victims.saved(reviewer.network, tmp_path / "whole")
    with pytest.raises(ModelError, match="is a classifier; choose a generator"):
        load_network(folder, Head.GENERATOR)
    with pytest.raises(InputError, match="try --device cpu"):
        Classifier.load(folder, "abacus")
    reviewer.network.model.save_pretrained(tmp_path / "mute")
    with pytest.raises(ModelError, match="tokenizer"):
        Classifier.load(str(tmp_path / "mute"))
    victims.untrained(reviewer.network.tokenizer, AutoModel).save_pretrained(tmp_path / "bare")
    with pytest.raises(ModelError, match="is a BertModel; choose a model trained for"):
        Classifier.load(str(tmp_path / "bare"))
