"""Changes a request's sampling so that a second try can come out differently."""

from beliefguard.retries import NEARLY_GREEDY, WARM
from proxy.dialects.protocol import Json


def resampled(settings: Json, attempt: int, same_prompt: bool) -> Json:
    """With another seed; and with some temperature, unless a new prompt makes the difference."""
    settings = settings.copy()
    if isinstance(seed := settings.get("seed"), int) and seed >= 0:  # -1 asks for a random one
        settings["seed"] = seed ^ attempt
    if same_prompt:
        if _is_low(settings.get("temperature")):
            settings["temperature"] = WARM
        if _is_low(settings.get("top_p")):
            del settings["top_p"]
        if settings.get("top_k") == 1:
            del settings["top_k"]
    return settings


def _is_low(value: object) -> bool:
    return isinstance(value, int | float) and value < NEARLY_GREEDY
