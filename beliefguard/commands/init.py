"""`init`: a first config, from what the server and the operator say."""

import os
import shlex
import sys
from collections.abc import Callable
from pathlib import Path

import click

from beliefguard.cli import column_option, config_option, printable
from beliefguard.commands import describe_model
from beliefguard.errors import InputError
from beliefguard.text import mend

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
@click.option("--app", "app_name", help="The app's name.  [default: default]")
@click.option("--system-prompt", metavar="TEXT", help="The app's system prompt, or @FILE.")
@click.option("--chats", metavar="FILE", help="Ordinary chats of the app, to test beliefs on.")
@column_option
@click.option("--no-input", is_flag=True, help="Ask nothing. Only a terminal is ever asked.")
def command(
    url: str | None,
    config_path: Path,
    kind: str | None,
    model: str | None,
    api_key_env: str | None,
    app_name: str | None,
    system_prompt: str | None,
    chats: str | None,
    column: str | None,
    no_input: bool,
) -> None:
    """Write a starting config for the server at URL, or for a local model.

    The server is asked for its kind and model, unless both are given.
    """
    import yaml

    from beliefguard.config.target import DEFAULT_LOCAL_MODEL

    if config_path.exists():
        raise InputError(f"{config_path} already exists; name another file with --config")
    if app_name is not None:
        describe_model(name=app_name, kind="local", model=DEFAULT_LOCAL_MODEL)  # checks the name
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
    asks = not no_input and sys.stdin.isatty() and sys.stdout.isatty()
    answers = {
        "system_prompt": _answer(
            system_prompt, asks * "The app's system prompt, or @FILE", _system_prompt
        ),
        "harmless": _answer(
            chats,
            asks * "A file of its ordinary chats",
            lambda name: _chat_file(name, column, config_path),
        ),
    }
    if (app := {key: answer for key, answer in answers.items() if answer}) or app_name:
        settings["apps"] = [{"name": app_name or "default", **app}]
    text = HEADING + yaml.safe_dump(settings, sort_keys=False) + PAID_PROBES * bool(api_key_env)
    try:
        with config_path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot write {config_path}: {error.strerror}") from None
    start = shlex.join(["beliefguard", "up", "--config", str(config_path)])
    click.echo(printable(f"Wrote {config_path} for {target.model} ({kind}). Next: {start}"))


def _answer(given: str | None, question: str, read: Callable[[str], object]) -> object:
    """The option's value, or else the reply to the question, which is put until it is usable."""
    while given is None and question:
        reply = click.prompt(f"{question} (Enter for none)", default="", show_default=False)
        try:
            return reply.strip() and read(reply.strip())
        except InputError as error:
            click.echo(printable(str(error)), err=True)
    return given and read(given)


def _system_prompt(text: str) -> str:
    if not text.startswith("@"):
        return mend(text)
    try:
        return Path(text[1:]).expanduser().read_text(encoding="utf-8-sig").strip()
    except OSError as error:
        raise InputError(f"cannot read {text[1:]}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{text[1:]} is not text in UTF-8; save it as UTF-8") from None


def _chat_file(name: str, column: str | None, config_path: Path) -> object:
    """Its entry in the config, where paths count from the config's own folder."""
    from beliefguard.textfiles import announced, read_rows

    path = Path(name).expanduser()
    if not sum(not row.is_blank for row in announced(read_rows(path, column), "chat")):
        raise InputError(f"{path} holds no chats")
    folder = config_path.absolute().parent.resolve()
    written = str(path) if path.is_absolute() else os.path.relpath(path, folder)
    return {"path": written, "column": column} if column else written
