"""Keeping x265 out of a build.

pillow-heif's libheif is linked to x265, an encoder under the GPL, and will not load without a
library of that name. The app only decodes. So a build gets an empty library in its place, whose
functions all answer that there is no encoder.
"""

import re
import subprocess
import sys
from pathlib import Path

File = tuple[str, str, str]
"""As PyInstaller lists it: its name in the build, its source, and its kind."""


def without_x265(files: list[File], folder: Path) -> list[File]:
    """The files of a build, with a stand-in, compiled in `folder`, for each copy of x265."""
    sources = [Path(source) for _, source, kind in files if kind != "SYMLINK"]
    users = [path for path in sources if path.name.startswith("libheif")]
    encoders = {
        str(path): str(stand_in(path, users, folder))
        for path in sources
        if path.name.startswith("libx265")
    }
    return [(name, encoders.get(source, source), kind) for name, source, kind in files]


def stand_in(encoder: Path, users: list[Path], folder: Path) -> Path:
    """A library with the encoder's name, and those of its functions that some others call."""
    called = _functions_named_in(encoder) & set().union(*map(_functions_named_in, users))
    export = "__declspec(dllexport) " if sys.platform == "win32" else ""
    source, library = folder / "no_x265.c", folder / encoder.name
    lines = [f"{export}void *{name}(void) {{ return 0; }}" for name in sorted(called)]
    source.write_text("\n".join(lines))
    if sys.platform == "win32":  # in two steps, since the cache of `zig cc` fails under Wine
        code = source.with_suffix(".obj")
        _zig("clang", "-c", source, "-o", code)
        _zig("lld-link", "-dll", "-noentry", code, f"-out:{library}")
    else:
        _zig("cc", "-shared", "-O2", "-s", source, "-o", library)
    return library


def _zig(*arguments: str | Path) -> None:
    """Run the one C compiler that pip installs on every system."""
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)


def _functions_named_in(library: Path) -> set[str]:
    return {name.decode() for name in re.findall(rb"x265_\w+(?=\0)", library.read_bytes())}
