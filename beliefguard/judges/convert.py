"""`python -m beliefguard.judges.convert`: prepares a local judge for a bare install."""

import shutil
from pathlib import Path

import click

from beliefguard.cli import execute, run_until_stopped
from beliefguard.errors import InputError


@click.command("convert")
@click.argument("model")
@click.argument("folder", type=click.Path(path_type=Path))
def command(model: str, folder: Path) -> None:
    """Convert the classifier MODEL into the new FOLDER, for `judge.model` to name.

    The default judge is multilingual-1.
    """
    from beliefguard.judges.classifier.converter import converted

    if folder.exists():
        raise InputError(f"{folder} already exists; name a new folder")
    source = str(Path(model).resolve()) if Path(model).is_dir() else model
    if bundle := run_until_stopped(converted(source)):
        try:
            shutil.copytree(bundle.folder, folder)
        except OSError as error:
            raise InputError(f"cannot write {folder}: {error}") from None


if __name__ == "__main__":
    execute(command)
