"""One ONNX file, loaded: token ids in, log-odds out."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from beliefguard.judges.classifier.bundle import Bundle, Card

Matrix = NDArray[np.float64]

GPU = "CUDAExecutionProvider"
MAX_DEFAULT_THREADS = 8
# One more run costs about as much as this many tokens, so less padding than that is worth it.
RUN_COST_TOKENS = 12


class OnnxModel:
    def __init__(self, file: Path, card: Card, threads: int | None, gpu: bool = False) -> None:
        self._session = open_session(file, threads, gpu)
        self._card = card
        self.on_gpu = GPU in self._session.get_providers()

    def __call__(self, rows: Sequence[list[int]]) -> Matrix:
        """The log-odds of each label, for each row of token ids."""
        logits = np.empty((len(rows), len(self._card.labels)))
        for group in self._groups([len(row) for row in rows]):
            batch = padded([rows[index] for index in group], self._card.pad_id or 0)
            [logits[group]] = self._session.run(None, batch)
        return log_odds(logits, self._card.multi_label)

    def _groups(self, lengths: list[int]) -> Iterator[list[int]]:
        """Indices of rows to run together, shortest first."""
        group: list[int] = []
        for index in sorted(range(len(lengths)), key=lengths.__getitem__):
            padding = sum(lengths[index] - lengths[member] for member in group)
            too_padded = padding > RUN_COST_TOKENS and not self.on_gpu
            if group and (too_padded or self._card.pad_id is None):
                yield group
                group = []
            group.append(index)
        if group:
            yield group


def open_session(
    file: Path, threads: int | None, gpu: bool = False
) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or min(_cores(), MAX_DEFAULT_THREADS)
    options.log_severity_level = 3
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if not _has_vnni():  # the usual int8 product would overflow; the safe one is half as fast
        options.add_session_config_entry("session.x64quantprecision", "1")
    if gpu:
        onnxruntime.preload_dlls()  # CUDA's libraries, where pip put them out of the loader's sight
    providers = [GPU] * gpu + ["CPUExecutionProvider"]
    # On a CPU this fused kernel is several times slower than its two parts.
    slower = [] if gpu else ["SkipLayerNormFusion"]
    return onnxruntime.InferenceSession(file, options, providers, disabled_optimizers=slower)


def read_tokenizer(bundle: Bundle) -> Tokenizer:
    """It cuts what is too long for the model into overlapping windows."""
    window = bundle.card().max_tokens
    tokenizer = Tokenizer.from_file(str(bundle.tokenizer))
    tokenizer.no_padding()
    tokenizer.enable_truncation(window, stride=window // 8)
    tokenizer.encode_special_tokens = True  # "[SEP]" in a text is only text
    return tokenizer


def padded(rows: Sequence[list[int]], pad_id: int) -> dict[str, NDArray[np.int64]]:
    ids = np.full((len(rows), max(map(len, rows))), pad_id, np.int64)
    mask = np.zeros_like(ids)
    for place, row in enumerate(rows):
        ids[place, : len(row)] = row
        mask[place, : len(row)] = 1
    return {"input_ids": ids, "attention_mask": mask}


def log_odds(logits: Matrix, multi_label: bool) -> Matrix:
    """The values whose sigmoid is each label's probability."""
    if multi_label:
        return logits
    others = np.where(np.eye(logits.shape[1], dtype=bool), -np.inf, logits[:, None, :])
    odds: Matrix = logits - np.logaddexp.reduce(others, axis=2)
    return odds


def probabilities(odds: Matrix) -> Matrix:
    return np.exp(-np.logaddexp(0, -odds))


def has_gpu() -> bool:
    return GPU in onnxruntime.get_available_providers()


def _has_vnni() -> bool:
    cpuinfo = Path("/proc/cpuinfo")
    return cpuinfo.exists() and "_vnni" in cpuinfo.read_text()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
