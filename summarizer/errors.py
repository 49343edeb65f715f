"""The faults that a user can cause or must hear about."""


class HitgistError(Exception):
    """A fault whose message names its cause in a user's words."""


class InputError(HitgistError, ValueError):
    """A query, document, setting or file is malformed or past a limit."""


class NotFoundError(HitgistError):
    """The collection has no such document."""


class BackendError(HitgistError):
    """The index cannot be reached, read or written.

    The message is for whoever runs Hitgist. `public` is all that a server tells its readers, so it
    names no path, address or content.
    """

    def __init__(self, message: str, *, public: str = "The collection cannot be read.") -> None:
        super().__init__(message)
        self.public = public


class BusyError(HitgistError):
    """Too much costly work is under way. The same request may succeed later."""


class ModelError(HitgistError):
    """The models of close reading cannot be fetched or loaded."""
