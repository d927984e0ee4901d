"""Running an action a little later."""

import tkinter as tk

from wordsearch.widgets.inputs import Action


class Delay:
    """Runs an action once things have been quiet for a while, unless its widget is gone."""

    def __init__(self, widget: tk.Misc, milliseconds: int, action: Action) -> None:
        self._widget, self._milliseconds, self._action = widget, milliseconds, action
        self._pending: str | None = None
        widget.bind("<Destroy>", self._on_destroy, add=True)

    def restart(self) -> None:
        self.cancel()
        if self._milliseconds:
            self._pending = self._widget.after(self._milliseconds, self._run)
        else:
            self._pending = self._widget.after_idle(self._run)

    def start(self) -> None:
        """Run no later than already planned, however often this is called."""
        if not self._pending:
            self.restart()

    def cancel(self) -> None:
        if self._pending:
            self._widget.after_cancel(self._pending)
        self._pending = None

    def _on_destroy(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self._widget:  # a window also hears of its children's ends
            self.cancel()

    def _run(self) -> None:
        self._pending = None
        self._action()
