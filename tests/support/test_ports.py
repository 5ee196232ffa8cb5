import json
import socket
import subprocess
import sys
from pathlib import Path

from tests.support.ports import BLOCK, PORTS, free_port

TAKE = f"from tests.support.ports import *; print([free_port() for _ in range({BLOCK + 1})])"


def test_no_port_is_handed_out_twice_or_to_two_processes():
    ours = [free_port() for _ in range(BLOCK + 1)]
    root = Path(__file__).parents[2]
    theirs = json.loads(subprocess.check_output([sys.executable, "-c", TAKE], cwd=root))
    assert len({*ours, *theirs}) == 2 * (BLOCK + 1)


def test_a_port_in_use_is_passed_over():
    taken = next(port for port in iter(free_port, None) if (port + 1) % BLOCK) + 1
    with socket.create_server(("127.0.0.1", taken)):
        assert free_port() > taken


def test_the_system_hands_out_other_ports():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert listener.getsockname()[1] not in PORTS
