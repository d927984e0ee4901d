"""Guarding a compiled library that workers call."""

import atexit
import threading
from contextlib import AbstractContextManager


def native_lock() -> AbstractContextManager[bool]:
    """A lock that the exit takes too, or a cancelled worker could be torn down in mid-call."""
    lock = threading.RLock()
    atexit.register(lock.acquire)
    return lock
