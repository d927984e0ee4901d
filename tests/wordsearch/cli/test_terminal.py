import errno
import sys

from wordsearch.cli import terminal


def test_a_closed_pipe_on_windows(monkeypatch):
    for system, is_closed in {"win32": True, "linux": False}.items():
        monkeypatch.setattr(sys, "platform", system)
        assert terminal._is_closed_pipe(OSError(errno.EINVAL, "")) == is_closed
