"""The errors that the proxy itself answers with. Their words never quote a request."""

import os
import socket

from beliefguard.errors import BeliefguardError


class RequestError(BeliefguardError):
    """A request that ends with this status, in the error shape of the caller's dialect."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class UpstreamError(RequestError):
    """The model server hung, broke off, or sent something that is no reply."""


class UnreachableError(UpstreamError):
    """No connection was made, so the server cannot have begun."""


class UncheckedError(RequestError):
    """A reply could not be checked, so it is withheld."""


def cause_of(error: OSError) -> str:
    """Why a socket failed, without the address."""
    if isinstance(error, socket.gaierror):
        return "no such host"
    return os.strerror(error.errno) if error.errno else "every address failed"
