# `pyinstaller build.spec`: one windowed file on Windows and Linux, an app bundle on macOS.
# ruff: noqa: F821 (PyInstaller defines the names that this file uses)
import runpy
import sys
from pathlib import Path

ROOT = Path(SPECPATH)
ABOUT = runpy.run_path(str(ROOT / "wordsearch/common/about.py"))
NAME, VERSION = ABOUT["NAME"], ABOUT["VERSION"]
WIDGETS = "wordsearch/common/widgets"
ICON = str(ROOT / WIDGETS / "icon.png")  # Pillow turns it into each system's format

# By extension, because PyInstaller would also copy a folder's git-ignored files.
DATA = {"puzzles": "*_*.*", "dictionaries": "*.txt", WIDGETS: "icon*"}

# The one file stays small, whatever is installed: it reads neither pictures nor documents.
FULL = [
    "PIL",
    "cv2",
    "docx",
    "lxml",
    "numpy",
    "onnxruntime",
    "pi_heif",
    "pypdfium2",
    "python_calamine",
]

# Declared here as well as at run time, so that the window is sharp from its first frame.
MANIFEST = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <application xmlns="urn:schemas-microsoft-com:asm.v3"><windowsSettings>
    <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true</dpiAware>
    <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
  </windowsSettings></application>
</assembly>"""


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    details = {
        "FileDescription": NAME,
        "ProductName": NAME,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
        "OriginalFilename": "solver_app.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in details.items()])
    english_unicode = info.VarStruct("Translation", [0x409, 1200])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([english_unicode])],
    )


analysis = Analysis(
    [str(ROOT / "solver_app.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / folder / pattern), folder) for folder, pattern in DATA.items()],
    hiddenimports=["wordsearch.cli.solve", "boggle.cli.solve"],
    excludes=["ssl", "_ssl", "_hashlib", "bz2", "lzma", "decimal", "unittest", *FULL],
)
# Tcl's time zones and message catalogues are hundreds of files to unpack at every launch.
datas = [item for item in analysis.datas if "tzdata" not in Path(item[0]).parts]
datas = [item for item in datas if Path(item[0]).parts[:2] != ("_tcl_data", "msgs")]
program = (PYZ(analysis.pure), analysis.scripts)
windowed = {"name": "solver_app", "console": False, "upx": False}

if sys.platform == "darwin":
    executable = EXE(*program, exclude_binaries=True, **windowed)
    BUNDLE(
        COLLECT(executable, analysis.binaries, datas, name="solver_app"),
        name=f"{NAME}.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier="wordsearch-boggle-solver",
        info_plist={"NSHighResolutionCapable": True},
    )
elif sys.platform == "win32":
    details = {"icon": ICON, "version": windows_version(), "manifest": MANIFEST}
    EXE(*program, analysis.binaries, datas, **windowed, **details)
else:
    EXE(*program, analysis.binaries, datas, **windowed)
