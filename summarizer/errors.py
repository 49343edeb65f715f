"""The faults that a user can cause or must hear about. Their messages are safe to show."""


class HitgistError(Exception):
    """A fault whose message names its cause in a user's words."""


class InputError(HitgistError, ValueError):
    """A query, document, setting or file is malformed or past a limit."""


class NotFoundError(HitgistError):
    """The collection has no such document."""


class BackendError(HitgistError):
    """The index cannot be reached, read or written."""


class ModelError(HitgistError):
    """The models of close reading cannot be fetched or loaded."""
