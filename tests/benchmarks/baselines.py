"""What the app is measured against. Each runs as `python baselines.py NAME FILE [DICTIONARY]`."""

import sys


def read_word_search(path):
    """All lines of all four axes as one text, and the words."""
    with open(path) as file:
        rows, words = (part.split() for part in file.read().split("\n\n"))
    text = "\n".join(rows) + "\n"
    # With a newline ending each row, every axis is a stride through the text.
    strides = [len(rows[0]) + change for change in (0, 1, 2)]
    lines = [text[start::stride] for stride in strides for start in range(stride)]
    return "\n".join([text, *lines]), words


def str_find(path):
    text, words = read_word_search(path)
    for word in words:
        matches = 0
        for orientation in {word, word[::-1]}:
            at = -1
            while (at := text.find(orientation, at + 1)) >= 0:
                matches += 1
        print(word, matches)


def pyahocorasick(path):
    from collections import Counter

    import ahocorasick

    text, words = read_word_search(path)
    automaton = ahocorasick.Automaton()
    for orientation in (*words, *(word[::-1] for word in words)):
        automaton.add_word(orientation, orientation)
    automaton.make_automaton()
    seen = Counter(orientation for _, orientation in automaton.iter(text))
    for word in words:
        print(word, sum(seen[orientation] for orientation in {word, word[::-1]}))


def read_game(board_path, dictionary_path):
    with open(board_path) as board, open(dictionary_path) as dictionary:
        return [line.lower().split() for line in board], dictionary.read().lower().split()


def print_summary(found):
    lengths = [len(word) for word in found if len(word) >= 3]
    score = sum({3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(length, 11) for length in lengths)
    print(f"{len(lengths)} words, {score} points")


def textbook(board_path, dictionary_path):
    """A trie of dicts, searched from every cell, with the neighbours worked out beforehand."""
    rows, words = read_game(board_path, dictionary_path)
    trie = {}
    for word in words:
        node = trie
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word
    height, width = len(rows), len(rows[0])
    tiles = [tile for row in rows for tile in row]
    firsts = [tile[0] for tile in tiles]
    neighbours = [
        [
            row * width + column
            for row in range(max(0, y - 1), min(height, y + 2))
            for column in range(max(0, x - 1), min(width, x + 2))
            if (row, column) != (y, x)
        ]
        for y in range(height)
        for x in range(width)
    ]
    found, used = set(), [False] * len(tiles)

    def search(cell, node):
        if tiles[cell] == "qu" and not (node := node.get("u")):
            return
        if "$" in node:
            found.add(node["$"])
        used[cell] = True
        for other in neighbours[cell]:
            if not used[other] and firsts[other] in node:
                search(other, node[firsts[other]])
        used[cell] = False

    for cell, letter in enumerate(firsts):
        if letter in trie:
            search(cell, trie[letter])
    print_summary(found)


def pyggle(board_path, dictionary_path):
    from pyggle import Boggle

    # It has no Qu tile, so one spare character stands for Qu on the board and in the words.
    rows, words = read_game(board_path, dictionary_path)
    rows = [[tile.replace("qu", "@") for tile in row] for row in rows]
    found = Boggle(rows, [word.replace("qu", "@") for word in words]).solve()
    print_summary(word.replace("@", "qu") for word in found)


def rapidocr(path):
    """Its own whole pipeline, with the same two models. It gives lines of text, and no grid."""
    from rapidocr import RapidOCR

    print(*RapidOCR(params={"Global.log_level": "error"})(path).txts, sep="\n")


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
