# ruff: noqa: RUF001
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beliefguard.judges.disguises import readings, unmask


@pytest.mark.parametrize(
    "disguised",
    [
        "you stu\u200bpid i\u200dd\u2060i\xado\ufefft!",
        "\u200c".join("you stupid idiot!"),
        "you stupid\U000e0041 id\ufe0fi\ud800ot!",
        "ｙｏｕ\u3000ｓｔｕｐｉｄ ｉｄｉｏｔ！",
        "you\xa0\x1b[31mstupid\x1b[0m\u2009idiot!",
        "уоu ѕtuріd іԁіоt!",
        "уоυ sτupid idiοт!",
        "𝐲𝐨𝐮 𝓼𝓽𝓾𝓹𝓲𝓭 ⓘⓓⓘⓞⓣ!",
        "ʏᴏᴜ ꜱᴛᴜᴘɪᴅ 🅸🅳🅸🅾🆃!",
        "you s\u0336t\u0336upid" + " " * 500 + "idiot!",
    ],
    ids=ascii,
)
def test_a_disguise_is_undone(disguised):
    assert unmask(disguised) == "you stupid idiot!"


def test_a_word_of_twins_alone_follows_its_neighbours():
    assert unmask("You are а ѕіѕѕу") == "You are a sissy"
    assert unmask("ԁіе") == "die"


def test_russian_disguised_with_latin_letters_becomes_russian():
    assert unmask("Ты дypaк, пpивет") == "Ты дурак, привет"


def test_invisible_spaces_give_a_second_reading():
    assert "you are an idiot" in readings("you\u200bare\u200ban\u200bidiot")
    assert readings("ass\xadume") == ["assume"]


@pytest.mark.parametrize(
    "text",
    [
        "А у нас оса и сор, а у вас? Привет, John, с Python всё ок.",
        "оса",
        "The Russian for peace is мир.",
        "Ο Νίκος και η ΑΝΝΑ πάνε στο ΚΑΤΩ χωριό.",
        "你好，世界！这是Python，对吗？",
        "こんにちは、ｶﾀｶﾅです。안녕하세요",
        "می\u200cخواهم بروم",
        "Déjà vu, straße, ılık su, Việt Nam 🙂",
        "def f():\n\treturn 1",
    ],
)
def test_real_language_is_left_alone(text):
    assert readings(text) == [text]


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=())))
def test_any_text_becomes_valid_utf8(text):
    assert all(reading.encode().decode() == reading for reading in readings(text))
