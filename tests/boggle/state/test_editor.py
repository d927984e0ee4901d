import pytest

from boggle import parse_board
from boggle.state.editor import Editor


@pytest.mark.parametrize(
    ("keys", "board"),
    [
        ("arm/bes/nim", "ARM/BES/NIM"),
        ("arm/bes/nim/", "ARM/BES/NIM"),
        ("arm\nbes\nnim\n\n", "ARM/BES/NIM"),
        ("arx\bm/bes/nim", "ARM/BES/NIM"),
        ("abcde/fghij/klmno/pqurst/uvwxy", "ABCDE/FGHIJ/KLMNO/PQRST/UVWXY"),
        ("abcd/efgh/ijkl/mnop", "ABCD/EFGH/IJKL/MNOP"),
        ("abcdefghijklmnop\n", "ABCD/EFGH/IJKL/MNOP"),
        ("abcdefgh\nijklmnop/", "ABCD/EFGH/IJKL/MNOP"),
        ("cat/xos//", "CAT/XOS"),
        ("ab/cd/ef", "AB/CD/EF"),
        ("arm/b/nim", "ARM/B__/NIM"),
        ("ab\n", "ABZZ/ZZZZ/ZZZZ/ZZZZ"),
    ],
)
def test_the_rows_as_typed_give_the_board_its_size(keys, board):
    editor = Editor(parse_board("zzzz/zzzz/zzzz/zzzz"), lambda: True)
    special = {"\n": lambda: editor.end_row(is_certain=False), "\b": editor.erase_back}
    for key in keys:
        special[key]() if key in special else editor.press(key)
    assert "/".join("".join(tile or "_" for tile in row) for row in editor.board.tiles) == board
