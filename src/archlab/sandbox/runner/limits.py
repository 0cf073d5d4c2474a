"""Limits that the runner takes on itself, and so passes to everything it starts."""

import os
import resource
import sys

MEMORY_BYTES = 2 * 1024**3
FILE_BYTES = 128 * 1024**2
OUTPUT_BYTES = 8 * 1024**2

ON_LINUX = sys.platform == "linux" and not os.environ.get("ARCHLAB_NO_FORK")

SET_DUMPABLE, SET_CHILD_SUBREAPER = 4, 36


def apply() -> None:
    lower(resource.RLIMIT_CORE, 0)
    lower(resource.RLIMIT_FSIZE, FILE_BYTES)
    if ON_LINUX:
        lower(resource.RLIMIT_DATA, MEMORY_BYTES)
        # Orphans become our children, so none can hide from the sweep.
        prctl(SET_CHILD_SUBREAPER, 1)
        # Sandboxed code cannot reach our memory or our pipe through /proc.
        prctl(SET_DUMPABLE, 0)


def lower(limit: int, value: int) -> None:
    _, hard = resource.getrlimit(limit)
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    resource.setrlimit(limit, (value, value))


def prctl(option: int, value: int) -> None:
    import ctypes

    ctypes.CDLL(None).prctl(option, value, 0, 0, 0)
