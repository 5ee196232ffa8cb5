"""One module for each command of `beliefguard`."""

from typing import TYPE_CHECKING

from beliefguard.errors import InputError

if TYPE_CHECKING:
    from beliefguard.config import ModelConfig


def describe_model(**options: str | None) -> "ModelConfig":
    """A model given on the command line, checked as it would be in the config."""
    from pydantic import ValidationError

    from beliefguard.config import ModelConfig

    try:
        return ModelConfig.model_validate({key: text for key, text in options.items() if text})
    except ValidationError as invalid:
        raise InputError(invalid.errors()[0]["msg"].removeprefix("Value error, ")) from None
