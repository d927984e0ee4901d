"""What Windows and macOS are told about the program."""

import os
import sys
from pathlib import Path
from typing import Any

from wordsearch.common.about import NAME, VERSION
from wordsearch.common.file_kinds import PUZZLE_EXTENSIONS

# It replaces PyInstaller's, so it repeats that one's supportedOS (here, Windows 10 and 11) and
# long paths. dpiAware is also set at run time, but only this makes the first frame sharp.
MANIFEST = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1"><application>
    <supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/>
  </application></compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3"><windowsSettings>
    <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true</dpiAware>
    <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
  </windowsSettings></application>
</assembly>"""

INFO_PLIST = {
    "NSHighResolutionCapable": True,
    "LSMinimumSystemVersion": "15.0",  # the oldest that OpenCV's wheels run on
    # Without these the Dock refuses a drop. "Alternate" leaves each type with its usual program.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Word puzzle",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "CFBundleTypeExtensions": [extension[1:] for extension in PUZZLE_EXTENSIONS],
        }
    ],
}


def windows_version(file_name: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info  # which loads only on Windows

    numbers = (*map(int, VERSION.split(".")), 0)
    details = {
        "FileDescription": NAME,
        "ProductName": NAME,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
        "OriginalFilename": file_name,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in details.items()])
    english_unicode = info.VarStruct("Translation", [0x409, 1200])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([english_unicode])],
    )


def own_search_path() -> str:
    """A PATH of only Python's folders and Windows' own.

    PyInstaller bundles the first copy of a runtime DLL that it finds, and a machine's PATH may
    start with another program's older one, such as Java's.
    """
    python, windows = Path(sys.base_prefix), Path(os.environ["SYSTEMROOT"])
    folders = (python, python / "DLLs", python / "Library" / "bin", Path(sys.executable).parent)
    return os.pathsep.join(map(str, (*folders, windows / "System32", windows)))
