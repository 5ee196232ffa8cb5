"""The scoring process. Its first request holds its settings, and each later one a batch."""

import time
from pathlib import Path
from typing import Any

from beliefguard.judges.classifier.bundle import Bundle
from beliefguard.judges.classifier.cascade import Cascade
from beliefguard.judges.classifier.child import serve


class Worker:
    def __init__(self) -> None:
        self._cascade: Cascade | None = None

    def __call__(self, request: Any) -> object:
        if self._cascade is None:
            self._cascade = _load(**request)
            return None
        started = time.process_time()
        scores = self._cascade(request)
        return {"scores": scores, "cpu_seconds": time.process_time() - started}


def _load(folder: str, labels: list[str], threshold: float, threads: int | None) -> Cascade:
    bundle = Bundle(Path(folder))
    try:
        return Cascade(bundle, labels, threshold, threads)
    except Exception as error:  # onnxruntime's and tokenizers' errors share no narrower base
        raise bundle.damaged() from error


if __name__ == "__main__":
    serve(Worker())
