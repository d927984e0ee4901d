import runpy

from tests.paths import ROOT


def test_macos_is_told_which_files_can_be_dropped():
    names = runpy.run_path(str(ROOT / ".packaging/platforms.py"))
    (types,) = names["INFO_PLIST"]["CFBundleDocumentTypes"]
    assert {"txt", "pdf", "heic"} < set(types["CFBundleTypeExtensions"])
