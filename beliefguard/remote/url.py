"""How a configured `url` and a route make the URL of a request."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

# Paths that already say which version of OpenAI's API they serve: /api/paas/v4, /v1beta/openai,
# Vertex AI's and Azure's.
_VERSIONED = re.compile(r"(/v\d+([a-z]+\d*)?(/openai)?|/endpoints/openapi)$")
_DEPLOYMENT = re.compile(r"/deployments/[^/]+$")
_ROUTE = re.compile(r"/(chat/completions|completions|responses|moderations)$")


@dataclass(frozen=True, slots=True)
class ServerUrl:
    root: str  # without /v1, so that both ways of writing a url name the same server
    v1: str  # what stands for /v1 in a route
    query: str = ""  # Azure's api-version

    @classmethod
    def parse(cls, url: str, *, openai: bool) -> Self:
        """Only servers of the `openai` API vary in their layout; others always have /v1."""
        written, _, query = url.partition("?")
        written = written.rstrip("/")
        is_base = False
        if openai and (route := _ROUTE.search(urlsplit(written).path)):
            written, is_base = written.removesuffix(route[0]), True
        path = urlsplit(written).path
        if path.endswith("/v1"):
            return cls(written.removesuffix("/v1"), written, query)
        if openai and (is_base or _VERSIONED.search(path) or (query and "/openai" in path)):
            return cls(written, written, query)
        return cls(written, f"{written}/v1", query)

    def join(self, route: str) -> str:
        """The URL of a route such as /v1/chat/completions. A query in the route is kept."""
        path, _, query = route.partition("?")
        if not path.startswith("/v1/"):
            url = self.root + path
        elif self.query and path.startswith("/v1/responses"):
            url = _DEPLOYMENT.sub("", self.v1) + path[3:]  # Azure has it outside the deployment
        else:
            url = self.v1 + path[3:]
        if self.query:
            others = (pair for pair in query.split("&") if not pair.startswith("api-version="))
            query = "&".join([self.query, *filter(None, others)])
        return f"{url}?{query}" if query else url

    def key_header(self, key: str | None, kind: str = "openai") -> dict[str, str]:
        """The header in which this server takes a key. Empty without a key."""
        if not key:
            return {}
        if kind == "anthropic":
            return {"x-api-key": key}
        return {"api-key": key} if self.query else {"authorization": f"Bearer {key}"}
