import runpy

from tests.paths import ROOT


def test_macos_is_told_which_files_can_be_dropped():
    names = runpy.run_path(str(ROOT / ".packaging/platforms.py"))
    (types,) = names["INFO_PLIST"]["CFBundleDocumentTypes"]
    assert {"txt", "pdf", "heic"} < set(types["CFBundleTypeExtensions"])
    assert names["INFO_PLIST"]["LSMinimumSystemVersion"] == "15.0"


def test_without_the_line_models_a_picture_names_the_command_that_gets_them(run, monkeypatch):
    from wordsearch.photos.vision import models

    monkeypatch.setattr(models, "find_spec", lambda _: None)
    monkeypatch.setattr(models, "run", lambda *_: models.model_path("det"))
    status, _, errors = run("solve", ROOT / "puzzles/harbour_photo.jpg")
    assert (status, models.MODELS_COMMAND in errors) == (2, True)
    version = models.MODELS_COMMAND.split('"')[1]
    for name in ("pyproject.toml", "tests/run.py", "docs/building.md"):
        assert version in (ROOT / name).read_text("utf-8")
