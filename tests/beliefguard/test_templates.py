import pytest

from beliefguard.templates import PLAIN, Template, discover, rejects_system_role


def chatml(chat):
    return "".join(f"<|{turn['role']}|>{turn['content']}<|end|>" for turn in chat)


def with_a_default(chat):
    default = [{"role": "system", "content": "You are Qwen."}]
    return chatml(chat if chat[0]["role"] == "system" else default + chat)


@pytest.mark.parametrize(
    ("kind", "renderer", "found"),
    [
        ("tgi", chatml, PLAIN),
        ("tgi", with_a_default, Template(implicit_system="You are Qwen.")),
        ("tgi", lambda chat: chatml(chat[-1:]), Template(system_role=False)),
        ("tgi", lambda chat: None, PLAIN),
        ("openai", with_a_default, PLAIN),  # the proxy could not see it there
    ],
)
async def test_a_template_is_read_from_what_it_renders(kind, renderer, found):
    async def render(chat):
        return renderer(chat)

    assert await discover(kind, render) == found


@pytest.mark.parametrize(
    ("status", "words", "expected"),
    [
        (422, '{"error":"Template error: no such role","error_type":"template_error"}', True),
        (400, "System role not supported", True),
        (400, "Conversation roles must alternate user/assistant/user/assistant/...", True),
        (500, "Jinja Exception: Only user and assistant roles are supported!", True),
        (400, "'messages[0].role' does not support 'system' with this model.", True),
        (400, "This model doesn't support system messages.", True),
        (400, "Developer instruction is not enabled for models/gemma-3-27b-it", True),
        (422, '{"error":"template not found","error_type":"template_error"}', False),
        (400, "After the optional system message, conversation roles must alternate", False),
        (400, "System message must be at the beginning.", False),
        (400, "This model's maximum context length is 2048 tokens", False),
        (200, "System role not supported", False),
    ],
)
def test_a_templates_refusal_is_told_from_other_errors(status, words, expected):
    assert rejects_system_role(status, words.encode()) is expected
