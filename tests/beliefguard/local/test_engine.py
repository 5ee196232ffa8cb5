import asyncio
import random
from types import SimpleNamespace

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from beliefguard.config.target import DEFAULT_LOCAL_MODEL
from beliefguard.errors import ModelError
from beliefguard.local.engine.loop import Engine
from beliefguard.local.engine.sampling import SamplingParams
from beliefguard.local.engine.scheduler import Scheduler
from beliefguard.local.engine.sequence import Sequence
from beliefguard.local.runners import threads
from beliefguard.local.runners.choice import choose_runner
from beliefguard.local.runners.packed import PackedRunner
from beliefguard.local.runners.plain import PlainRunner
from beliefguard.local.runners.protocol import Piece
from tests.support.tiny_models import CONTEXT, tiny_model

CPU = torch.device("cpu")


def sequence(prompt, new=10, temperature=0, seed=0, urgent=True):
    return Sequence(
        list(prompt), new, SamplingParams(temperature), seed, [], frozenset(), str, urgent
    )


def prompts(count, longest=400):
    """They share starts of every length, and end on both sides of page boundaries."""
    rng = random.Random(0)
    common = rng.choices(range(256), k=longest)
    lengths = [1, 63, 64, 65, longest, *(rng.randint(2, longest // 2) for _ in range(count - 5))]
    return [(common[: rng.randint(0, n)] + rng.choices(range(256), k=n))[:n] for n in lengths]


def greedy(model, prompt, new=10):
    inputs = torch.tensor([prompt])
    options = {"max_new_tokens": new, "do_sample": False, "eos_token_id": None}
    return model.generate(inputs, attention_mask=torch.ones_like(inputs), **options)[0].tolist()


async def finish(engine, one):
    async for _ in engine.generate(one):
        pass
    return one.tokens


async def finish_all(runner, sequences):
    with Engine(runner) as engine:
        return await asyncio.gather(*(finish(engine, one) for one in sequences))


def cramped_runner():
    """Its cache holds just one whole context."""
    return PackedRunner(tiny_model(), CONTEXT, cache_bytes=0)


@pytest.mark.parametrize(
    ("architecture", "settings", "kind"),
    [
        ("llama", {}, PackedRunner),
        ("gpt2", {}, PackedRunner),
        ("qwen3", {}, PackedRunner),
        ("gpt_neox", {"intermediate_size": 64}, PackedRunner),
        ("mistral", {"sliding_window": 16}, PlainRunner),
        ("bloom", {}, PlainRunner),
        ("mamba", {}, PlainRunner),
    ],
)
async def test_greedy_replies_are_those_of_transformers(architecture, settings, kind):
    model = tiny_model(architecture, **settings)
    expected = [greedy(model, prompt) for prompt in prompts(10)]
    runner = choose_runner(model, CONTEXT, CPU, torch.float32)
    assert isinstance(runner, kind)
    assert await finish_all(runner, map(sequence, prompts(10))) == expected


@pytest.mark.real_model
@pytest.mark.parametrize("name", [DEFAULT_LOCAL_MODEL, "distilbert/distilgpt2"])
async def test_a_real_model_keeps_its_replies_and_its_distribution(name):
    prompt = AutoTokenizer.from_pretrained(name).encode("The three largest cities of Europe are")
    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    expected = greedy(model, prompt)
    exact = model(torch.tensor([expected])).logits[0].detach().log_softmax(-1)
    runner = choose_runner(model, CONTEXT, CPU, torch.float32)
    assert await finish_all(runner, [sequence(prompt)]) == [expected]

    if torch.cpu.get_capabilities().get("avx512_bf16"):
        model = AutoModelForCausalLM.from_pretrained(name)
        runner, one = choose_runner(model, CONTEXT, CPU, torch.bfloat16), sequence(expected)
        assert isinstance(runner, PackedRunner)
        runner.admit(one)
        rows = [runner.run([Piece(one, at, at + 1)])[0] for at in range(len(expected))]
        rounded = torch.stack([torch.from_numpy(row) for row in rows]).log_softmax(-1)
        assert (exact.exp() * (exact - rounded)).sum(-1).mean() < 0.005


async def test_a_seed_gives_the_same_reply_alone_and_in_a_crowd_that_overflows_the_cache():
    def crowd():
        return [
            sequence(prompt, 20, temperature=1, seed=seed, urgent=seed % 3 == 0)
            for seed, prompt in enumerate(prompts(30))
        ]

    alone = [(await finish_all(cramped_runner(), [one]))[0] for one in crowd()]
    assert await finish_all(cramped_runner(), crowd()) == alone


@pytest.mark.parametrize("shared", [1, 40, 64, 100])
async def test_a_known_start_is_not_computed_again(shared):
    runner = cramped_runner()
    await finish_all(runner, [sequence(range(100))])
    second = sequence([*range(shared), 255, 255])
    runner.admit(second)
    assert second.computed == shared


def test_a_user_goes_ahead_of_the_queue_and_takes_most_of_the_step():
    scheduler = Scheduler(PackedRunner(tiny_model(), CONTEXT))
    for _ in range(300):
        scheduler.add(sequence([1], urgent=False))
    assert len(scheduler.plan()) == 128
    scheduler.add(user := sequence([2, 3]))
    first, *others = scheduler.plan()
    assert first == Piece(user, 0, 2)
    assert len(others) == 8


async def test_a_probe_that_gives_its_room_to_a_user_resumes_unharmed():
    probe, user = sequence([5, 6], 400, urgent=False), sequence(range(200))
    with Engine(cramped_runner()) as engine:
        probing = engine.generate(probe)
        await anext(probing)
        await finish(engine, user)
        async for _ in probing:
            pass
    assert probe.tokens == greedy(tiny_model(), [5, 6], 400)


def test_an_abandoned_sequence_frees_its_room():
    scheduler = Scheduler(cramped_runner())
    first, second = sequence([1], 500), sequence([2], 500)
    scheduler.add(first)
    scheduler.add(second)
    assert [piece.sequence for piece in scheduler.plan()] == [first]
    first.abandoned = True
    assert [piece.sequence for piece in scheduler.plan()] == [second]


async def test_the_engine_outlives_a_failed_step():
    with Engine(cramped_runner()) as engine:
        with pytest.raises(ModelError, match="IndexError"):
            await finish(engine, sequence([10**6]))
        assert await finish(engine, sequence([1])) == greedy(tiny_model(), [1])


@pytest.mark.parametrize(("cores", "expected"), [(3.0, [4] * 8), (0.9, [4, 1, 1, 1, 1, 1, 4, 1])])
def test_a_starved_pool_gives_way_to_one_thread_and_is_tried_again(monkeypatch, cores, expected):
    now, counts, used = [0], [4], []
    clock = SimpleNamespace(monotonic=lambda: now[0], process_time=lambda: now[0] * cores)
    pool = SimpleNamespace(get_num_threads=lambda: counts[-1], set_num_threads=counts.append)
    monkeypatch.setattr(threads, "time", clock)
    monkeypatch.setattr(threads, "torch", pool)
    governor = threads.ThreadGovernor()
    for _ in expected:
        with governor.step():
            now[0] += 1
            used.append(counts[-1])
    assert used == expected
