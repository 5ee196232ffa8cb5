"""The allow-list. A route that is not here could generate without the belief, and is refused."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from proxy.dialects.anthropic import CountTokens, Messages
from proxy.dialects.chat import Chat
from proxy.dialects.completions import Completions
from proxy.dialects.ollama import OllamaChat, OllamaGenerate
from proxy.dialects.protocol import Dialect
from proxy.dialects.responses import Responses
from proxy.dialects.tgi import Generate


class Route(NamedTuple):
    method: str
    path: str
    dialect: type[Dialect]
    passes: bool = False  # generates nothing, so goes through as it is


CHAT = Route("POST", "/v1/chat/completions", Chat)
MODELS = Route("GET", "/v1/models", Chat, passes=True)
ONE_MODEL = Route("GET", "/v1/models/{model}", Chat, passes=True)

ROUTES = {
    (route.method, route.path): route
    for route in (
        CHAT,
        Route("POST", "/v1/completions", Completions),
        Route("POST", "/v1/responses", Responses),
        Route("POST", "/v1/messages", Messages),
        Route("POST", "/v1/messages/count_tokens", CountTokens),
        Route("POST", "/", Generate),
        Route("POST", "/generate", Generate),
        Route("POST", "/generate_stream", Generate),
        Route("POST", "/api/chat", OllamaChat),
        Route("POST", "/api/generate", OllamaGenerate),
        MODELS,
        Route("POST", "/v1/embeddings", Chat, passes=True),
        Route("GET", "/info", Generate, passes=True),
        Route("POST", "/api/embed", OllamaChat, passes=True),
        Route("POST", "/api/embeddings", OllamaChat, passes=True),
        Route("POST", "/api/show", OllamaChat, passes=True),
        Route("GET", "/api/tags", OllamaChat, passes=True),
        Route("GET", "/api/ps", OllamaChat, passes=True),
        Route("GET", "/api/version", OllamaChat, passes=True),
    )
}

# No segment may begin with a dot, or a server could resolve it to another route.
_ONE_MODEL = re.compile(r"/v1/models(?:(?:/|%2F)\w(?:[\w.:@-]|%3A|%40)*)+")
_TGI_PATHS = ("/generate", "/invocations", "/vertex", "/tokenize", "/chat_tokenize", "/info")


def find_route(method: str, path: str) -> Route | None:
    """The route for a path as it was written, with nothing decoded or resolved."""
    if route := ROUTES.get((method, path)):
        return route
    return ONE_MODEL if method == "GET" and _ONE_MODEL.fullmatch(path) else None


def caller_dialect(path: str, headers: Mapping[str, str]) -> type[Dialect]:
    """Whose shape an error should have, on any path."""
    if path.startswith("/api/"):
        return OllamaChat
    if path == "/" or path.startswith(_TGI_PATHS):
        return Generate
    if path.startswith("/v1/messages"):
        return Messages
    return Messages if "anthropic-version" in headers else Chat
