"""Adding, respelling and removing entries, through one box."""

import re

from wordsearch.common.phrases import quoted
from wordsearch.common.plain_text import single_line
from wordsearch.common.spelling import letters
from wordsearch.common.state.signal import Signal
from wordsearch.state import edits
from wordsearch.state.document import Document

_BETWEEN_ENTRIES = r"[,;\t\n\r]|  "


class BankEditor:
    def __init__(self, document: Document) -> None:
        self.text = ""
        """What stands in the box."""
        self.respelling: str | None = None
        self.notice = ""
        self.changed = Signal()
        self._document = document

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text, self.notice = text, ""
            self.changed.emit()

    def begin_respelling(self, entry: str) -> None:
        self.commit()
        self._reset(entry, respelling=entry)

    def cancel(self) -> None:
        self._reset()

    def commit(self) -> str | None:
        """Move the box's text into the list, and give the entry that it made last."""
        document, text, old = self._document, self.text, self.respelling
        typed = [text] if old else re.split(_BETWEEN_ENTRIES, text)
        entries = [single_line(entry) for entry in typed if letters(entry)]
        before = document.puzzle.entries
        if entries and old in before:
            document.record(edits.respell_entry(document.content, old, text))
        elif entries:
            document.record(edits.add_entries(document.content, entries))
        is_repeat = entries and not old and document.puzzle.entries == before
        self._reset(notice=f"{quoted(text)} is in the list already." if is_repeat else "")
        return entries[-1] if entries else None

    def remove(self, entry: str) -> None:
        if entry == self.respelling:
            self._reset()
        self._document.record(edits.remove_entry(self._document.content, entry))

    def _reset(self, text: str = "", respelling: str | None = None, notice: str = "") -> None:
        self.text, self.respelling, self.notice = text, respelling, notice
        self.changed.emit()
