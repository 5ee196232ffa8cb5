"""The routes on which servers apply a chat template without generating."""

from typing import Any

from beliefguard.remote.status import StatusError
from beliefguard.templates import rejects_system_role
from tuner.targets.failures import BadReplyError
from tuner.targets.server import Server


async def ask_template(server: Server, path: str, body: dict[str, Any], field: str) -> Any:
    """A field of the route's reply, or None if there is no such route. Template faults raise."""
    try:
        reply = await server.post(path, body)
    except BadReplyError:
        return None
    except StatusError as error:
        template_fault = error.lacks_chat_template or rejects_system_role(error.status, error.body)
        if template_fault or (error.may_pass and error.status != 500):
            raise
        return None
    return reply.get(field) if isinstance(reply, dict) else None


async def render_text(server: Server, path: str, body: dict[str, Any], field: str) -> str | None:
    text = await ask_template(server, path, body, field)
    return text if isinstance(text, str) else None
