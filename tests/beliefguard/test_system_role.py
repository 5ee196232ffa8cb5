import pytest

from beliefguard.system_role import drops_system_role, probe_chat, rejects_system_role


def test_only_a_rendering_without_the_system_message_shows_a_drop():
    system, user = (turn["content"] for turn in probe_chat())
    shown = (f"<user>{user}", f"<system>{system}<user>{user}", "", None)
    assert list(map(drops_system_role, shown)) == [True, False, False, False]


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
