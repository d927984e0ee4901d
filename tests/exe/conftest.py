import os
import shutil

import pytest

# `.ci/windows-exe` makes the builds and sets this.
collect_ignore_glob = [] if os.environ.get("WINDOWS_PYTHON") else ["test_*.py"]


@pytest.fixture(scope="session")
def _desktop(tmp_path_factory):
    from tests.exe.desktop import Desktop

    desktop = Desktop(tmp_path_factory.mktemp("desktop"))
    desktop.add_what_wine_lacks()
    yield desktop
    desktop.close()


@pytest.fixture
def desktop(_desktop):
    _desktop.xdotool("mousemove", 0, 0)
    yield _desktop
    _desktop.stop_programs()
    for settings in _desktop.folder.glob("prefix/drive_c/users/*/AppData/Roaming/Word*"):
        shutil.rmtree(settings)
