"""Can any input break request rewriting or stream reading? Needs `atheris`.

Takes libFuzzer's options, such as -max_total_time=60.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["proxy", "beliefguard.placement"]):
    from bench.proxy.upstream import recorded
    from bench.proxy.workloads import PATHS, request
    from proxy.framing import NDJSON, SSE
    from proxy.routes import ROUTES
    from tests.support import invariants

DIALECTS, SETTINGS = invariants.DIALECTS, invariants.SETTINGS


def check(data):
    """The first byte chooses the dialect, and the second the placement and the cuts."""
    if len(data) < 2:
        return
    dialect, choice, rest = DIALECTS[data[0] % len(DIALECTS)], data[1], data[2:]
    framing = NDJSON if dialect.kinds == ("ollama",) else SSE
    invariants.check_rewriting(dialect, rest, *SETTINGS[choice % len(SETTINGS)])
    size = choice // 8 + 1
    invariants.check_framing(framing, [rest[at : at + size] for at in range(0, len(rest), size)])
    invariants.check_holdback(dialect, framing, rest)


def seeds():
    for name in PATHS:
        path, body = request(name, tokens=1)
        chosen = bytes([DIALECTS.index(ROUTES["POST", path].dialect), 0])
        yield chosen + body
        yield from (chosen + frame for frame in recorded("POST", path, 1)[1])


def main():
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            (Path(corpus) / str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, f"-artifact_prefix={tempfile.gettempdir()}/", corpus], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
