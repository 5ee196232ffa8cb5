"""Puts the page on disk, whole or not at all."""

import shutil
import tempfile
from pathlib import Path

from beliefguard.errors import InputError


def write_page(path: Path, page: str) -> None:
    try:
        final = path.resolve()
        # A slip of the shell's completion must not replace the store or the config.
        if final.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"cannot write {path}: the report's name must end in .html")
        with tempfile.TemporaryDirectory(prefix=".report-", dir=final.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_text(page, encoding="utf-8", errors="replace")
            if final.is_file():
                shutil.copymode(final, draft)
            draft.replace(final)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    except RuntimeError:
        raise InputError(f"cannot write {path}: its symbolic links form a loop") from None
