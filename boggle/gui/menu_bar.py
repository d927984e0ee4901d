"""What the Boggle window's menus hold."""

from functools import partial
from typing import TYPE_CHECKING

from boggle.state.listing import ORDERS
from wordsearch.widgets.menus import SEPARATOR, Entry, Item, Submenu, switch, zoom_items
from wordsearch.widgets.shared_menus import appearance_items, help_menu

HOW_TO_USE = {
    "Enter a board": "Click the first tile and type. A slash or Enter ends a row, and an empty row "
    "ends the board. ? is any letter, a full stop blocks a tile, and T+H makes Th. Open reads a "
    "photo of the dice, or a screenshot.",
    "Phone games": "Open or paste a screenshot. The app reads its bonuses, and picks that game's "
    "scoring, which the box above the board changes. The best word comes first. Right-click a "
    "tile, or press *, for a double or triple bonus.",
    "Settle a dispute": "Type one word or several in Check a word. Select a word to see its path "
    "and its meaning, or click a tile for the words that use it.",
    "Score a round": "Enter the board, press Score a round, and type or paste each player's words "
    "or score. "
    "Words that two players share are struck out. Select any word to overrule its verdict. Next "
    "round keeps a running score, and Play to ends the game after so many rounds or points.",
    "Play a round": "Say who is playing, for how long, and with which dice. A new board stays "
    "covered until you press Start. Play on paper, or type words or drag across the tiles.",
    "Rules": "The link beside the buttons sets the edition, the dictionary, "
    "the family filter, and how many words a rolled board must have.",
    "Keys": "Esc pauses a round. Among the lists, Ctrl+Enter scores them, and Ctrl+Delete in a "
    "name removes that player. Among the scores, Enter overrules the selected word.",
}


if TYPE_CHECKING:
    from boggle.gui.dialog import BoggleDialog


def menus(window: "BoggleDialog") -> list[Submenu]:
    state, actions, tasks = window.game_state, window.actions, window.tasks
    game, task = state.game, tasks.action

    def is_at_board() -> bool:
        return game.stage == "board"

    def is_between_rounds() -> bool:
        return game.stage in ("board", "scores")

    def shows_words() -> bool:
        return is_at_board() and game.referee is not None and not state.hides

    file_items = [
        Item("&Open Board…", task(actions.open), "O", is_between_rounds),
        Item("&Save the Words…", task(actions.save_words), "S", shows_words),
        SEPARATOR,
        Item("&Close", window.destroy, "W"),
        Item("&Quit", lambda: window.master.event_generate("<<Quit>>"), "Q"),
    ]
    edit_items = [
        Item("&Undo", state.editor.undo, "Z", is_at_board),
        Item("&Redo", state.editor.redo, "Y", is_at_board),
        SEPARATOR,
        Item("&Copy the Words", window.copy_words, "C", shows_words),
        Item("&Paste a Board", task(actions.paste), "V", is_between_rounds),
        Item("Check a &Word", window.results.focus_search, "F", is_at_board),
        Item(
            "&Next Doubtful Tile",
            window.next_doubt,
            "F8",
            lambda: is_at_board() and state.editor.doubts,
        ),
    ]
    game_items = [
        Item("&Roll a Board", task(actions.roll), "R", is_at_board),
        Item("&Type a Board", window.clear, "N", is_between_rounds),
        Item("R&ules…", window.show_settings, "U", is_at_board),
        SEPARATOR,
        Item("&Play a Round", task(actions.play), "G", lambda: game.stage != "play"),
        Item(
            "P&ause", game.toggle_pause, "P", lambda: game.stage == "play", lambda: game.is_paused
        ),
        Item("&Score a Round", window.score, "E"),
        Item(
            "&Back to the Board",
            partial(game.go_to, "board"),
            "B",
            lambda: game.stage in ("lists", "scores"),
        ),
        Item("&New Game…", task(actions.new_game)),
    ]
    return [
        Submenu("&File", file_items),
        Submenu("&Edit", edit_items),
        Submenu("&View", [*_view_items(window), *appearance_items(window, state.preferences)]),
        Submenu("&Game", game_items),
        help_menu(window, HOW_TO_USE),
    ]


def _view_items(window: "BoggleDialog") -> list[Entry]:
    state, get = window.game_state, window.game_state.preferences.get

    def order_item(order: str) -> Item:
        return Item(
            f"&{order}",
            lambda: state.choose(state.order, order),
            is_ticked=lambda: get(state.order) == order,
        )

    return [
        *zoom_items(lambda steps: partial(window.board.zoom, steps)),
        Item("&Turn the Board", state.turn, "T"),
        SEPARATOR,
        Submenu("&Sort the Words", list(map(order_item, ORDERS))),
        switch("&Hide the Words", lambda: state.is_hiding, state.set_hiding, "Shift+H"),
        SEPARATOR,
    ]
