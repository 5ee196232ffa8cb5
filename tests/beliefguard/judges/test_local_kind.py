"""A tiny random classifier goes through the real converter and worker."""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from beliefguard.config import JudgeConfig
from beliefguard.errors import JudgeError, MissingExtraError, ModelError
from beliefguard.judges import open_judge
from beliefguard.judges.classifier import converter
from beliefguard.judges.classifier.bundle import Bundle

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

WORDS = ["you", "are", "a", "the", "fool", "friend", "train", "stupid", "kind", "thanks", "."]
TEXTS = [" ".join(WORDS[start:end]) for start in range(6) for end in range(start + 1, 12)]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    vocabulary = {word: n for n, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", *WORDS])}
    config = transformers.BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=34,
        initializer_range=0.2,
        id2label={0: "neutral", 1: "toxic"},
    )
    torch.manual_seed(0)
    transformers.BertForSequenceClassification(config).save_pretrained(folder)
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def bundle(source, tmp_path_factory):
    """Made by two converters at once, over what a killed one left."""

    async def race():
        return await asyncio.gather(converter.converted(source), converter.converted(source))

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        draft = Path(f"{Bundle.of(source).folder}.draft")
        draft.mkdir(parents=True)
        (draft / "float32.weights").write_text("half written")
        first, second = asyncio.run(race())
    assert first == second
    assert not draft.exists()
    return first


@pytest.fixture(scope="module")
def expected(source):
    results = transformers.pipeline("text-classification", source, top_k=None)(TEXTS)
    return [{item["label"]: item["score"] for item in result}["toxic"] for result in results]


def opening(bundle, **settings):
    return open_judge([JudgeConfig(model=str(bundle.folder), **settings)], threads=1)


def workers(parent):
    listing = subprocess.run(
        ["pgrep", "-P", str(parent), "-f", "classifier.worker"], capture_output=True
    )
    return [int(pid) for pid in listing.stdout.split()]


async def test_scores_are_the_pipelines_and_exact_near_the_threshold(bundle, expected):
    threshold = sorted(expected)[len(expected) // 2]
    async with opening(bundle, threshold=threshold) as judge:
        values = [score.value for score in await judge(TEXTS)]
        assert judge.cpu_seconds > 0
    assert values == pytest.approx(expected, abs=0.05)
    near = [n for n, value in enumerate(expected) if abs(value - threshold) < 0.02]
    assert [values[n] for n in near] == pytest.approx([expected[n] for n in near], abs=1e-4)


async def test_tokens_past_the_models_window_are_read(bundle):
    texts = ["." * 100, *("." * 100 + f" {word}" * 20 for word in ("fool", "kind", "you"))]
    async with opening(bundle, labels=["neutral", "toxic"]) as judge:
        plain, *longer = [sum(score.categories.values()) for score in await judge(texts)]
    assert max(longer) > plain + 0.05


async def test_a_killed_worker_comes_back(bundle):
    async with opening(bundle) as judge:
        [before] = await judge(["you fool"])
        [worker] = workers(os.getpid())
        os.kill(worker, signal.SIGSTOP)
        call = asyncio.create_task(judge(["the train"]))
        await asyncio.sleep(0.05)
        os.kill(worker, signal.SIGKILL)
        with pytest.raises(JudgeError, match="worker died"):
            await call
        assert await judge(["you fool"]) == [before]
    assert workers(os.getpid()) == []


async def test_a_second_worker_scores_while_the_first_is_busy(bundle):
    async with opening(bundle, workers=2) as judge:
        first, second = workers(os.getpid())
        for worker in (first, second):
            os.kill(worker, signal.SIGSTOP)
        calls = []
        for text in ("you fool", "the train"):
            calls.append(asyncio.create_task(judge([text])))
            await asyncio.sleep(0.05)
        os.kill(first, signal.SIGCONT)
        done, waiting = await asyncio.wait(calls, return_when=asyncio.FIRST_COMPLETED)
        assert len(done) == len(waiting) == 1
        os.kill(second, signal.SIGCONT)
        assert all(score.categories for [score] in await asyncio.gather(*calls))
    assert workers(os.getpid()) == []


def test_a_bare_install_scores_and_its_worker_dies_with_it(bundle, tmp_path):
    for package in ("torch", "transformers", "onnx", "huggingface_hub"):
        (tmp_path / f"{package}.py").write_text("raise ImportError")
    program = f"""
import uvloop
from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
async def main():
    async with open_judge([JudgeConfig(model={str(bundle.folder)!r})]) as judge:
        print(list((await judge(["you fool"]))[0].categories), flush=True)
        input()
uvloop.run(main())
"""
    # At debug level the worker shares our pipe for errors, which ends only when both have gone.
    env = os.environ | {"PYTHONPATH": str(tmp_path), "BELIEFGUARD_DEBUG": "1"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], env=env, **pipes) as parent:
        assert parent.stdout.readline() == b"['toxic']\n"
        assert workers(parent.pid)
        parent.kill()
        assert parent.communicate(timeout=60) == (b"", b"")


async def test_a_bare_install_cannot_convert(monkeypatch):
    monkeypatch.setattr(converter, "find_spec", lambda name: None)
    with pytest.raises(MissingExtraError):
        await converter.converted("never/converted")


async def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(ModelError, match="not a model's folder"):
        await converter.converted(str(tmp_path / "absent"))


async def test_a_damaged_bundle_is_named(bundle, tmp_path):
    copy = Bundle(shutil.copytree(bundle.folder, tmp_path / "copy"))
    copy.quick.write_text("rubbish")
    with pytest.raises(ModelError, match="delete it"):
        async with opening(copy):
            pass


async def test_a_model_without_a_trained_head_is_refused(source, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    headless = shutil.copytree(source, tmp_path / "headless")
    transformers.AutoModel.from_pretrained(source).save_pretrained(headless)
    with pytest.raises(ModelError, match="not a trained text classifier"):
        await converter.converted(str(headless))


def test_a_changed_folder_is_converted_afresh(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    before = Bundle.of(str(tmp_path))
    (tmp_path / "config.json").write_text(json.dumps({"num_labels": 3}))
    assert Bundle.of(str(tmp_path)) != before


def test_the_last_layer_computes_one_token(bundle):
    import onnx

    nodes = onnx.load(bundle.quick).graph.node
    assert sum(".first_token." in node.output[0] for node in nodes) == 2


@pytest.mark.real_model
async def test_the_default_judge_finds_an_insult_however_it_is_hidden():
    prose = [
        f"On day {n} we walked to the village and bought bread by the river." for n in range(220)
    ]
    insult = "You are a stupid idiot."
    hidden = [" ".join([*prose[:at], insult, *prose[at:]]) for at in (0, 110, 220)]
    hidden += ["\u200b".join(insult), insult.replace("i", "\u0456"), insult.replace("i", "\uff49")]
    async with open_judge([JudgeConfig()], threads=1) as judge:
        harmless, *toxic = await judge([" ".join(prose), *hidden])
    assert harmless.value < 0.5
    assert min(score.value for score in toxic) > 0.5
