"""Hitgist's engine. `summarize`, `ask` and `Collection` are its public interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from summarizer.library import Collection, ask, summarize

__all__ = ["Collection", "ask", "summarize"]


def __getattr__(name: str) -> Any:
    # Imported on use, so that a command which needs one part does not load them all.
    if name in __all__:
        return getattr(import_module("summarizer.library"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
