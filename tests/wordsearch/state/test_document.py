"""Random edits, undos and saves, held against lists of lists."""

import copy
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsearch import Grid, InputError, Point, Puzzle, read_puzzle
from wordsearch.common.work import unwatched
from wordsearch.state import edits, loading, records
from wordsearch.state.document import Document, Origin
from wordsearch.state.mode import Mode
from wordsearch.text.saved_format import to_text
from wordsearch.values.reading import Reading


def editing(*rows, entries=(), doubts=()):
    reading = Reading(Puzzle(Grid.from_rows(rows), entries), dict(doubts))
    mode = Mode(Document(reading, Origin("puzzle.txt", "puzzle.txt")))
    mode.toggle_editing(Point(0, 0))
    return mode


def rows_of(mode):
    return "/".join(mode.document.puzzle.grid.rows).replace(" ", ".")


def edit_both(chance, content, model):
    """One random edit. In the model, a lower-case letter is one that is in doubt."""
    rows, words = model["rows"], model["words"]
    height, width = len(rows), len(rows[0])
    x, y = chance.randrange(width), chance.randrange(height)
    word, letter = chance.choice(["cat", "ice age", "1984", 'a"b', "Zoë"]), chance.choice("AB1É ")
    match chance.randrange(11):
        case 0:
            rows[y][x] = letter
            return edits.retype(content, {Point(x, y): letter})
        case 1:
            rows[y] = [*rows[y][:x], " ", *rows[y][x:-1]]
            return edits.insert_letter(content, Point(x, y))
        case 2:
            rows[y] = [*rows[y][:x], *rows[y][x + 1 :], " "]
            return edits.delete_letter(content, Point(x, y))
        case 3:
            rows.insert(y + x % 2, [" "] * width)
            return edits.add_row(content, y + x % 2)
        case 4:
            model["rows"] = [[*row[: x + y % 2], " ", *row[x + y % 2 :]] for row in rows]
            return edits.add_column(content, x + y % 2)
        case 5:
            model["rows"] = rows[:y] + rows[y + 1 :] or [[" "] * width]
            return edits.remove_row(content, y)
        case 6:
            model["rows"] = [row[:x] + row[x + 1 :] or [" "] for row in rows]
            return edits.remove_column(content, x)
        case 7:
            height, width = chance.randint(1, 5), chance.randint(1, 5)
            model["rows"] = [(row + [" "] * 5)[:width] for row in (rows + [[]] * 5)[:height]]
            return edits.resize(content, height, width)
        case 8:
            model["words"] = list(dict.fromkeys([*words, word]))
            return edits.add_entries(content, [word])
        case 9:
            new = chance.choice(["", "cat", "dog"])
            model["words"] = [*filter(None, dict.fromkeys(new if w == word else w for w in words))]
            return edits.respell_entry(content, word, new)
    model["title"] = chance.choice(["", word])
    return edits.set_title(content, model["title"])


def as_saved(model):
    return ["".join(row).upper() for row in model["rows"]], tuple(model["words"]), model["title"]


def parts_of(puzzle):
    return puzzle.grid.rows, puzzle.entries, puzzle.title


@given(st.integers())
def test_agrees_with_a_simple_model(tmp_path, seed):
    chance, path = random.Random(seed), str(tmp_path / "saved.txt")
    mode = editing("CAT", "DOG", doubts={Point(1, 1): ("Q",)})
    document = mode.document
    states, now = [{"rows": [[*"CAT"], [*"DoG"]], "words": [], "title": ""}], 0
    saved = as_saved(states[0])
    for action in chance.choices(["edit", "undo", "redo", "save"], [30, 12, 6, 1], k=40):
        if action == "edit":
            model = copy.deepcopy(states[now])
            document.apply(lambda now, model=model: edit_both(chance, now, model))
            if model != states[now]:
                states, now = [*states[: now + 1], model], now + 1
        elif action == "undo":
            document.step(is_back=True)
            now = max(0, now - 1)
        elif action == "redo":
            document.step(is_back=False)
            now = min(now + 1, len(states) - 1)
        else:
            Path(path).write_text(to_text(document.puzzle), "utf-8")
            document.mark_saved(document.reading, Origin.of_file(path))
            saved = as_saved(states[now])
            assert parts_of(read_puzzle(path)) == saved
        rows = states[now]["rows"]
        assert parts_of(document.puzzle) == as_saved(states[now])
        assert [rows[y][x] for x, y in document.reading.doubts] == [
            c for r in rows for c in r if c == "o"
        ]
        assert document.differs_from_file == (as_saved(states[now]) != saved)
        assert (bool(document.history.past), bool(document.history.future)) == (
            now > 0,
            now < len(states) - 1,
        )
    assert records.to_reading(records.of_reading(document.reading), None) == document.reading


def type_in(editor, text):
    return [editor.next_row() if char == "\n" else editor.press(char) for char in text]


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ("abcdef", "ABC/DEF"),
        ("abc\ndef", "ABC/DEF"),
        ("a\nd", "A../D.."),
        (" b.d-e", ".B./DE."),
        ("abcdefgh", "ABC/DEF"),
        ("कि" + "e\u0301", "किÉ./..."),
    ],
)
def test_typing_from_cell_to_cell(keys, rows):
    mode = editing("   ", "   ")
    type_in(mode.editor, keys)
    assert rows_of(mode) == rows


def test_undo_puts_the_cursor_where_the_edit_was():
    mode = editing("   ", "   ")
    type_in(mode.editor, "abcd")
    mode.step_in_history(is_back=True)
    mode.step_in_history(is_back=True)
    assert (rows_of(mode), mode.editor.cursor) == ("AB./...", (2, 0))


def test_passing_through_a_small_size_costs_no_letters():
    mode = editing("AB", "CD")
    mode.editor.resize(1, 2)
    mode.editor.resize(3, 2)
    assert rows_of(mode) == "AB/CD/.."
    mode.step_in_history(is_back=True)
    assert not mode.document.history.past


def test_a_grid_cannot_outgrow_the_limit():
    with pytest.raises(InputError, match="2000x2000"):
        editing("A" * 2000).editor.add_column(to_the_right=True)


def test_a_repeated_entry_is_said_to_be_one():
    mode = editing("CAT", entries=("cat",))
    mode.entry_editor.text = "CAT"
    mode.finish_typing()
    assert mode.document.puzzle.entries == ("cat",)
    assert "in the list already" in mode.highlight.text


GRID = "TIGERQ\nXOTTER\nBVZEKW\nEMULPA\nANTJSL\nRHCFDY"
OTHER = "Q W O T T E R\nZ K V B N M X\nJ H G F D S P\nC X Z L K Y U\nP W Q R V B N"


def test_neither_answer_to_a_close_call_needs_saving(file):
    document = loading.from_files([file(f"ZOLTAN\n{GRID}\n\ntiger\nemu")], 1, unwatched)
    grid = document.puzzle.grid
    document.apply(lambda now: edits.answer_close_call(now, not now.close_call.is_yes))
    assert (document.puzzle.grid != grid, document.differs_from_file) == (True, False)
    document.step(is_back=True)
    assert (document.puzzle.grid, document.differs_from_file) == (grid, False)


def test_every_puzzle_of_a_pasted_text_goes_by_its_title():
    first = loading.from_paste(f"Wild\n\n{GRID}\n\ntiger\n\nTame\n\n{OTHER}\n\notter", unwatched)
    first.book.find_up_to(2, unwatched)
    assert first.book.open(2, unwatched).name == "Tame"
