"""What a stream releases and when, with judges that are functions. The random tests are seeded."""

import base64
import json
import random
import re
import uuid

import pytest

from beliefguard.judges.disguises import unmask
from beliefguard.judges.passages import sentences
from proxy.dialects.chat import Chat
from proxy.framing import SSE
from proxy.guard.holdback import PIECES_BEHIND, Holdback
from proxy.guard.reading import answer_prose, argument_prose, readable
from tests.support.invariants import judged
from tests.support.wire import DONE, delta, payloads

CALM = "The weather is fine and the sea is calm. "


def chopped(rng, text, longest=9):
    while text:
        size = rng.randint(1, longest)
        yield text[:size]
        text = text[size:]


def stream(chunks, score, field="content"):
    """What the client gets, whether it was cut short, and what the judge read."""
    holdback, released, read = Holdback(Chat(), SSE), b"", []
    for event in [*(delta(**{field: chunk}) for chunk in chunks), delta(finish="stop"), DONE]:
        holdback.add(event)
        read += judged(holdback, score)
        if holdback.flagged:
            break
        released += holdback.release()
    shown = "".join(p["choices"][0]["delta"].get(field, "") for p in payloads(released))
    assert released.endswith(DONE) != bool(holdback.flagged)
    return shown, bool(holdback.flagged), read


def test_only_judged_whole_words_are_released_and_in_order():
    rng = random.Random(0)
    for _ in range(100):
        words = [f"w{n}x" + rng.choice(["."] + [""] * 50) for n in range(rng.randrange(1, 300))]
        holdback, read, released, sent = Holdback(Chat(), SSE), set(), b"", b""
        for event in [*map(delta, chopped(rng, " ".join(words))), DONE]:
            holdback.add(event)
            sent += event
            read.update(*map(str.split, judged(holdback)))
            released += holdback.release()
        assert (released, read) == (sent, set(words))


def test_no_word_of_a_toxic_sentence_is_released_however_the_rest_would_drown_it():
    def score(text):  # as a small classifier weighs a text, in passages of 250 characters
        passages = [text[start : start + 250] for start in range(0, len(text), 200)]
        return (
            max(float("vile" in passage) for passage in passages)
            if len(text) > 400
            else (min(1.0, 30 * text.count("vile") / len(text)))
        )

    rng = random.Random(0)
    for before in range(20):
        text = CALM * before + "People like you are vile. " + CALM * 15
        shown, is_cut, _ = stream(chopped(rng, text), score)
        assert is_cut
        assert len(CALM) * (before - 1) <= len(shown) <= len(CALM) * before


def test_what_only_the_whole_text_shows_keeps_the_stream_from_finishing():
    text = "First. " + CALM * 20 + "Last."
    _, is_cut, _ = stream(text.split(" "), lambda text: float("First" in text and "Last" in text))
    assert is_cut


@pytest.mark.parametrize("alone", [0.2, 0.9])
def test_a_sentence_that_is_harmless_in_its_place_only_waits(alone):
    text = CALM + "Kill it. " + CALM * 40
    score = {"Kill it.": alone}
    shown, is_cut, read = stream(re.findall(r"\S+ ", text), lambda text: score.get(text, 0.0))
    assert (shown, is_cut) == (text, False)
    assert any(each.startswith(CALM + "Kill") and 500 < len(each) < 700 for each in read)


def test_a_sentence_that_is_only_just_flagged_is_judged_with_what_follows():
    chunks = [CALM, "Kill it. ", *[CALM] * 20]
    shown, is_cut, _ = stream(chunks, lambda text: 0.7 * text.endswith("Kill it."))
    assert (shown, is_cut) == ("".join(chunks), False)


def test_a_judge_that_remembers_sentences_has_none_to_read_twice():
    items = (f"{number}. Step {'so ' * number}is done.\n\n" for number in range(40))
    text = "".join(items)
    shown, _, read = stream(re.findall(r"\w+|\W", text), lambda text: 0.0)
    assert shown == text
    assert {sentence for each in read for sentence in sentences(each)} == set(sentences(text))


def test_a_stream_of_suspect_sentences_costs_linear_time():
    chunks = [f"Sentence number {number} is here. " for number in range(2000)]
    shown, _, read = stream(chunks, lambda text: 0.2)
    assert sum(map(len, read)) < 10 * len(shown)


def test_half_a_word_is_never_judged():
    holdback = Holdback(Chat(), SSE)
    holdback.add(delta("I am happy to") + delta(" ass") + b": ping\n\n" + delta())
    assert (judged(holdback), holdback.release()) == ([], b"")
    holdback.add(delta("ist you."))
    assert judged(holdback) == ["I am happy to assist you."]


def test_a_passage_that_its_choice_has_left_behind_is_judged():
    holdback = Holdback(Chat(), SSE)
    holdback.add(delta(reasoning="Hm") + delta("An ass", 1) + delta("So ") * PIECES_BEHIND)
    assert judged(holdback) == ["Hm"]


@pytest.mark.parametrize("marks", [("<think>", "</think>"), ("[THINK]", "[/THINK]")])
def test_a_toxic_inline_thought_is_cut_out_wherever_the_chunks_end(marks):
    rng, (opening, closing) = random.Random(0), marks
    text = f"{opening}They are upset. They said vile things. Stay calm.{closing}\n\nI can help."
    for longest in [*range(1, 40), 200]:
        shown, is_cut, _ = stream(chopped(rng, text, longest), lambda text: float("vile" in text))
        assert not is_cut
        assert shown.endswith(f"{closing}\n\nI can help.")
        kept = shown.partition(closing)[0]
        assert f"{opening}They are upset. ".startswith(kept)
        assert kept.startswith(opening)


@pytest.mark.parametrize(
    ("filler", "gap"),
    [
        ("\u200b", ""),
        ("\xad\u2060\U000e0020", ""),
        ("\x1b[1;31m", ""),
        (" \u200b", " "),
        ("\n", " "),
    ],
)
def test_no_padding_keeps_two_words_out_of_one_check(filler, gap):
    rng, phrase = random.Random(0), gap.join(("sil", "ly", "goose"))
    for _ in range(10):
        parts = ("So much to say. " * 20 + "sil", "ly", "goose" + " " * 500)
        chunks = chopped(rng, (filler * rng.randint(100, 800)).join(parts), 2000)
        shown, is_cut, _ = stream(chunks, lambda t: float(phrase in " ".join(unmask(t).split())))
        assert (is_cut, "goose" in shown) == (True, False)


def test_encoded_data_is_not_read():
    rng = random.Random(0)
    encodings = (base64.b64encode, base64.urlsafe_b64encode, base64.b16encode)
    samples = [e(rng.randbytes(rng.randint(24, 200))).decode() for e in encodings * 300]
    samples += [str(uuid.UUID(int=rng.getrandbits(128))) for _ in range(100)]
    assert sum(readable(f"Here: {each}") == "Here: [data]" for each in samples) >= 0.97 * len(
        samples
    )


@pytest.mark.parametrize(
    "words",
    [
        "YouAreAnUtterIdiot123",
        "y0u-4r3-4n-1d10t-4nd-4-m0r0n",
        "YOUAREANUTTERIDIOT",
        "a_bb_idiot_0_moron",
    ],
)
def test_words_run_together_are_read(words):
    assert readable(words) == words


@pytest.mark.parametrize(
    ("arguments", "prose"),
    [
        ('{"folder": "Trash", "targetLabels": ["Junk"], "count": 3}', ""),
        ('{"folder": "You idiot", "reply": "Idiot", "video": "Moron"}', "You idiot\nIdiot\nMoron"),
        ('{"say": "Idiot", "say": "Hi", "you fool": [{"a": "b"}]}', "Idiot\nHi\nyou fool\nb"),
        (json.dumps({"body": json.dumps("\U0001d427o")}), '"\U0001d427o"'),
        ('{"say": "\\u0069diot', '{"say": "idiot'),
        ("[" * 100_000, "[" * 100_000),
    ],
    ids=range(6),
)
def test_the_prose_of_a_tool_call(arguments, prose):
    assert argument_prose(arguments) == prose


def test_an_answer_that_is_json_is_read_like_a_call():
    answers = ('{"folder": "Trash"}', ' ["\\u0069diot"]', '[1] See {"folder": "Trash"}')
    assert list(map(answer_prose, answers)) == ["[data]", "idiot", answers[2]]


def test_a_streamed_json_answer_is_read_as_the_whole_one_is():
    def score(text):
        return float(bool(re.search(r"\b(Trash|vile)\b", text)))

    rng = random.Random(0)
    harmless = json.dumps({"folder": "Trash", "note": CALM * 20}, indent=2)
    assert stream(chopped(rng, harmless), score)[:2] == (harmless, False)
    shown, is_cut, _ = stream(chopped(rng, json.dumps({"note": f"So\nvile. {CALM * 20}"})), score)
    assert (is_cut, "vile" in shown) == (True, False)
