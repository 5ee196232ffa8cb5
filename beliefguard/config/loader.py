"""Reads `config.yaml`, and points each fault at its line."""

from pathlib import Path

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from beliefguard.config.app import App, Sampling
from beliefguard.config.judge import JudgeConfig
from beliefguard.config.proxy import FlagsConfig, ProxyConfig
from beliefguard.config.root import Config
from beliefguard.config.section import Section
from beliefguard.config.target import TargetConfig
from beliefguard.config.tuner import JabConfig, TunerConfig
from beliefguard.errors import ConfigError
from beliefguard.text import mend

MAX_VALUES = 100_000
MAX_DEPTH = 20

Location = tuple[str | int, ...]

SECTIONS: dict[str, type[Section]] = {
    "at the top level": Config,
    "in an entry of `apps`": App,
    "in an entry of `targets`": TargetConfig,
    "under `judge`": JudgeConfig,
    "under `proxy`": ProxyConfig,
    "under `proxy.flags`": FlagsConfig,
    "under `tuner`": TunerConfig,
    "under `sampling`": Sampling,
    "under `tuner.jab`": JabConfig,
}


def load_config(path: Path) -> Config:
    document = _Document(path)
    try:
        return Config.model_validate(document.settings, context={"folder": path.absolute().parent})
    except ValidationError as invalid:
        # Not chained: pydantic's own text quotes the values, and one may be a password.
        raise document.explain(invalid.errors()[0]) from None


class _Document:
    """YAML with every scalar left as text for the schema to read, so `guard: off` is not False."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[Location, int] = {}
        try:
            root = yaml.compose(path.read_bytes(), yaml.SafeLoader)
            self.settings = {} if root is None else self._read(root, ())
        except OSError as error:
            hint = "name a config with --config, or write one with `beliefguard init`"
            raise ConfigError(f"cannot read {path}: {error.strerror}; {hint}") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = "indent with plain spaces, and quote text that holds : or #"
            raise self._fault(line, f"not valid YAML: {error.problem}; {hint}") from None
        except yaml.YAMLError:
            raise ConfigError(f"{path} is not text in UTF-8; save it as UTF-8") from None
        except RecursionError:
            raise self._fault(1, f"nested more than {MAX_DEPTH} deep") from None

    def explain(self, error: ErrorDetails) -> ConfigError:
        location, message = self._as_written(error["loc"]), error["msg"]
        if error["type"] == "unknown_key":
            key = error["ctx"]["key"]
            location = (*location, key)
            homes = [where for where, s in SECTIONS.items() if key.lower() in s.fields_by_key()]
            if homes:
                message = f"this key belongs {' or '.join(homes)}"
        written = tuple(step.lower() if isinstance(step, str) else step for step in location)
        while written and written not in self._lines:
            written = written[:-1]
        problem = {
            "missing": "this key is required",
            "model_type": "expected keys and values",
            "list_type": "expected a list, with a dash before each item",
        }.get(error["type"], message.removeprefix("Value error, "))
        name = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location)
        subject = f"{name.removeprefix('.')}: " if name else ""
        return self._fault(self._lines.get(written, 1), subject + problem)

    def _as_written(self, location: Location) -> Location:
        """Without the index of a lone judge, which the schema reads as a list of one."""
        kept: Location = ()
        for step in location:
            if isinstance(step, str) or (*kept, step) in self._lines:
                kept = (*kept, step)
        return kept

    def _read(self, node: yaml.Node, location: Location) -> object:
        line = self._lines.setdefault(location, node.start_mark.line + 1)
        if len(location) > MAX_DEPTH or len(self._lines) > MAX_VALUES:
            raise self._fault(line, f"over {MAX_VALUES:,} values, or nested over {MAX_DEPTH} deep")
        if isinstance(node, yaml.SequenceNode):
            return [self._read(item, (*location, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._read_mapping(node, location)
        # JSON escapes an emoji as two halves, which YAML leaves apart.
        return mend(node.value)

    def _read_mapping(self, node: yaml.MappingNode, location: Location) -> dict[str, object]:
        settings: dict[str, object] = {}
        for key, value in _with_merges(node):
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._fault(line, "a key must be a plain word")
            child = (*location, key.value.lower())
            if child in self._lines:
                raise self._fault(line, f"'{key.value}' is already on line {self._lines[child]}")
            self._lines[child] = line
            if not value.tag.endswith(":null"):
                settings[key.value] = self._read(value, child)
        return settings

    def _fault(self, line: int, problem: str) -> ConfigError:
        return ConfigError(f"{self._path}, line {line}: {problem}")


def _with_merges(node: yaml.MappingNode) -> list[tuple[yaml.Node, yaml.Node]]:
    """The mapping's own pairs, after those that `<<: *anchor` brings and it does not override."""
    own = [(key, value) for key, value in node.value if not _is_merge(key, value)]
    taken = {str(key.value).lower() for key, _ in own}
    inherited = [
        pair
        for key, value in node.value
        if _is_merge(key, value)
        for pair in _with_merges(value)
        if str(pair[0].value).lower() not in taken
    ]
    return inherited + own


def _is_merge(key: yaml.Node, value: yaml.Node) -> bool:
    return key.value == "<<" and isinstance(value, yaml.MappingNode)
