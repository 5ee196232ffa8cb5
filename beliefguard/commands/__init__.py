"""One module for each command of `beliefguard`."""

from typing import TYPE_CHECKING

from beliefguard.errors import InputError

if TYPE_CHECKING:
    from beliefguard.config import TargetConfig


def describe_model(**options: str | None) -> "TargetConfig":
    """A model given on the command line, checked as it would be in the config."""
    from pydantic import ValidationError

    from beliefguard.config import TargetConfig

    try:
        return TargetConfig.model_validate({key: text for key, text in options.items() if text})
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        subject = "".join(f"{key}: " for key in fault["loc"])
        raise InputError(subject + fault["msg"].removeprefix("Value error, ")) from None
