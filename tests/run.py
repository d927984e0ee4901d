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
    installed_for.write_bytes(project)


if __name__ == "__main__":
    install_tools()
    sys.exit(subprocess.run([PYTHON, "-m", "pytest", *sys.argv[1:]], cwd=ROOT).returncode)
