"""What a server does with a chat before its model reads it, and how that is found out.

The proxy and the tuner each bring their own way to ask. What the answers mean is decided here.
"""

import re
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import NamedTuple

from beliefguard.reasoning import opens_thought

_MARK = "Mind the gap."
PROBE = [{"role": "system", "content": _MARK}, {"role": "user", "content": "Hello."}]

# The kinds whose servers are sure to render a chat on request, so that a silent drop can be seen.
RENDERING_KINDS = ("tgi", "local")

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


class History(Enum):
    """What becomes of a chat's older turns."""

    KEPT = auto()
    DROPPED = auto()  # unasked, down to the system messages and the last turn
    STORED = auto()  # or summed up, so that user turns pile up or are rewritten out of our sight


# Besides keeping them, what each kind of server does on some of its routes.
OTHER_HISTORY = {"ollama": History.DROPPED, "openai": History.STORED, "anthropic": History.STORED}


class Template(NamedTuple):
    """What is known of a model's chat template, and of how its server shortens a chat."""

    system_role: bool = True
    default_system: str = ""  # the server's system text for a chat that has none
    implicit_system: str = ""  # the template's own, such as "You are Qwen"
    history: History = History.KEPT
    spares_instructions: bool = False  # under `truncation: auto`, where vLLM cuts them off first
    opens_thought: bool = False


PLAIN = Template()


async def discover(
    kind: str, render: Callable[[list[dict[str, str]]], Awaitable[str | None]]
) -> Template:
    """Read a template from what it makes of a test chat. `render` gives None if it cannot say."""
    rendered = await render(PROBE)
    if kind not in RENDERING_KINDS or not rendered:
        return PLAIN
    template = Template(opens_thought=opens_thought(rendered))
    if _MARK not in rendered:
        return template._replace(system_role=False)
    without = await render(PROBE[1:]) or ""
    return template._replace(implicit_system=implicit_system(rendered, without))


def implicit_system(with_system: str, without: str) -> str:
    """What a template writes in place of PROBE's system message, when that is left out."""
    head, _, tail = with_system.partition(_MARK)
    found = re.fullmatch(f"{re.escape(head)}(.*){re.escape(tail)}", without, re.DOTALL)
    return found[1] if found else ""


def rejects_system_role(status: int, body: bytes) -> bool:
    """Whether an error reads as a chat template's refusal of a system message.

    Turns in the wrong order draw the same words, so believe it only once the same chat has
    succeeded with `system_role=False`.
    """
    if status not in (400, 422, 500):  # llama.cpp gives 500 when a template raises
        return False
    words = body[:4096].lower()
    return bool(_NO_SYSTEM_ROLE.search(words)) and not _OTHER_TEMPLATE_FAULT.search(words)
