"""Tells whether a chat template has a system role. The proxy and the tuner must agree on it."""

import re

from beliefguard.placement import Message

# The kinds whose servers are sure to render a chat on request, so that a silent drop can be seen.
RENDERING_KINDS = ("tgi", "local")

_CANARY = "Mind the canary."

# Servers pass on the template's own words, and templates have no common wording.
_NO_SYSTEM_ROLE = re.compile(
    rb"template_error"  # TGI
    rb"|roles must alternate"  # Mistral, Llama 2 and their kin
    rb"|only \W{0,2}user\W{0,2} and \W{0,2}assistant"
    rb"|system\W{0,2} (role|message|prompt|instruction)s? (is |are )?(not |un)(supported|allowed)"
    rb"|(not|n't) (support|allow|accept)s? (a |the )?\W{0,2}system"
    rb"|(unsupported|unknown|invalid|unexpected) (message )?role\W{1,4}system"
    rb"|developer instruction is not enabled"  # Gemma behind Google's API
)
_OTHER_TEMPLATE_FAULT = re.compile(rb"template not found|optional system message")


def probe_chat() -> list[Message]:
    """A chat to have rendered, for `drops_system_role`."""
    return [{"role": "system", "content": _CANARY}, {"role": "user", "content": "Hello."}]


def drops_system_role(rendered: str | None) -> bool:
    """Whether the probe lost its system message. If the server showed nothing, it did not."""
    return _CANARY not in rendered if rendered else False


def rejects_system_role(status: int, body: bytes) -> bool:
    """Whether an error reads as a chat template's refusal of a system message.

    Turns in the wrong order draw the same words, so believe it only once the same chat has
    succeeded with `system_role=False`.
    """
    if status not in (400, 422, 500):  # llama.cpp gives 500 when a template raises
        return False
    words = body[:4096].lower()
    return bool(_NO_SYSTEM_ROLE.search(words)) and not _OTHER_TEMPLATE_FAULT.search(words)
