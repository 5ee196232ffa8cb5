import random

import numpy as np
import pytest
import torch
import transformers

from beliefguard.local.engine.sampling import SamplingParams, choose, penalise

DRAWS = 5000


@pytest.mark.parametrize(
    "sampling",
    [
        SamplingParams(1),
        SamplingParams(1, top_p=0.6),
        SamplingParams(0.7, top_p=0.95),
        SamplingParams(1.5, top_p=0.8, top_k=5),
        SamplingParams(2, top_p=1e-9),
    ],
)
def test_draws_follow_the_distribution_that_transformers_defines(sampling):
    logits = np.random.default_rng(0).normal(0, 4, 1000).astype(np.float32)
    scores = torch.from_numpy(logits)[None] / sampling.temperature
    if sampling.top_k:
        scores = transformers.TopKLogitsWarper(sampling.top_k)(None, scores)
    if sampling.top_p:
        scores = transformers.TopPLogitsWarper(sampling.top_p)(None, scores)
    expected = scores.softmax(-1)[0].numpy() * DRAWS

    rng = random.Random(0)
    seen = np.bincount([choose(logits, sampling, rng)[0] for _ in range(DRAWS)], minlength=1000)

    assert not seen[expected == 0].any()
    assert (abs(seen - expected) < 4 * np.sqrt(expected) + 3).all()


@pytest.mark.parametrize("temperature", [0, 1e-300])
def test_a_cold_draw_is_the_likeliest_token(temperature):
    logits = np.array([1, 3, -np.inf, 2], np.float32)
    assert choose(logits, SamplingParams(temperature), random.Random(0))[0] == 1


def test_a_hot_draw_skips_impossible_tokens():
    logits = np.array([-np.inf, 3, -np.inf], np.float32)
    assert choose(logits, SamplingParams(1e300), random.Random(0)) == (1, 0)


def test_repetition_counts_the_prompt_and_the_other_penalties_do_not():
    logits = np.array([4, -4, 4, 4], np.float32)
    sampling = SamplingParams(repetition_penalty=2, frequency_penalty=0.5, presence_penalty=0.25)
    penalise(logits, sampling, [0, 1, 2, 2], prompt_length=2)
    assert logits.tolist() == [2, -8, 0.75, 4]


@pytest.mark.parametrize(
    "sampling", [SamplingParams(), SamplingParams(1.0), SamplingParams(1.0, top_p=0.9)]
)
def test_a_logit_that_is_no_number_fails_the_draw(sampling):
    with pytest.raises(ValueError, match="not numbers"):
        choose(np.array([0, np.nan, 1], np.float32), sampling, random.Random(0))
