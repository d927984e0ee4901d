"""Guarding a compiled library that workers call."""

import atexit
import threading
from contextlib import AbstractContextManager


def native_lock() -> AbstractContextManager[bool]:
    """A lock for calls into a library. Exiting waits for it, so no call is cut off midway."""
    lock = threading.RLock()
    atexit.register(lock.acquire)
    return lock
