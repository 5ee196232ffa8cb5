import shlex
from pathlib import Path

import click

from beliefguard.cli import config_option, printable
from beliefguard.commands import describe_model
from beliefguard.errors import InputError

HEADING = "# Only `targets` is required. docs/configuration.md lists every key.\n"
PAID_PROBES = """
# Probes can cost money and break a provider's terms, so a server that needs a key
# is probed only once you set a pace:
# tuner:
#   calls_per_hour: 2000
"""


@click.command()
@click.argument("url", required=False)
@config_option
@click.option("--kind", help="tgi, openai, anthropic, ollama, litellm or local.")
@click.option("--model", help="The model to tune on.")
@click.option("--api-key-env", metavar="VARIABLE", help="The variable that holds the server's key.")
def command(
    url: str | None, config_path: Path, kind: str | None, model: str | None, api_key_env: str | None
) -> None:
    """Write a starting config for the server at URL, or for a local model.

    The server is asked for its kind and model, unless both are given.
    """
    import yaml

    from beliefguard.config.target import DEFAULT_LOCAL_MODEL

    if config_path.exists():
        raise InputError(f"{config_path} already exists; name another file with --config")
    kind = kind.lower() if kind else None if url else "local"
    if kind == "local":
        model = model or DEFAULT_LOCAL_MODEL
    elif url and not (kind and model):
        import asyncio

        from beliefguard.discovery import discover

        server = describe_model(url=url, kind=kind, model="unknown", api_key_env=api_key_env)
        kind, model = asyncio.run(discover(server, kind, model))
    target = describe_model(kind=kind, url=url, model=model, api_key_env=api_key_env)
    settings = {"targets": [{"name": "default", **target.model_dump(exclude_unset=True)}]}
    text = (
        HEADING + yaml.safe_dump(settings, sort_keys=False) + (PAID_PROBES if api_key_env else "")
    )
    try:
        with config_path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot write {config_path}: {error.strerror}") from None
    start = shlex.join(["beliefguard", "up", "--config", str(config_path)])
    click.echo(printable(f"Wrote {config_path} for {target.model} ({kind}). Next: {start}"))
