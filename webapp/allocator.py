"""Tells glibc's allocator to keep what NumPy frees.

By default it hands each large array back to the system and faults the next one in, which is a
sixth of the time that indexing takes.
"""

import ctypes
import os
import sys

# Each option's variable, its number for mallopt(3), and its size in bytes.
_OPTIONS = (("MALLOC_TRIM_THRESHOLD_", -1, 24_000_000), ("MALLOC_MMAP_THRESHOLD_", -3, 12_000_000))


def keep_freed_memory() -> None:
    """For this process and those that it starts, unless the user has set these options."""
    mallopt = getattr(ctypes.CDLL(None), "mallopt", None) if sys.platform == "linux" else None
    for variable, option, size in _OPTIONS:
        if mallopt and variable not in os.environ:
            os.environ[variable] = str(size)
            mallopt(option, size)
