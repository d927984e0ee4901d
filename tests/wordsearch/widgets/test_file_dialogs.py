import sys
from pathlib import Path
from tkinter import messagebox

import pytest

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def opened(app, file):
    app.open(file("CAT\nXYZ\n#\ncat"))
    return app


@on_linux
@pytest.mark.parametrize("name", ["week 1.2 answers", "plain"])
def test_tk_s_own_save_dialog_follows_the_chosen_type(opened, tmp_path, monkeypatch, name):
    def fill_in():
        tcl, dialog = opened.window.tk, "::tk::dialog::file::__tk_filedialog"
        opened.wait_for(lambda: tcl.call("grab", "current"))
        tcl.call(tcl.globalgetvar(f"{dialog}(typeMenu)"), "invoke", "Spreadsheet*")
        entry = tcl.globalgetvar(f"{dialog}(ent)")
        tcl.call(entry, "delete", 0, "end")
        tcl.call(entry, "insert", 0, str(tmp_path / name))
        tcl.call(tcl.globalgetvar(f"{dialog}(okBtn)"), "invoke")

    monkeypatch.undo()  # the real dialog
    monkeypatch.setenv("WORD_PUZZLE_SOLVER_HOME", str(tmp_path / "home"))
    opened.window.after(700, fill_in)
    opened.export()
    assert "cat,found" in (tmp_path / f"{name}.csv").read_text("utf-8")


def test_an_added_extension_replaces_nothing_unasked(opened, file, monkeypatch):
    def refuse(*_, **__):
        opened.will_choose()
        return False

    mine = Path(file("mine", "week 1.2.pdf"))
    monkeypatch.setattr(messagebox, "askyesno", refuse)
    opened.will_choose(str(mine.with_suffix("")))
    opened.export(button="Save as PDF")
    assert (mine.read_text(), opened.dialog_options["initialfile"]) == ("mine", mine.name)
