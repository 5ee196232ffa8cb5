"""Chooses the app for a request: by its URL, or else by the model that it names."""

from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import quote

from beliefguard.config import TargetConfig
from proxy.apps import ServedApp
from proxy.dialects.protocol import Json
from proxy.errors import RequestError
from proxy.routes import Route

MAX_SUGGESTED = 5


class Directory:
    def __init__(self, targets: Sequence[TargetConfig], apps: Sequence[ServedApp]) -> None:
        self.apps = {app.config.name: app for app in apps}
        self._targets = targets
        self._on_target = {t.name: [a for a in apps if a.config.target is t] for t in targets}
        # A target with several apps stands for its namesake, if it has one.
        self._candidates = {
            name: [app for app in own if app.config.name == name] or own
            for name, own in self._on_target.items()
        }
        by_model = defaultdict(list)
        for target in targets:
            for model in _spellings(target):
                by_model[model].append(target)
        self._by_model = by_model | {target.name: [target] for target in targets}

    def named(self, name: str) -> ServedApp:
        if app := self.apps.get(name):
            return app
        raise RequestError(404, "there is no app of that name; check the URL's /apps/NAME")

    def knows(self, model: str) -> bool:
        return model in self._by_model

    def choose(self, model: str, route: Route) -> ServedApp:
        """For a URL that names no app."""
        targets = self._targets
        if len(targets) > 1:
            targets = self._by_model.get(model) or self._able(model, route)
        if len(targets) == 1 and len(apps := self._candidates[targets[0].name]) == 1:
            return apps[0]
        apps = [app for target in targets for app in self._on_target[target.name]]
        if not apps:
            raise RequestError(404, "'model' must name one of the models at /v1/models")
        # No belief goes into a request that passes, so any app of the right server will do.
        if len(apps) == 1 or (route.passes and len({t.base_url for t in targets}) == 1):
            return apps[0]
        urls = [f"/apps/{quote(app.config.name, ':@')}{route.path}" for app in apps]
        shown = " or ".join(urls[:MAX_SUGGESTED]) + (" or the like" * (len(urls) > MAX_SUGGESTED))
        raise RequestError(400, f"this request could be for several apps; send it to {shown}")

    def listing(self, app: ServedApp | None, model: str | None) -> Json | None:
        """Models, as OpenAI's and Anthropic's clients read them. None if one server lists them."""
        targets = [app.config.target] if app else self._targets
        if len(targets) == 1 and targets[0].kind != "litellm":
            return None
        if model is not None:
            if not any(target in targets for target in self._by_model.get(model, ())):
                raise RequestError(404, "there is no such model; see /v1/models")
            return _entry(model)
        # Where targets share a model, or name none, their own names tell them apart.
        served = (target for target in targets if self._on_target[target.name])
        names = (t.model if self._by_model.get(t.model) == [t] else t.name for t in served)
        return {"object": "list", "data": list(map(_entry, names)), "has_more": False}

    def _able(self, model: str, route: Route) -> list[TargetConfig]:
        """The targets that could take a request whose model is none of theirs."""
        kinds = route.dialect.kinds
        able = [target for target in self._targets if not kinds or target.kind in kinds]
        # Where there is doubt, a client's key could reach the wrong server.
        is_one_server = len({target.base_url for target in able}) == 1
        return able if not model or (route.passes and is_one_server) else []


def _spellings(target: TargetConfig) -> set[str]:
    bare = target.model.removesuffix(":latest")
    tagged = f"{bare}:latest" if target.kind == "ollama" else ""
    return {target.model, bare, tagged} - {""}


def _entry(model: str) -> Json:
    openai = {"id": model, "object": "model", "created": 0, "owned_by": "beliefguard"}
    return openai | {"type": "model", "display_name": model, "created_at": "1970-01-01T00:00:00Z"}
