"""What can go wrong on the wire, and what each fault means to the tuner and the operator."""

import re
import time
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz

import orjson

from beliefguard.config import ModelConfig
from beliefguard.errors import CallRejectedError, TargetError, TargetUnavailableError
from beliefguard.remote.status import StatusError

MAX_QUOTE = 200
MAX_RETRY_AFTER = 3600.0
KEY_FRAGMENT = 8  # a word that shares this many characters in a row with the key is hidden


@dataclass(eq=False)
class NoReplyError(Exception):
    what_happened: str
    may_pass: bool = True


class BadReplyError(Exception):
    """A success whose body is not what the API promises."""


def explain(error: Exception, config: ModelConfig, key: str | None) -> TargetError:
    """The error that the tuner acts on, in words that tell the operator what to mend."""
    who = config.url or config.model
    if isinstance(error, StatusError):
        return _explain_status(error, config, f"{who} answered {error.status}", _quote(error, key))
    if isinstance(error, NoReplyError):
        kind = TargetUnavailableError if error.may_pass else TargetError
        return kind(f"{who} {error.what_happened}")
    return TargetUnavailableError(f"{who} sent a reply that is not valid for kind {config.kind}")


def _explain_status(error: StatusError, config: ModelConfig, event: str, quote: str) -> TargetError:
    if error.status < 400:
        return TargetError(f"{event}, a redirect; set url to the server's own address")
    if error.status == 403 and error.says("flagged|moderation"):
        return CallRejectedError(event + quote)
    if error.status in (401, 403) or error.says("api.key not valid"):
        variable = config.probe_key_env
        advice = f"check the key in ${variable}" if variable else "name a key with api_key_env"
        return TargetError(f"{event}, refusing access; {advice}")
    if error.status == 402 or error.says("insufficient_quota|credit balance is too low"):
        return TargetError(f"{event}{quote}; the key's account is out of credit")
    if error.may_pass:
        return TargetUnavailableError(event + quote, _seconds(error.retry_after))
    if error.says(
        r"model_not_found|(invalid|unknown) model|llm provider not provided"
        r"|model:? \S+ (is |was )?(not found|does not exist)"
    ):
        return TargetError(f"{event}{quote}; check the model's name, '{config.model}'")
    if error.status in (400, 413, 422):
        return CallRejectedError(event + quote)
    return TargetError(f"{event}{quote}; check the url, the model and the kind ({config.kind})")


def _quote(error: StatusError, key: str | None) -> str:
    """The server's own words: short, on one line, and without any part of the key."""
    try:
        said = orjson.loads(error.body)
    except orjson.JSONDecodeError:
        said = error.body.decode(errors="replace")
    while isinstance(said, dict):
        said = said.get("error") or said.get("message") or said.get("detail") or ""
    words = str(said)[:4096].split()
    if key:
        starts = range(max(1, len(key) - KEY_FRAGMENT + 1))
        fragments = [key[start : start + KEY_FRAGMENT] for start in starts]
        words = ["[key]" if any(part in word for part in fragments) else word for word in words]
    return f" ({' '.join(words)[:MAX_QUOTE]})" if words else ""


def _seconds(retry_after: str | None) -> float | None:
    """Read Retry-After, which is a number of seconds or a date."""
    if retry_after and re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return min(float(retry_after), MAX_RETRY_AFTER)
    if (date := parsedate_tz(retry_after)) and date[0] <= 9999:
        return min(max(mktime_tz(date) - time.time(), 0.0), MAX_RETRY_AFTER)
    return None
