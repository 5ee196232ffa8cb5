"""The allow-list. A route that is not here could generate without the belief, and is refused."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import unquote

from proxy.dialects.anthropic import CountTokens, Messages
from proxy.dialects.chat import Chat
from proxy.dialects.completions import Completions
from proxy.dialects.ollama import OllamaChat, OllamaGenerate
from proxy.dialects.protocol import Dialect
from proxy.dialects.responses import Compact, InputTokens, Responses
from proxy.dialects.tgi import Generate


class Route(NamedTuple):
    method: str
    path: str
    dialect: type[Dialect]
    passes: bool = False  # generates nothing, so goes through as it is


class Destination(NamedTuple):
    """What a request's URL asks for."""

    route: Route | None
    path: str  # without an app's prefix, and in OpenAI's form if it came in Azure's
    query: str  # with its "?"
    app: str | None = None
    deployment: str = ""  # how Azure's URLs name a model


CHAT = Route("POST", "/v1/chat/completions", Chat)
MODELS = Route("GET", "/v1/models", Chat, passes=True)
ONE_MODEL = Route("GET", "/v1/models/{model}", Chat, passes=True)

ROUTES = {
    (route.method, route.path): route
    for route in (
        CHAT,
        Route("POST", "/v1/completions", Completions),
        Route("POST", "/v1/responses", Responses),
        Route("POST", "/v1/responses/compact", Compact),
        Route("POST", "/v1/responses/input_tokens", InputTokens),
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
_AZURE = re.compile(
    r"/openai(?:/deployments/(.{1,200}?))?(?:/v1)?"  # a model's name can hold slashes
    r"(/chat/completions|/completions|/embeddings|/responses[/\w]*|/models(?:/[^/]+)?)"
)
_TGI_PATHS = ("/generate", "/invocations", "/vertex", "/tokenize", "/chat_tokenize", "/info")


def locate(method: str, url: str) -> Destination:
    """The route is matched as it was written, with nothing decoded or resolved."""
    path, mark, query = url.partition("?")
    app, deployment = None, ""
    if path.startswith("/apps/"):
        name, _, rest = path.removeprefix("/apps/").partition("/")
        app, path = unquote(name), f"/{rest}"
    route = ROUTES.get((method, path))
    if route is None and (azure := _AZURE.fullmatch(path)):
        deployment, path = unquote(azure[1] or ""), f"/v1{azure[2]}"
        # A target at Azure has its own version, and others may refuse one.
        query = "&".join(pair for pair in query.split("&") if not pair.startswith("api-version="))
        route = ROUTES.get((method, path))
    if route is None and method == "GET" and _ONE_MODEL.fullmatch(path):
        route = ONE_MODEL
    return Destination(route, path, query and mark + query, app, deployment)


def caller_dialect(path: str, headers: Mapping[str, str]) -> type[Dialect]:
    """Whose shape an error should have, on any path."""
    if path.startswith("/api/"):
        return OllamaChat
    if path == "/" or path.startswith(_TGI_PATHS):
        return Generate
    if path.startswith("/v1/messages"):
        return Messages
    return Messages if "anthropic-version" in headers else Chat
