"""A worksheet's faults, under the count. It takes no room when there are none."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from wordsearch.common.widgets.boxes import ChangingButton
from wordsearch.common.widgets.flowing import FlowRow
from wordsearch.common.widgets.inputs import Action
from wordsearch.state.answers import Answers


class VerdictRow(FlowRow):
    def __init__(self, parent: tk.Misc, mend: Action) -> None:
        super().__init__(parent)
        kinds = ("missing", "repeated", "rude")
        self._links = {kind: ChangingButton(self, style="Fault.Link.TButton") for kind in kinds}
        self._mend = ttk.Button(self, text="Mend…", command=mend)

    def refresh(self, answers: Answers) -> bool:
        """Say whether there is anything to show."""
        faults = answers.faults
        for kind, link in self._links.items():
            results = faults.get(kind, ())
            link.show(f"{len(results):,} {kind}", partial(answers.list_only, results))
        mend = [self._mend] if faults.keys() - {"missing"} else []
        self.show([*(self._links[kind] for kind in faults), *mend])
        return bool(faults)
