import gc
import hashlib
import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

import solver_app
from tests.paths import ROOT
from wordsearch.state.store import HOME_VARIABLE, Store

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", 200)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
KEPT_READINGS = 150  # of up to some megabytes each


def pytest_collection_finish():
    gc.freeze()  # so that the collection after each window test passes over every module


@pytest.fixture(scope="session", autouse=True)
def shared_readings():
    """A model is run once for each thing that it is shown, since many tests open one picture."""
    from wordsearch.photos.vision import models

    run, answers = models.run, {}

    def run_once(model, views):
        key = model, views.shape, hashlib.sha1(views.tobytes()).digest()
        if key not in answers:
            answers[key] = run(model, views)
            if len(answers) > KEPT_READINGS:
                del answers[next(iter(answers))]
        return [answer.copy() for answer in answers[key]]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(models, "run", run_once)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The folder for settings and kept work. No test ever sees the user's own."""
    folder = tmp_path_factory.mktemp("home") / "settings"
    monkeypatch.setenv(HOME_VARIABLE, str(folder))
    return folder


@pytest.fixture
def store():
    yield (store := Store())
    store.flush()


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
