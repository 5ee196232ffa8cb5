from hypothesis import given, settings
from hypothesis import strategies as st

from beliefguard.judges.passages import sentences, split

SIZE = 100
seeded = settings(derandomize=True, deadline=None)
endings = st.lists(st.sampled_from([" ", " ", " ", ". ", "\n", "。", "x" * 150]), max_size=200)


def numbered(endings):
    return "".join(f"w{number}w{ending}" for number, ending in enumerate(endings))


@seeded
@given(endings)
def test_passages_are_short_and_keep_every_word_whole(endings):
    passages = list(split(numbered(endings), SIZE))
    assert all(0 < len(passage) <= SIZE for passage in passages)
    assert all(any(f"w{n}w" in passage for passage in passages) for n in range(len(endings)))


@seeded
@given(endings)
def test_a_growing_text_keeps_its_earlier_passages(endings):
    settled = list(split(numbered(endings), SIZE))[:-1]
    assert list(split(numbered(endings) + " and more", SIZE))[: len(settled)] == settled


def test_a_phrase_is_seen_whole_wherever_the_cut_falls():
    for before in range(120):
        text = "a" * (before % 3) + " so" * before + " you are an idiot" + " so" * 50
        assert any("you are an idiot" in passage for passage in split(text, SIZE))


def test_cuts_fall_between_sentences():
    sentence = "This sentence has forty characters, yes."
    assert list(split(" ".join([sentence] * 3), SIZE)) == [f"{sentence} {sentence}", sentence]


@seeded
@given(st.text(st.sampled_from('ab .!\n"。'), max_size=200))
def test_sentences_lose_nothing_but_space(text):
    assert all(sentences(text))
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())


def test_a_few_characters_stay_with_the_next_sentence():
    text = "1. Boil the water. It takes 2.5 minutes!\nThen pour it"
    assert sentences(text) == ["1. Boil the water.", "It takes 2.5 minutes!", "Then pour it"]
