"""The errors that end a command with exit status 2."""

INTERRUPTED = 130  # The exit status after Ctrl-C.


class LoopcheckError(Exception):
    """A wrong call or a broken set-up. Its message names the cause, ready to show."""


class CannotStartError(LoopcheckError):
    """A subject is missing or does not start on this machine."""


class ScratchError(LoopcheckError):
    """The disk under the scratch folders is full, or cannot be written."""


class NewerFormatError(LoopcheckError):
    """A file was written by a later release."""
