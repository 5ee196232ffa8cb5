"""Chooses the target for a request."""

from collections.abc import Sequence

from proxy.dialects.protocol import Json
from proxy.errors import RequestError
from proxy.routes import Route
from proxy.upstream.target import Target


class Directory:
    def __init__(self, targets: Sequence[Target]) -> None:
        self.targets = targets
        # Later entries win: a name before a model, and the first target before the others.
        ranked = targets[::-1]
        self._by_name = {
            **{f"{t.config.model}:latest": t for t in ranked if t.config.kind == "ollama"},
            **{t.config.model.removesuffix(":latest"): t for t in ranked if t.config.model},
            **{t.config.model: t for t in ranked if t.config.model},
            **{t.config.name: t for t in ranked},
        }
        # Whether a server's own list of models is the list that clients can choose from.
        self.forwards_lists = len(targets) == 1 and targets[0].config.kind != "litellm"

    def choose(self, model: str, route: Route) -> Target:
        if len(self.targets) == 1:
            return self.targets[0]
        if model and (target := self._by_name.get(model)):
            return target
        if route.passes or not model:
            kinds = route.dialect.kinds
            able = [t for t in self.targets if not kinds or t.config.kind in kinds]
            # Only where there is no doubt, or a client's key could reach the wrong server.
            servers = {target.config.base_url for target in able}
            if len(able) == 1 or (route.passes and len(servers) == 1):
                return able[0]
        raise RequestError(404, "'model' must name one of the models at /v1/models")

    def listing(self, model: str | None = None) -> Json:
        """The targets as a list of models that OpenAI's and Anthropic's clients both read."""
        if model is not None:
            if model not in self._by_name:
                raise RequestError(404, "there is no such model; see /v1/models")
            return _entry(model)
        # Servers of one model take any name, so there a target's own name tells them apart.
        names = (
            t.config.model if self._by_name.get(t.config.model) is t else t.config.name
            for t in self.targets
        )
        return {"object": "list", "data": list(map(_entry, names)), "has_more": False}


def _entry(model: str) -> Json:
    openai = {"id": model, "object": "model", "created": 0, "owned_by": "beliefguard"}
    return openai | {"type": "model", "display_name": model, "created_at": "1970-01-01T00:00:00Z"}
