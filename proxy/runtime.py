"""Settings of the whole process that suit a long-lived server."""

import ctypes
import gc
import resource
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def prepare_to_load() -> None:
    gc.disable()  # starting up makes no garbage worth the search
    # Each stream takes two descriptors, and the usual allowance is 1,024.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def prepare_to_serve() -> None:
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    # glibc hands large blocks straight back, and faulting them in again is a third of the time
    # that a large request takes.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        mallopt(_M_TRIM_THRESHOLD, 64 << 20)
