"""What the Boggle window's buttons and menus do, where that takes time or asks a question."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from boggle.board import BoardReading, BoardRef
from boggle.gui.players_dialog import PlayersDialog
from boggle.reading.reader import find_boards, parse_boards
from boggle.solving import report
from boggle.state.boggle_state import BoggleState
from boggle.state.listing import in_order
from wordsearch.common.text_files import refuse_misleading_name, write_text
from wordsearch.common.work import InputError, Progress
from wordsearch.widgets.clipboard import copy_text
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.pasting import pasted
from wordsearch.widgets.tasks import TaskQueue


class Actions:
    """The Boggle window's tasks: opening, rolling, playing and saving."""

    def __init__(
        self, window: tk.Misc, state: BoggleState, tasks: TaskQueue, dialogs: FileDialogs
    ) -> None:
        self._window, self._state, self._tasks, self._dialogs = window, state, tasks, dialogs

    async def roll(self) -> None:
        self._state.take_roll(await self._rolled())

    async def roll_for_dictionary(self) -> None:
        """Give an untouched board the letters of the dictionary that has just been chosen."""
        state = self._state
        if not state.needs_other_letters:
            return
        reading = BoardReading(state.editor.board)
        with suppress(InputError):  # which solving will report
            reading = await self._tasks.work("Rolling…", state.roll)
        if state.needs_other_letters:
            state.take_roll(reading)

    async def play(self) -> None:
        """Start a round on a board whose words nobody has seen: this one, or else a new one."""
        game = self._state.game
        if game.has_words and not game.is_scored:
            choices: dict[str, bool | None] = {"Keep them": False, "Drop them": True}
            message = "The players' words have not been scored. A new round would drop them."
            if not await self._tasks.ask("Start a new round?", message, choices):
                return
        if game.is_new and not game.awaits_dice:
            goal_was_reached = game.is_over
            await self._tasks.until_closed(dialog := PlayersDialog(self._window, self._state))
            if not dialog.is_accepted:
                return
            if goal_was_reached:  # whatever the new goal is
                game.start_afresh()
        if self._state.is_playable:
            self._state.play(None)
        elif game.awaits_dice and self._state.editor.empty_tiles:
            await self._tasks.tell("The board comes first", "Fill in all its tiles, or press Roll.")
        elif game.has_real_dice:
            self._state.await_dice()
        else:
            self._state.play(await self._rolled())

    async def next_round(self) -> None:
        """Start the next round as the last was played: on screen, or with real dice."""
        game = self._state.game
        if game.is_timed:
            await self.play()
        else:
            self._state.clear()

    async def new_game(self) -> None:
        message = "Every score goes back to nothing. The players stay."
        if await self._tasks.ask("Start a new game?", message, {"Cancel": False, "Start": True}):
            self._state.game.start_afresh()

    async def paste(self) -> None:
        source = await pasted(self._window, self._tasks)
        if isinstance(source, list):
            await self.open(source[0])
        else:
            await self._load(partial(parse_boards, source))

    async def open(self, source: str | bytes = "") -> None:
        """Open a path or a picture file's content or, with neither, ask for a file."""
        if self._state.game.stage not in ("board", "scores"):
            await self._tasks.tell("A round is in hand", "Finish it before opening a board.")
        elif isinstance(source, bytes):
            await self._load(partial(parse_boards, source))
        elif path := source or self._dialogs.ask_file("Open a Boggle board"):
            await self._load(partial(find_boards, path), path)

    async def another(self, number: int) -> None:
        """Open another board of the open file."""
        await self._load(lambda _: self._state.boards, self._state.path, number)

    def copy_words(self) -> None:
        copy_text(self._window, self._as_text())

    async def save_words(self) -> None:
        text, types = self._as_text(), [("Text", ".txt")]
        if path := self._dialogs.ask_save_path("Save the words", "boggle words.txt", types):
            try:
                refuse_misleading_name(path)
                write_text(path, text, [self._state.path, self._state.dictionary.name])
            except InputError as error:
                await self._tasks.tell("Cannot save the words", f"{error}.")

    def _as_text(self) -> str:
        """Every word in the chosen order, whatever the list is narrowed to."""
        if not (referee := self._state.game.referee):
            return ""
        order = self._state.preferences.get(self._state.order)
        words = in_order(referee.solution.words, order, referee.everyday)
        return report.as_text(referee.solution._replace(words=tuple(words))) + "\n"

    async def _rolled(self) -> BoardReading:
        return await self._tasks.work("Rolling…", self._state.roll, failure="Cannot roll a board")

    async def _load(
        self, find: Callable[[Progress], list[BoardRef]], path: str = "", number: int = 1
    ) -> None:
        def read(progress: Progress) -> tuple[BoardReading, list[BoardRef]]:
            boards = find(progress)
            return boards[number - 1].read(), boards

        try:
            self._state.open(*await self._tasks.work("Reading…", read), number, path)
        except InputError as error:
            cause = f"{error}." if error.source else error.sentence
            await self._tasks.tell("Cannot use that board", cause)
