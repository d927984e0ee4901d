"""What the Boggle window has open: the board, its words, and the game that is played on it."""

import time
from contextlib import suppress
from itertools import chain
from typing import NamedTuple, TypeVar

from boggle.board import Board, BoardReading, BoardRef
from boggle.dice import random_board
from boggle.rules import RULES, USUAL_WITH_BONUSES
from boggle.solving.choices import Choices
from boggle.solving.judging import Referee
from boggle.state import settings
from boggle.state.editor import Editor
from boggle.state.game import Clock, Game
from boggle.state.game_record import Boards, item_of, restore
from boggle.state.signal import Signal
from wordsearch.common.dictionary import ENGLISH
from wordsearch.common.work import Progress
from wordsearch.state.solve_state import SolveState
from wordsearch.state.store import DAMAGE, Item, Preferences, Setting, Slot
from wordsearch.values.picture import Picture

T = TypeVar("T")

_ENTER_DICE = "shake the dice, and type the board or open a photo of it."


class SolveRequest(NamedTuple):
    """All that a solution depends on. While it stays equal, there is nothing to solve again."""

    board: Board
    choices: Choices
    times_chosen: int

    def solve(self, progress: Progress) -> Referee:
        return self.choices.referee(self.board, progress)


class BoggleState(SolveState[SolveRequest, Referee]):
    """The Boggle window's board and game, which start as those of a `kept` item if there is one."""

    def __init__(
        self, preferences: Preferences, kept: Item | None = None, clock: Clock = time.monotonic
    ) -> None:
        super().__init__(preferences, settings.DICTIONARY)
        self.game, self.changed, self.slot, boards = Game(clock), Signal(), Slot(), Boards()
        with suppress(*DAMAGE):  # a damaged game is left as it is, and a new one begins
            if kept:
                boards = restore(game := Game(clock), kept.work)
                self.game, self.slot = game, Slot(kept)
        self._kept = item_of(self.game, boards)
        self._round_board, own = boards.in_round, boards.own
        self._board_rules = boards.rules
        """The rules for this board alone, which its picture, its file or the user chose."""
        self._rolled_for = ENGLISH[0]
        self._rolled = random_board(*self._usual_size)
        self.editor = Editor(
            own or self._round_board or self._rolled, lambda: not self.choices.plain_q
        )
        self.boards: list[BoardRef] = []
        """The boards of the file that was opened last."""
        self.number = 1
        self.path = ""
        """The file that a board was last read from."""
        self._reading: BoardReading | None = None
        self._revealed: Board | None = None
        self._seen: Board | None = None
        """The last board whose words were showing."""
        self.is_hiding = False
        """Whether the user has hidden the words, for as long as the window is open."""
        self.editor.changed.connect(self._on_change)
        self.game.changed.connect(self.changed.emit)
        self.changed.connect(self._note_what_shows)

    def open(
        self, reading: BoardReading, boards: list[BoardRef], number: int, path: str = ""
    ) -> None:
        self._leave_scores()
        self.path = path or self.path
        self.boards, self.number, self._reading = boards, number, reading
        self._board_rules = reading.rules
        self.editor.replace(reading.board, reading.doubts)

    def roll(self, progress: Progress) -> BoardReading:
        """Roll a board without taking it. This may be slow, so it changes no state."""
        size = self.editor.board.height, self.editor.board.width
        at_least = self.preferences.get(settings.AT_LEAST)
        return self.choices.roll(size, at_least if at_least > 1 else 0, None, progress)

    @property
    def needs_other_letters(self) -> bool:
        """Whether the board is an untouched roll, from before the dictionary was changed."""
        names = {self._rolled_for, self.dictionary.name}
        is_untouched = self.game.stage == "board" and self.editor.board == self._rolled
        return is_untouched and len(names) > 1 and not names <= set(ENGLISH)

    def take_roll(self, reading: BoardReading) -> None:
        self._rolled, self._rolled_for = reading.board, self.dictionary.name
        self.open(reading, [], 1)

    def play(self, rolled: BoardReading | None) -> None:
        """Start a round on a new roll or else on the board as it is, which real dice then show."""
        has_real_dice = not rolled and self.editor.board != self._rolled
        self.game.play(60 * self.preferences.get(settings.MINUTES), has_real_dice)
        reading = rolled or BoardReading(self.editor.board, rules=self._board_rules)
        self._round_board = reading.board
        self.take_roll(reading)

    def await_dice(self) -> None:
        """Make way for the next round's real board, whose words must stay hidden."""
        self.game.end_round()
        self.clear()
        self.game.awaits_dice = True
        self.changed.emit()

    @property
    def is_playable(self) -> bool:
        """Whether a round could start on this board: it is whole, and its words have not shown."""
        board, seen = self.editor.board, (self._seen, self._round_board)
        is_known = any(one and _is_much_the_same(one, board) for one in seen)
        return self.hides and not (self.editor.empty_tiles or is_known)

    def clear(self) -> None:
        """Make way for another board, which ends a round whose scores are showing."""
        self._leave_scores()
        self._board_rules = ""
        self.editor.clear()

    def _leave_scores(self) -> None:
        if self.game.stage == "scores":
            self.game.end_round()

    def turn(self) -> None:
        """Turn the board a quarter. It stays the same board, with the same words."""
        board, turned = self.editor.board, self.editor.board.turned()
        self._rolled = turned if self._rolled == board else self._rolled
        self._round_board = turned if self._round_board == board else self._round_board
        self._revealed = turned if self._revealed == board else self._revealed
        self.editor.turn()

    def enter_lists(self) -> None:
        """Go to typing in the players' words. With a new board, that ends a scored round."""
        board, before = self.editor.board, self._round_board
        if self.game.is_scored and before and not _is_much_the_same(before, board):
            self.game.end_round()
        self._round_board = board
        self.game.go_to("lists")

    def keep(self) -> None:
        """Hand the game to the store, if it has changed."""
        in_hand = self.game.stage != "board" or self.game.has_words
        in_round, board = self._round_board if in_hand else None, self.editor.board
        is_own = (
            board not in (self._rolled, in_round)
            and self.editor.empty_tiles < board.width * board.height
        )
        item = item_of(self.game, Boards(in_round, board if is_own else None, self._board_rules))
        if item != self._kept:
            self._kept = item
            self.preferences.store.keep("game", self.slot, lambda: item)

    @property
    def picture(self) -> Picture | None:
        """What the board was read from, for as long as most of it is still that board."""
        reading = self._reading
        return (
            reading.picture
            if reading and reading.picture and _is_much_the_same(reading.board, self.editor.board)
            else None
        )

    @property
    def notes(self) -> tuple[str, ...]:
        """What reading skipped, for as long as the board is as it was read."""
        if self.editor.refusal:
            return (self.editor.refusal,)
        reading = self._reading
        notes = reading.notes if reading and reading.board == self.editor.board else ()
        if self.game.awaits_dice:
            notes = (f"Round {self.game.round}: {_ENTER_DICE}", *notes)
        return notes

    @property
    def hides(self) -> bool:
        is_secret = self.is_hiding or self.game.awaits_dice
        return is_secret and self._revealed != self.editor.board

    def set_hiding(self, is_hiding: bool) -> None:
        self.is_hiding, self._revealed = is_hiding, None
        self.changed.emit()

    def reveal(self) -> None:
        """Show the words of this one board."""
        self._revealed = self.editor.board
        self.changed.emit()

    @property
    def choices(self) -> Choices:
        choices, read = settings.choices_in(self.preferences, self.rules_name), self._reading
        is_as_saved = read and read.min_length and read.rules == self._board_rules
        return choices._replace(min_length=read.min_length) if read and is_as_saved else choices

    @property
    def rules_name(self) -> str:
        """The user's usual rules, unless the board calls for some with letter values."""
        usual = self.preferences.get(settings.RULES_NAME)
        needs_values = self.editor.board.bonuses and not RULES[usual].values
        return self._board_rules or (USUAL_WITH_BONUSES if needs_values else usual)

    @property
    def has_own_rules(self) -> bool:
        return bool(self._board_rules or self.editor.board.bonuses)

    @property
    def order(self) -> Setting[str]:
        """The setting for the order of the words. Under letter values, it starts as by score."""
        return settings.POINTS_ORDER if RULES[self.rules_name].values else settings.ORDER

    def choose_board_rules(self, name: str) -> None:
        self._board_rules = name
        self._on_change()

    def choose(self, setting: Setting[T], value: T) -> None:
        self.preferences.set(setting, value)
        if setting is settings.MIN_LENGTH and self._reading:
            self._reading = self._reading._replace(min_length=None)
        self._on_change()

    def choose_rules(self, name: str) -> None:
        """Switch to another edition's rules and, if nobody has touched the board, to its size."""
        board, was_usual = self.editor.board, self.editor.size == self._usual_size
        self._board_rules = name if self.has_own_rules else ""
        self.preferences.set(settings.RULES_NAME, name)
        self.preferences.set(settings.MIN_LENGTH, settings.MIN_LENGTH.default)
        if was_usual and self.editor.size != self._usual_size and not self.game.has_words:
            if board == self._rolled:
                self.take_roll(BoardReading(random_board(*self._usual_size)))
                self._rolled_for = ENGLISH[0]
            elif self.editor.empty_tiles == board.width * board.height:
                self.editor.resize(*self._usual_size)
        self._on_change()

    @property
    def request(self) -> SolveRequest | None:
        if self.editor.empty_tiles:
            return None
        return SolveRequest(self.editor.board, self.choices, self.dictionary.times_chosen)

    def _show(self, answer: Referee | None) -> None:
        self.game.set_referee(answer)

    @property
    def _usual_size(self) -> tuple[int, int]:
        side = RULES[self.preferences.get(settings.RULES_NAME)].side
        return side, side

    def _note_what_shows(self) -> None:
        if (
            self.game.referee
            and self.game.stage == "board"
            and not self.hides
            and not self.unsolved
        ):
            self._seen = self.editor.board

    def _on_change(self) -> None:
        """Drop the words as soon as the board or the rules are not the ones that gave them."""
        if self.request != self._answered:
            self._answered, self.solve_error = None, ""
            self.game.set_referee(None)
        else:
            self.changed.emit()


def _is_much_the_same(one: Board, other: Board) -> bool:
    """Whether most tiles agree, whichever way up they are."""
    for _ in range(4):
        tiles = zip(chain(*one.tiles), chain(*other.tiles), strict=False)
        if 2 * sum(a == b for a, b in tiles) > other.width * other.height:
            return True
        one = one.turned()
    return False
