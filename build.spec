# `pyinstaller build.spec`: the small edition, and the full one if the `full` extra is installed.
# ruff: noqa: E402, F821 (PyInstaller defines the names that this file uses)
import os
import re
import shutil
import sys
from importlib.metadata import packages_distributions
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path[:0] = [str(ROOT), str(ROOT / ".packaging")]

import notices
import platforms
from without_x265 import without_x265

import solver_app
from wordsearch.common.about import FULL_EDITION, NAME, NOTICES, VERSION

WIDGETS = "wordsearch/widgets"
FONTS = "wordsearch/worksheets/printing/fonts"
ICON = str(ROOT / WIDGETS / "icon.png")  # Pillow turns it into each system's format
# By extension, because PyInstaller would also copy a folder's git-ignored files.
DATA = [
    ("puzzles", "*_*.*"),
    ("dictionaries", "*.txt"),
    ("dictionaries", "*.gz"),
    (WIDGETS, "icon*"),
    ("wordsearch/text/weights", "*.bin"),
]

# Every other installed package is kept out, so an edition does not depend on what else is there.
SMALL = {"PyInstaller", "boggle", "solver_app", "tkinterdnd2", "wordsearch"}
FULL = {
    *("PIL", "cv2", "numpy", "pillow_heif", "_pillow_heif"),
    *("docx", "lxml", "python_calamine", "reportlab", "selectolax", "typing_extensions", "xlrd"),
    *("pypdfium2", "pypdfium2_cfg", "pypdfium2_raw"),
}
UNUSED_LIBRARY = ["_hashlib", "_ssl", "bz2", "lzma", "readline", "ssl", "unittest"]
UNUSED_FILES = re.compile(
    r"_tcl_data/(tzdata|msgs)/"  # hundreds of files to unpack at every launch
    r"|(.*/)?opencv_videoio_ffmpeg"  # 41 MB, for video
    r"|selectolax/.*\.(c|pyx|pxd|pxi|pyi)$|lxml/objectify"
    r"|reportlab/fonts/"  # we use none, and one is under the GPL
    r"|(.*/)?(ucrtbase|api-ms-win-.*)\.dll"  # part of Windows
)


class Edition:
    def __init__(self, name, packages, extra_data=(), is_folder=False):
        others = set(packages_distributions()) - packages - sys.stdlib_module_names
        analysis = Analysis(
            [str(ROOT / "solver_app.py")],
            pathex=[str(ROOT)],
            datas=[*((str(ROOT / folder / files), folder) for folder, files in DATA), *extra_data],
            hiddenimports=list(solver_app.COMMANDS.values()),
            excludes=[*UNUSED_LIBRARY, *sorted(filter(str.isidentifier, others))],
            noarchive=is_folder,  # so that its two programs share their modules
        )
        self.program = (PYZ(analysis.pure), analysis.scripts)
        self.files = [
            file
            for file in (*analysis.binaries, *analysis.datas)
            if not UNUSED_FILES.match(Path(file[0]).as_posix())
        ]
        bundled = (*self.files, *analysis.graph.make_pure_toc(), *analysis.scripts)
        sources = [source for _, source, _ in bundled if os.path.isabs(source or "")]
        sources = [source for source in sources if not source.startswith(workpath)]
        self.notices = Path(workpath, f"{name}-{NOTICES}")
        self.notices.write_text(notices.gather(sources, ROOT), "utf-8")
        self.files = without_x265(self.files, Path(workpath))
        self.files.append((NOTICES, str(self.notices), "DATA"))

    def executable(self, name, *files, console=False):
        details = {"name": name, "console": console, "upx": False, "exclude_binaries": not files}
        # Python's debugging symbols double the one file. The wheels' libraries break if stripped.
        details["strip"] = sys.platform == "linux" and bool(files)
        if sys.platform == "win32":
            version = platforms.windows_version("solver_cli.exe" if console else "solver_app.exe")
            details |= {"icon": ICON, "version": version, "manifest": platforms.MANIFEST}
        return EXE(*self.program, *files, **details)


def build_small():
    edition = Edition("small", SMALL)
    # Under another name at first, or the two editions would share their work files.
    built = Path(edition.executable("small", edition.files).name)
    built.replace(built.with_stem("solver_app"))
    shutil.copy(edition.notices, Path(DISTPATH, NOTICES))


def build_full():
    from wordsearch.photos.scoring import WEIGHTS_FILE
    from wordsearch.photos.vision.models import OWN, RAPID_OCR, model_path

    models = [(str(model_path(model)), "rapidocr/models") for model in RAPID_OCR]
    models += [(str(model_path(model)), "wordsearch/photos/vision") for model in OWN]
    models.append((str(WEIGHTS_FILE), "wordsearch/photos"))
    edition = Edition("full", SMALL | FULL, [*models, (str(ROOT / FONTS / "*.ttf"), FONTS)], True)
    programs = [edition.executable("solver_app")]
    if sys.platform == "win32":  # whose shells do not wait for a windowed program
        programs.append(edition.executable("solver_cli", console=True))
    folder = COLLECT(*programs, edition.files, name=FULL_EDITION)
    shutil.copy(edition.notices, Path(folder.name, NOTICES))
    return folder


# Only the `full` extra brings RapidOCR, so beside it any part that is missing is a fault.
has_full = bool(find_spec("rapidocr"))
if has_full and (missing := sorted(name for name in FULL if not find_spec(name))):
    sys.exit(f'The full edition lacks {", ".join(missing)}. Run pip install -U ".[build,full]".')
if sys.platform == "win32":
    os.environ["PATH"] = platforms.own_search_path()
if sys.platform == "darwin":
    if not has_full:
        sys.exit('The macOS app is the full edition. Run pip install ".[build,full]" first.')
    BUNDLE(
        build_full(),
        name=f"{NAME}.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier="wordsearch-boggle-solver",
        info_plist=platforms.INFO_PLIST,
    )
else:
    build_small()
    if has_full:
        build_full()
    else:
        print("The `full` extra is not installed, so only the small edition was built.")
