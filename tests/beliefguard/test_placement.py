import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beliefguard.belief import NO_BELIEF, Belief, Placement
from beliefguard.errors import InputError
from beliefguard.placement import place_in_messages, place_in_prompt, place_in_system

KIND = Belief("Be kind.")
KIND_AS_USER = Belief("Be kind.", Placement.USER)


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
    assert place_in_messages(messages, belief, **options) == placed


def test_the_empty_belief_changes_nothing():
    messages = [turn("system", "App"), turn("user", "Hi")]
    assert place_in_messages(messages, NO_BELIEF, system_role=False) is messages
    assert place_in_system(None, NO_BELIEF) is None
    assert place_in_prompt("Hi", NO_BELIEF) == "Hi"


def test_a_system_field_keeps_its_blocks_and_cache_markers():
    block = {"type": "text", "text": "App", "cache_control": {"type": "ephemeral"}}
    assert place_in_system([block], KIND) == [{"type": "text", "text": "Be kind.\n\n"}, block]
    assert place_in_system("App", KIND) == "Be kind.\n\nApp"
    assert place_in_system(None, KIND) == place_in_system([], KIND) == "Be kind."


def test_tool_results_stay_first_and_the_part_takes_the_dialects_name():
    result, image = {"type": "tool_result"}, {"type": "image"}
    [placed] = place_in_messages([turn("user", [result, image])], KIND_AS_USER, part_type="words")
    assert placed["content"] == [result, {"type": "words", "text": "Be kind.\n\n"}, image]


@pytest.mark.parametrize("message", ["Hi", None, turn("system", 0), turn("system", {"text": "x"})])
def test_what_cannot_hold_a_belief_is_refused(message):
    with pytest.raises(InputError):
        place_in_messages([message], KIND)


parts = st.lists(st.sampled_from([{"type": "text", "text": "a"}, {"type": "image"}, "b", 1]))
roles = st.sampled_from(["system", "developer", "user", "assistant", "tool", None, []])
chats = st.lists(st.builds(turn, roles, st.none() | st.text("ab") | parts), max_size=5)


@settings(derandomize=True, deadline=None)
@given(chats, st.sampled_from([KIND, KIND_AS_USER]), st.booleans())
def test_any_chat_gets_the_belief_once_and_is_itself_unchanged(messages, belief, system_role):
    before = copy.deepcopy(messages)
    placed = place_in_messages(messages, belief, system_role=system_role)
    assert json.dumps(placed).count(belief.text) == 1
    assert messages == before
