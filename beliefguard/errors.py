"""The one tree of errors. Each message is a line that names the cause and, if known, the fix."""


class BeliefguardError(Exception):
    """Something that a user can mend. Commands print it without a traceback."""


class InputError(BeliefguardError):
    """A file, argument or address that cannot be used as given."""


class ConfigError(InputError):
    """The config is unreadable or invalid."""


class ModelError(BeliefguardError):
    """A local model cannot be downloaded, loaded or used for this job."""


class MissingExtraError(BeliefguardError):
    """The job needs torch and transformers, which the bare install leaves out."""

    def __init__(self, job: str) -> None:
        super().__init__(f"{job} needs the [local] extra: run `pip install '.[local]'` in a clone")


class StoreError(BeliefguardError):
    """The store cannot be read or written."""


class LeaseLostError(StoreError):
    """Another tuner now holds the app."""


class JudgeError(BeliefguardError):
    """The judge is down, too slow, or gave an answer that is no score."""


class TargetError(BeliefguardError):
    """A model server cannot be used. Unless a subclass says otherwise, waiting will not help."""


class TargetUnavailableError(TargetError):
    """The server is busy, unreachable or failing, which may pass."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class CallRejectedError(TargetError):
    """The server turned down this one call, as too long for instance; others may succeed."""


def first_line(error: BaseException) -> str:
    """The gist of a library's error, to quote in one of ours."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
