"""The base of every config section, and the value types that sections share."""

import difflib
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_origin
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import PydanticCustomError

from beliefguard.errors import ConfigError


class Section(BaseModel):
    """Frozen settings. Keys and fixed choices are read in any letter case."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def fields_by_key(cls) -> dict[str, FieldInfo]:
        return {field.alias or name: field for name, field in cls.model_fields.items()}

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        settings, fields = {}, cls.fields_by_key()
        for key, value in written.items():
            name = key.lower()
            if name not in fields:
                [nearest] = difflib.get_close_matches(name, fields, n=1, cutoff=0)
                raise PydanticCustomError(
                    "unknown_key",
                    "unknown key; did you mean '{nearest}'?",
                    {"key": key, "nearest": nearest},
                )
            is_choice = get_origin(fields[name].annotation) is Literal
            settings[name] = value.lower() if is_choice and isinstance(value, str) else value
        return settings


class HostPort(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def beside_config(path: Path, info: ValidationInfo) -> Path:
    """Relative paths start from the folder of the config file."""
    try:
        return Path((info.context or {}).get("folder", "."), path.expanduser())
    except RuntimeError:
        raise ValueError("~ must be followed by / or by a user's name") from None


def read_key(variable: str | None) -> str | None:
    """The key in an environment variable that the config names."""
    if variable is None:
        return None
    key = os.environ.get(variable, "").strip()
    if not key:
        raise ConfigError(f"the config takes a key from ${variable}, which is not set")
    if not (key.isascii() and key.isprintable()):
        raise ConfigError(f"${variable} holds characters that no key has")
    return key


def _is_host(host: str) -> bool:
    """A name or an address that the resolver takes: it raises no OSError for the rest."""
    return bool(re.fullmatch(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?|\w*:[\w:.%]+", host))


def _parse_address(written: object) -> HostPort:
    host, _, port = str(written).rpartition(":")
    host = host.removeprefix("[").removesuffix("]")
    if not (_is_host(host) and port.isdecimal() and int(port) < 65536):
        raise ValueError("expected HOST:PORT, such as 127.0.0.1:8080")
    return HostPort(host, int(port))


def checked_url(url: str) -> str:
    expected = "expected a URL such as http://127.0.0.1:8081"
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:  # its message would quote what may be part of a password
        raise ValueError(expected) from None
    if parts.scheme not in ("http", "https") or not _is_host(parts.hostname or "") or port == 0:
        raise ValueError(expected)
    has_other_query = "?" in url and not re.fullmatch(r"api-version=[\w.-]+", parts.query, re.A)
    if parts.username or parts.password or has_other_query or "#" in url:
        raise ValueError(
            "a URL cannot hold credentials, or any query but api-version; "
            "give keys with api_key_env"
        )
    return url.rstrip("/")


def _variable_name(name: str) -> str:
    if not name.isidentifier():
        raise ValueError("expected the name of an environment variable, not the key itself")
    return name


def _name_or_folder(model: str, info: ValidationInfo) -> str:
    if info.data.get("kind", "local") != "local":
        return model  # a server knows it by this name, even if its folder happens to be here
    folder = beside_config(Path(model), info)
    return str(folder.resolve()) if (folder / "config.json").is_file() else model


Address = Annotated[HostPort, BeforeValidator(_parse_address)]
Url = Annotated[str, AfterValidator(checked_url)]
VariableName = Annotated[str, AfterValidator(_variable_name)]
RelativePath = Annotated[Path, AfterValidator(beside_config)]
ModelName = Annotated[str, AfterValidator(_name_or_folder)]  # a local folder becomes absolute
