"""Loopback ports for servers that bind later, in a process of their own.

Asking the system for one would not do: once released, it may go to anyone, even to the next caller.
"""

import socket
from contextlib import ExitStack, suppress

PORTS = range(20_000, 32_000)  # below those that Linux and macOS hand out by themselves
BLOCK = 100


def _unused_ports():
    """Each port once. A UDP socket on a block's first port keeps other processes off the block."""
    with ExitStack() as claims:
        for first in PORTS[::BLOCK]:
            claim = claims.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            with suppress(OSError):
                claim.bind(("127.0.0.1", first))
                yield from filter(_is_free, range(first, first + BLOCK))


def _is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


_ports = _unused_ports()


def free_port():
    return next(_ports)


def free_address():
    return f"127.0.0.1:{free_port()}"
