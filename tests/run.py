"""Make a virtual environment, install the development tools in it, and run pytest.

Arguments go to pytest: `python tests/run.py -k boggle`.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install_tools():
    project = (ROOT / "pyproject.toml").read_bytes()
    installed_for = ENVIRONMENT / "pyproject.installed"
    if PYTHON.exists() and installed_for.exists() and installed_for.read_bytes() == project:
        return
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", ".[dev,full]"], cwd=ROOT, check=True)
    # On some systems the extra leaves this out, since one of its dependencies has no wheel.
    subprocess.run([*pip, "--no-deps", "rapidocr==3.10.*"], check=True)
    installed_for.write_bytes(project)


if __name__ == "__main__":
    install_tools()
    # Each process starts a screen of its own. On a desktop, they would fight over the keyboard.
    has_own_screens = sys.platform == "linux" and not os.environ.get("DISPLAY")
    arguments = sys.argv[1:] or (["-n", "auto", "--dist", "worksteal"] if has_own_screens else [])
    # With a process on every core, these libraries' own threads would only spin.
    threads = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1")
    environment = os.environ | (threads if "-n" in arguments else {})
    command = [PYTHON, "-m", "pytest", *arguments]
    sys.exit(subprocess.run(command, cwd=ROOT, env=environment).returncode)
