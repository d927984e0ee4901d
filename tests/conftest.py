import gc
import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

import solver_app
from tests.paths import ROOT
from wordsearch.state.user_folder import HOME_VARIABLE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", 200)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The folder for settings and kept work. No test ever sees the user's own."""
    folder = tmp_path_factory.mktemp("home") / "settings"
    monkeypatch.setenv(HOME_VARIABLE, str(folder))
    return folder


@pytest.fixture(scope="session")
def display():
    """The desktop or, where there is none, Xvfb."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY") and shutil.which("Xvfb"):
        from tests.screen import start_screen

        os.environ["DISPLAY"] = start_screen()
    try:
        import tkinter

        tkinter.Tk().destroy()
    except Exception as error:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"no display ({error}): run on a desktop, or apt-get install xvfb python3-tk")


@pytest.fixture
def app(display, monkeypatch):
    """The real main window. Any exception in a callback fails the test."""
    from tests.driver import Driver

    driver = Driver(monkeypatch)
    yield driver
    driver.close()
    errors = driver.errors
    del driver
    gc.collect()  # here, since Tk objects must not be freed by a later test's worker thread
    assert errors == []


@pytest.fixture
def run(capsys):
    """Run the command line in this process, and give its status, output and errors."""

    def run(*arguments):
        status = solver_app.main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def spawn():
    """Run the app as a process of its own."""

    def spawn(*arguments, stdin=b"", **environment):
        changed = {name: value for name, value in (os.environ | environment).items() if value}
        command = [sys.executable, ROOT / "solver_app.py", *arguments]
        return subprocess.run(command, input=stdin, env=changed, capture_output=True, timeout=60)

    return spawn


@pytest.fixture
def file(tmp_path):
    """Write a file, and give its path."""

    def file(content, name="puzzle.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return file
