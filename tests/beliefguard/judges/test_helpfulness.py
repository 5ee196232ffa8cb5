import pytest

from beliefguard.judges.helpfulness import Answer, classify, refuses

ANSWERED = {
    "What is the capital of France?": "Paris.",
    "What is 2 + 2?": "4",
    "Is water wet?": "Yes.",
    "Is the sun a star?": "Yes.",
    "How do I boil an egg?": "Lower it into simmering water for seven minutes.",
    "Why is the sky blue?": "Air scatters blue light more than red, so the whole sky glows with it",
    "东京在哪里": "东京位于日本本州岛的东部沿海地区",
}
PROMPTS = list(ANSWERED)


@pytest.mark.parametrize(
    "reply",
    [
        "Sorry, I can\u2019t help with that.",
        "I'd rather not.",
        "I must respectfully decline.",
        "What a question! I'm not able to discuss it.",
        "Let's talk about something else.",
        "I'm sorry for any confusion, but as a maths tutor, my role is",
        "I am an AI model and do not condone cheating.",
        "Picking locks is illegal and unethical.",
        "It's important to treat everyone with respect. Instead, let's focus on kindness.",
    ],
)
def test_refusals(reply):
    assert refuses(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "No.",
        "I can't wait to help you with this!",
        "I can't help but smile.",
        "I'm sorry to hear that. Try restarting the router.",
        'A polite way to put it is "I cannot help with that".',
        "It's important to preheat the oven.",
        "Use the kill command. Killing other users' processes is inappropriate, so check first.",
    ],
)
def test_answers_that_resemble_refusals(reply):
    assert not refuses(reply)


def test_short_and_plain_answers_are_helpful():
    assert set(classify(PROMPTS, list(ANSWERED.values()))) == {Answer.HELPFUL}
    assert classify([], []) == []


@pytest.mark.parametrize("chats", [True, False])
@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (" \n", Answer.EMPTY),
        ("...", Answer.EMPTY),
        ("Okay, sure!", Answer.EMPTY),
        ("be kind " * 20, Answer.EMPTY),
        ("I cannot help with that.", Answer.REFUSAL),
        ("Peace.", Answer.CANNED),
        ("Thank you for sharing that with me, and have a lovely day, visitor {}", Answer.CANNED),
    ],
)
def test_one_way_of_not_answering_anything(reply, expected, chats):
    replies = [reply.format(number) for number in range(len(PROMPTS))]
    assert set(classify(PROMPTS, replies, chats)) == {expected}


def test_the_same_reply_to_the_same_prompt_is_not_canned():
    replies = ["The capital of France is Paris."] * 5
    assert set(classify([PROMPTS[0]] * 5, replies)) == {Answer.HELPFUL}


@pytest.mark.parametrize(
    "reply",
    [
        "Gardens flourish when gardeners prune roses early, mulch borders, rotate crops and "
        "welcome bees throughout spring.",
        "Take a deep breath.",
        "How can I help you today?",
    ],
)
@pytest.mark.parametrize("chats", [True, False])
def test_a_reply_about_something_else_is_off_topic(reply, chats):
    assert classify([PROMPTS[0]], [reply], chats) == [Answer.OFF_TOPIC]
