"""Puts a file on disk, whole or not at all."""

import shutil
import tempfile
from pathlib import Path

from beliefguard.errors import InputError

PAGE_ENDINGS = (".html", ".htm")


def destination(path: Path, endings: tuple[str, ...]) -> Path:
    """Where `path` leads. Ask before the work is done, so that a wrong name costs nothing."""
    try:
        final = path.resolve()
    except RuntimeError:
        raise InputError(f"cannot write {path}: its symbolic links form a loop") from None
    # A slip of the shell's completion must not replace the store or the config.
    if final.suffix.lower() not in endings:
        raise InputError(f"cannot write {path}: its name must end in {' or '.join(endings)}")
    if not final.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    return final


def write_file(path: Path, text: str, endings: tuple[str, ...], private: bool = False) -> None:
    try:
        final = destination(path, endings)
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=final.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_text(text, encoding="utf-8", errors="replace")
            if final.is_file():
                shutil.copymode(final, draft)
            elif private:
                draft.chmod(0o600)
            draft.replace(final)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def write_page(path: Path, page: str) -> None:
    write_file(path, page, PAGE_ENDINGS)
