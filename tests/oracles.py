"""Slow, obvious twins that the real solvers must agree with. They share no code with them."""

from itertools import pairwise, product

STEPS = {
    "E": (0, 1), "SE": (1, 1), "S": (1, 0), "SW": (1, -1),
    "W": (0, -1), "NW": (-1, -1), "N": (-1, 0), "NE": (-1, 1),
}  # fmt: skip


def straight_lines(rows, length):
    """Every (text, row, column, direction, cells) of this length that crosses no gap."""
    letters = {(y, x): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != " "}
    for y, x in letters:
        for name, (down, across) in STEPS.items():
            cells = [(y + step * down, x + step * across) for step in range(length)]
            if all(cell in letters for cell in cells):
                yield "".join(letters[cell] for cell in cells), y, x, name, cells


def placements(rows, word):
    """The sets of cells that spell the word, so that a palindrome counts once."""
    return {frozenset(cells) for text, *_, cells in straight_lines(rows, len(word)) if text == word}


def edit_kind(word, text):
    """1 for a wrong letter, 2 for a swap, 3 for a dropped letter, 4 for an added one."""
    places = range(len(word))
    if len(text) == len(word) and sum(a != b for a, b in zip(word, text, strict=True)) == 1:
        return 1
    if any(word[:i] + word[i : i + 2][::-1] + word[i + 2 :] == text for i in places):
        return 2
    if any(word[:i] + word[i + 1 :] == text for i in places):
        return 3
    if any(text[:i] + text[i + 1 :] == word for i in range(len(text))):
        return 4
    return None


def near_misses(rows, word, used):
    """The best three (row, column, direction, text), none along a better one."""
    candidates = sorted(
        (kind, len(used.intersection(cells)), y, x, STEPS[name][::-1], name, text, cells)
        for length in (len(word) - 1, len(word), len(word) + 1)
        for text, y, x, name, cells in straight_lines(rows, length)
        if (kind := edit_kind(word, text))
    )
    best, taken = [], []
    for _, _, y, x, _, name, text, cells in candidates:
        if all(len(set(cells) & other) < 2 for other in taken):
            best.append((y, x, name, text))
            taken.append(set(cells))
    return best[:3]


def boggle_paths(tiles, words):
    """Every (word, path) on a board, by depth-first search from every cell."""
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    cells = {(y, x): t for y, row in enumerate(tiles) for x, t in enumerate(row) if t != "."}

    def search(text, path):
        if text in words:
            yield text, path
        if text in prefixes:
            y, x = path[-1]
            for down, across in STEPS.values():
                cell = (y + down, x + across)
                if cell in cells and cell not in path:
                    yield from enter(text, path, cell)

    def enter(text, path, cell):
        for tile in set("".join(words)) if cells[cell] == "?" else [cells[cell]]:
            yield from search(text + tile, [*path, cell])

    for cell in cells:
        yield from enter("", [], cell)


def _spells(rows, cells, word, blanks):
    text = [rows[y][x] for y, x in cells]
    fits = all(c == w or (blanks and c == " ") for c, w in zip(text, word, strict=True))
    return fits and 2 * text.count(" ") <= len(word) and len(set(cells)) == len(cells)


def loose_lines(rows, word, wraps, blanks):
    """Every straight placement as a tuple of (row, column). A palindrome's comes both ways."""
    height, width, found = len(rows), len(rows[0]), set()
    for y, x, (down, across) in product(range(height), range(width), STEPS.values()):
        line = [(y + step * down, x + step * across) for step in range(len(word))]
        cells = [(row % height, column % width) for row, column in line]
        if (wraps or cells == line) and _spells(rows, cells, word, blanks):
            found.add(tuple(cells))
    return found


def bent_paths(rows, word, blanks):
    """Every path through touching cells that spells the word."""
    cells = set(product(range(len(rows)), range(len(rows[0]))))
    paths = [()]
    for letter in word:
        paths = [
            (*path, (y, x))
            for path in paths
            for y, x in cells.difference(path)
            if rows[y][x] in (letter, " ")
            and (not path or (y - path[-1][0], x - path[-1][1]) in STEPS.values())
        ]
    return {path for path in paths if _spells(rows, path, word, blanks)}


def turns(path):
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    return sum(a != b for a, b in pairwise(steps))


def faults(rows, words, rude):
    """How many places of their own each word has, and the rude words' places."""
    places = {word: placements(rows, word) for word in words}
    listed = {cells for found in places.values() for cells in found}
    own = {w: sum(not any(c < other for other in listed) for c in places[w]) for w in words}
    lines = (line for length in set(map(len, rude)) for line in straight_lines(rows, length))
    unwanted = {frozenset(cells) for text, *_, cells in lines if text in rude}
    return own, {cells for cells in unwanted if not any(cells <= other for other in listed)}
