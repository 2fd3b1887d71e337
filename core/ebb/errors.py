"""Expected failures. Each message names the cause and what to do about it."""


class EbbError(Exception):
    """Base of every failure that Ebb expects."""


class InputError(EbbError, ValueError):
    """An argument is empty, too large or of the wrong kind."""


class NotFoundError(EbbError, LookupError):
    """No memory, or other record, has the given id."""


class RefusedError(EbbError):
    """A privacy rule forbids saving a text. Nothing was written."""


class StoreError(EbbError):
    """The store cannot be opened, read or written."""


class FormatError(EbbError):
    """A file cannot be imported."""


class ModelError(EbbError):
    """A model cannot be downloaded or loaded."""


class CancelledError(EbbError):
    """Raise this from a progress callback to stop the work it reports on."""
