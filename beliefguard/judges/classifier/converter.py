"""Converts a model once, however many ask at the same time, and whole or not at all."""

import fcntl
import logging
import os
import shutil
from contextlib import aclosing
from importlib.util import find_spec
from pathlib import Path

from beliefguard.errors import MissingExtraError, ModelError
from beliefguard.judges.classifier.bundle import Bundle
from beliefguard.judges.classifier.child import Child, serve

log = logging.getLogger(__name__)


async def converted(model: str) -> Bundle:
    """The model's bundle. If there is none, a child makes it, so torch stays out of here."""
    bundle = Bundle.of(model)
    if not bundle.exists():
        if model.startswith((".", "/", "~")) and not Path(model, "config.json").is_file():
            raise ModelError(f"the judge {model} is not a model's folder: it has no config.json")
        if not all(find_spec(package) for package in ("torch", "transformers", "onnx")):
            raise MissingExtraError(f"converting the judge {model}")
        log.info("Converting the judge %s, which happens only once", model)
        async with aclosing(await Child.start("converter")) as child:
            await child.ask({"model": model, "folder": str(bundle.folder)})
    return bundle


def _convert(model: str, folder: Path) -> None:
    draft = folder.with_name(f"{folder.name}.draft")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with folder.with_name(f"{folder.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if Bundle(folder).exists():
                return
            from beliefguard.judges.classifier.export import export

            shutil.rmtree(draft, ignore_errors=True)  # left by a converter that was killed
            draft.mkdir()
            try:
                export(model, Bundle(draft))
                for file in draft.iterdir():
                    with file.open("rb") as written:
                        os.fsync(written.fileno())
                shutil.rmtree(folder, ignore_errors=True)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        problem = f"cannot write the converted judge to {folder.parent}: {error.strerror}"
        raise ModelError(f"{problem}; XDG_CACHE_HOME moves it") from None


if __name__ == "__main__":
    serve(lambda request: _convert(request["model"], Path(request["folder"])))
