import json
import os
from pathlib import Path

import pytest

from wordsearch import InputError
from wordsearch.common.text_files import write_text


def test_no_spelling_of_an_input_s_path_replaces_it(run, file, tmp_path):
    path = file(text := json.dumps({"grid": ["HI"], "words": ["hi"]}), "in.json")
    status, _, error = run("solve", path, "--output", tmp_path / "absent" / ".." / "in.json")
    assert (status, "would replace" in error, Path(path).read_text()) == (2, True, text)


def test_a_failed_write_leaves_the_old_file(file, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = file("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="No space left"):
        write_text(path, "new", ())
    assert [entry.read_text() for entry in tmp_path.iterdir()] == ["old"]


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_saved(monkeypatch, tmp_path):
    refusals, replace = [PermissionError()] * 2, os.replace

    def held_at_first(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", held_at_first)
    monkeypatch.setattr("sys.platform", "win32")
    write_text(tmp_path / "saved.txt", "whole", ())
    assert (tmp_path / "saved.txt").read_text() == "whole"
