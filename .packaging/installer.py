"""Pack the full edition for Windows, in dist/, into its installer. Needs NSIS's `makensis`."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def make_installer() -> None:
    sys.path.insert(0, str(ROOT))
    from wordsearch.common.about import FULL_EDITION, INSTALLER, NAME, VERSION
    from wordsearch.common.file_kinds import PUZZLE_EXTENSIONS

    folder = ROOT / "dist" / FULL_EDITION
    if not (folder / "solver_app.exe").is_file():
        sys.exit(f"{folder} holds no solver_app.exe. Build the full edition for Windows first.")
    values = {
        "NAME": NAME,
        "VERSION": VERSION,
        "KEY": FULL_EDITION,
        "FOLDER": folder,
        "OUTPUT": ROOT / "dist" / INSTALLER,
        "ICON": ROOT / "wordsearch/widgets/icon.ico",
        "EXTENSIONS": " ".join(PUZZLE_EXTENSIONS),
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = ROOT / ".packaging/installer.nsi"
    subprocess.run(["makensis", "-V2", "-WX", *defines, script], check=True)


if __name__ == "__main__":
    make_installer()
