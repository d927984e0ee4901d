import os
import subprocess
import sys
import webbrowser
from pathlib import Path

import pytest

from wordsearch.state import browser

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@on_linux
@pytest.mark.parametrize("original", ["", "/opt/mine"])
def test_the_browser_gets_a_page_it_can_see_and_none_of_our_libraries(file, tmp_path, original):
    fake = file(f'#!/bin/sh\necho "$LD_LIBRARY_PATH" > {tmp_path}/seen', "browser")
    os.chmod(fake, 0o700)
    program = (
        "import sys; sys._MEIPASS = '/bundle'; from wordsearch.state import browser; "
        "print(path := browser.page_path('.html'), browser.show_page(path))"
    )
    (tmp_path / "Downloads").mkdir()
    variables = {"HOME": tmp_path, "BROWSER": fake, "LD_LIBRARY_PATH": f"/bundle:{original}"}
    variables |= {"LD_LIBRARY_PATH_ORIG": original, "PYTHONPATH": Path(browser.__file__).parents[2]}
    said = subprocess.check_output([sys.executable, "-c", program], env=variables, text=True)
    assert said.startswith(f"{tmp_path}/Downloads/Word") and said.endswith("True\n")
    assert (tmp_path / "seen").read_text().strip() == original


def test_windows_is_given_a_path_and_no_encoded_address(monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(sys, "platform", "win32")
    browser.show_page(path := str(tmp_path / "Zoë" / "page.pdf"))
    assert opened == [path]
