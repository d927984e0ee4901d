"""Random edits, undos and saves, held against lists of lists."""

import copy
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsearch import Grid, InputError, Point, Puzzle, read_puzzle
from wordsearch.common.progress import unwatched
from wordsearch.state import edits, loading, records
from wordsearch.state.document import Document, Origin, write_puzzle
from wordsearch.state.edits import Content
from wordsearch.state.session import Session


def session_of(*rows, entries=(), doubts=()):
    puzzle = Puzzle(Grid.from_rows(rows), entries)
    session = Session(Document(Content(puzzle, dict(doubts)), Origin(), is_saved=True))
    session.editor.set_active(True)
    return session


def rows_of(session):
    return "/".join(session.document.grid.rows).replace(" ", ".")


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
    session = session_of("CAT", "DOG", doubts={Point(1, 1): ("Q",)})
    document = session.document
    states, now = [{"rows": [[*"CAT"], [*"DoG"]], "words": [], "title": ""}], 0
    saved = as_saved(states[0])
    for action in chance.choices(["edit", "undo", "redo", "save"], [30, 12, 6, 1], k=40):
        if action == "edit":
            model = copy.deepcopy(states[now])
            document.record(edit_both(chance, document.content, model))
            if model != states[now]:
                states, now = [*states[: now + 1], model], now + 1
        elif action == "undo":
            document.undo()
            now = max(0, now - 1)
        elif action == "redo":
            document.redo()
            now = min(now + 1, len(states) - 1)
        else:
            document.mark_saved(document.content, write_puzzle(document.content, path, ()))
            saved = as_saved(states[now])
            assert parts_of(read_puzzle(path)) == saved
        rows = states[now]["rows"]
        assert parts_of(document.puzzle) == as_saved(states[now])
        assert [rows[y][x] for x, y in document.doubts] == [c for r in rows for c in r if c == "o"]
        assert document.is_unsaved == (as_saved(states[now]) != saved)
        assert (document.can_undo, document.can_redo) == (now > 0, now < len(states) - 1)
    assert records.restore(records.of_session(session)).document.content == document.content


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
    session = session_of("   ", "   ")
    type_in(session.editor, keys)
    assert rows_of(session) == rows


def test_undo_puts_the_cursor_where_the_edit_was():
    session = session_of("   ", "   ")
    type_in(session.editor, "abcd")
    session.undo()
    session.undo()
    assert (rows_of(session), session.editor.cursor) == ("AB./...", (2, 0))


def test_passing_through_a_small_size_costs_no_letters():
    session = session_of("AB", "CD")
    session.editor.resize(1, 2)
    session.editor.resize(3, 2)
    assert rows_of(session) == "AB/CD/.."
    session.undo()
    assert not session.document.can_undo


def test_a_grid_cannot_outgrow_the_limit():
    with pytest.raises(InputError, match="2000x2000"):
        session_of("A" * 2000).editor.add_column(to_the_right=True)


def test_a_repeated_entry_is_said_to_be_one():
    session = session_of("CAT", entries=("cat",))
    session.bank_editor.set_text("CAT")
    session.finish_typing()
    assert session.document.puzzle.entries == ("cat",)
    assert "in the list already" in session.bank_editor.notice


def test_an_untouched_new_puzzle_has_nothing_to_save():
    session = Session.blank()
    assert not session.document.is_unsaved
    session.editor.press("a")
    assert session.document.is_unsaved


GRID = "TIGERQ\nXOTTER\nBVZEKW\nEMULPA\nANTJSL\nRHCFDY"
OTHER = "Q W O T T E R\nZ K V B N M X\nJ H G F D S P\nC X Z L K Y U\nP W Q R V B N"


def test_neither_answer_to_a_close_call_needs_saving(file):
    session = loading.from_files([file(f"ZOLTAN\n{GRID}\n\ntiger\nemu")], 1, unwatched)
    document, height = session.document, session.document.grid.height
    document.answer_close_call(not document.close_call.is_yes)
    assert (document.grid.height != height, document.is_unsaved) == (True, False)
    document.undo()
    assert (document.grid.height, document.is_unsaved) == (height, False)


def test_giving_up_edits_keeps_the_doubts_of_the_file(file):
    session = loading.from_files([file(f"{GRID.replace('O', '0')}\n\ntiger")], 1, unwatched)
    session.editor.set_active(True)
    session.editor.press("z")
    kept = records.restore(records.of_saved_part(session)).document
    assert (kept.grid.rows[0], list(kept.doubts)) == ("TIGERQ", [(1, 1)])


def test_every_puzzle_of_a_pasted_text_is_unsaved_and_goes_by_its_title():
    text = f"Wild\n\n{GRID}\n\ntiger\n\nTame\n\n{OTHER}\n\notter"
    first = loading.from_paste(text, unwatched)
    first.book.find_up_to(2, unwatched)
    second = loading.another(first, 2, unwatched).document
    assert (second.name, second.is_unsaved) == ("Tame", True)
