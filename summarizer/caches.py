"""A cache that threads share."""

from collections.abc import Hashable
from operator import itemgetter
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class SizedCache(Generic[Key, Value]):
    """Keeps the values used last, up to a total size. A value larger than that is not kept."""

    def __init__(self, capacity: int) -> None:
        self._entries: LRUCache[Key, tuple[Value, int]] = LRUCache(capacity, itemgetter(1))
        self._lock = Lock()

    def get(self, key: Key) -> Value | None:
        with self._lock:
            entry = self._entries.get(key)
        return entry[0] if entry else None

    def put(self, key: Key, value: Value, size: int) -> None:
        if size <= self._entries.maxsize:
            with self._lock:
                self._entries[key] = value, size
