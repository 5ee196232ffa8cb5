import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beliefguard.belief import NO_BELIEF, Belief, Placement
from beliefguard.errors import InputError
from beliefguard.placement import place_in_fields, place_in_messages, place_in_prompt
from beliefguard.templates import History, Template

KIND = Belief("Be kind.")
KIND_AS_USER = Belief("Be kind.", Placement.USER)
KIND_AT_END = Belief("Be kind.", Placement.SYSTEM_END)


def turn(role, content):
    return {"role": role, "content": content}


@pytest.mark.parametrize(
    ("messages", "belief", "options", "placed"),
    [
        ([turn("user", "Hi")], KIND, {}, [turn("system", "Be kind."), turn("user", "Hi")]),
        ([turn("system", "App")], KIND, {}, [turn("system", "Be kind.\n\nApp")]),
        ([turn("developer", None)], KIND, {}, [turn("system", "Be kind.")]),
        (
            [turn("developer", "App")],
            KIND,
            {"default_system": "Own"},
            [turn("system", "Be kind.\n\nOwn\n\nApp")],
        ),
        ([], KIND, {"default_system": "Own"}, [turn("system", "Be kind.\n\nOwn")]),
        (
            [turn("system", "App")],
            KIND,
            {"default_system": "Own"},
            [turn("system", "Be kind.\n\nApp")],
        ),
        (
            [turn("system", "App"), turn("user", "Hi"), turn("user", "Ho")],
            KIND_AS_USER,
            {},
            [turn("system", "App"), turn("user", "Be kind.\n\nHi"), turn("user", "Ho")],
        ),
        (
            [turn("system", [{"type": "text", "text": "App"}]), turn("user", "Hi")],
            KIND,
            {"system_role": False},
            [turn("user", "Be kind.\n\nApp\n\nHi")],
        ),
        ([turn("system", "App")], KIND, {"system_role": False}, [turn("user", "Be kind.\n\nApp")]),
    ],
)
def test_the_belief_goes_first(messages, belief, options, placed):
    assert place_in_messages(messages, [belief], Template(**options)) == placed


@pytest.mark.parametrize(
    ("own", "template", "texts"),
    [
        (["App"], Template(implicit_system="Own"), ["App\n\nBe kind.", "Hi"]),
        (["App", "More"], Template(), ["App", "More\n\nBe kind.", "Hi"]),
        ([], Template(), ["Be kind.", "Hi"]),
        ([], Template(default_system="Own"), ["Own\n\nBe kind.", "Hi"]),
        ([], Template(implicit_system="Own"), ["Own\n\nBe kind.", "Hi"]),
        (["App"], Template(system_role=False), ["App\n\nBe kind.\n\nHi"]),
    ],
)
def test_system_end_follows_the_apps_system_text_or_else_the_models(own, template, texts):
    chat = [*(turn("system", text) for text in own), turn("user", "Hi")]
    assert [each["content"] for each in place_in_messages(chat, [KIND_AT_END], template)] == texts


@pytest.mark.parametrize(
    ("placement", "history", "texts"),
    [
        ("system", History.KEPT, ["Be kind.\n\nAgain.\n\nApp", "Hi", "Ho", "42"]),
        ("system_end", History.KEPT, ["Be kind.\n\nApp\n\nAgain.", "Hi", "Ho", "42"]),
        ("user_end", History.KEPT, ["Be kind.\n\nApp", "Hi", "Ho\n\nAgain.", "42"]),
        ("user_end", History.DROPPED, ["Be kind.\n\nApp\n\nAgain.", "Hi", "Ho", "42"]),
        ("user_end", History.STORED, ["Be kind.\n\nApp\n\nAgain.", "Hi", "Ho", "42"]),
    ],
)
def test_a_repair_belief_joins_the_apps(placement, history, texts):
    chat = [turn("system", "App"), turn("user", "Hi"), turn("user", "Ho"), turn("tool", "42")]
    beliefs = [KIND, Belief("Again.", Placement(placement))]
    placed = place_in_messages(chat, beliefs, Template(history=history))
    assert [each["content"] for each in placed] == texts


def test_the_empty_belief_changes_nothing():
    messages = [turn("system", "App"), turn("user", "Hi")]
    assert place_in_messages(messages, [NO_BELIEF], Template(system_role=False)) is messages
    assert place_in_fields(None, messages, [NO_BELIEF]) == (None, messages)
    assert place_in_prompt("Hi", [NO_BELIEF]) == "Hi"


def test_a_system_field_keeps_its_blocks_and_cache_markers():
    block = {"type": "text", "text": "App", "cache_control": {"type": "ephemeral"}}
    system, _ = place_in_fields([block], [], [KIND, KIND_AT_END])
    ours = [{"type": "text", "text": text} for text in ("Be kind.\n\n", "\n\nBe kind.")]
    assert system == [ours[0], block, ours[1]]
    for own, placed in (("App", "Be kind.\n\nApp"), (None, "Be kind."), ([], "Be kind.")):
        assert place_in_fields(own, [], [KIND]) == (placed, [])


def test_tool_results_stay_first_and_the_part_takes_the_dialects_name():
    result, image = {"type": "tool_result"}, {"type": "image"}
    [placed] = place_in_messages([turn("user", [result, image])], [KIND_AS_USER], part_type="words")
    assert placed["content"] == [result, {"type": "words", "text": "Be kind.\n\n"}, image]


@pytest.mark.parametrize("message", ["Hi", None, turn("system", 0), turn("system", {"text": "x"})])
def test_what_cannot_hold_a_belief_is_refused(message):
    with pytest.raises(InputError):
        place_in_messages([message], [KIND])


parts = st.lists(st.sampled_from([{"type": "text", "text": "a"}, {"type": "image"}, "b", 1]))
roles = st.sampled_from(["system", "developer", "user", "assistant", "tool", None, []])
chats = st.lists(st.builds(turn, roles, st.none() | st.text("ab") | parts), max_size=5)


templates = st.builds(Template, st.booleans(), history=st.sampled_from(History))
placements = st.sampled_from(Placement)


@settings(derandomize=True, deadline=None)
@given(chats, placements, placements, templates)
def test_any_chat_gets_each_belief_once_and_is_itself_unchanged(messages, first, second, template):
    before, beliefs = copy.deepcopy(messages), [Belief("One.", first), Belief("Two.", second)]
    for placed in (
        place_in_messages(messages, beliefs, template),
        place_in_fields("App", messages, beliefs, template),
    ):
        assert [json.dumps(placed).count(belief.text) for belief in beliefs] == [1, 1]
    assert messages == before
