"""Seeded worksheets as teachers and websites lay them out, and how well they are read.

`python -m tests.worksheets [COUNT [FIRST_SEED]]` prints the figures, and with `-v` each failure.
"""

import random
import string
import sys
from collections import Counter
from typing import NamedTuple

from tests.oracles import STEPS
from wordsearch import InputError, parse_puzzle
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.spelling import letters
from wordsearch.puzzle import doubts_among
from wordsearch.text.word_list import read_word_list


class Wording(NamedTuple):
    titles: list[str]
    name_lines: list[str]
    instructions: list[str]
    headings: list[str]
    footers: list[str]
    words: str
    """Some entries of its own, beside those of a dictionary."""


ENGLISH = Wording(
    ["Animals", "Summer Fun", "Thanksgiving", "The Solar System", "Week 12 Spelling", "Halloween",
     "Under the Sea Word Search", "Mrs Okafor's Class", "Dinosaurs!", "Weihnachten", "Word Search",
     "Things in a kitchen", "Unit 4: Habitats", "Pokemon", "Back to School", "Los animales"],
    ["Name: ______", "Name: ______  Date: ______", "Name ________", "NAME:  CLASS:"],
    ["Find the words hidden in the grid.", "Circle each word when you find it",
     "Words may go across, down or diagonally.", "Can you find them all?", "How many can you spot",
     "Look carefully, because some of them run backwards!", "Busca las palabras en la sopa"],
    ["Word Bank", "Words to find:", "WORD LIST", "Find these words:", "Words"],
    ["Good luck!", "Have fun", "www.example.com", "© 2024 Example Press", "Page 1", "Well done.",
     "Copyright 2023 Example Press", "Check your answers with a partner", "Room 12, Hill School"],
    "cat,dog,pig,hen,cow,fox,owl,bee,ant,elk,sun,sea,ice,oak,elm,red,ox,guinea pig,polar bear,"
    "ice cream,sea lion,fire engine,hot dog,New York,cup of tea,t-shirt,word,name,list,clue,date",
)  # fmt: skip
OTHER_LANGUAGES = [
    Wording(
        ["En la granja", "Sopa de letras: El mar", "Mi colegio", "La primavera"],
        ["Nombre: ________", "Nombre: ______  Curso: ____"],
        ["Busca estas palabras en la sopa de letras.", "¿Cuántas puedes encontrar?"],
        ["Palabras:", "Lista de palabras", "Busca:"],
        ["¡Mucha suerte!", "Página 2", "Colegio San Martín"],
        "sol,mar,pez,oso,gato,perro,vaca,árbol,niño,lápiz,mesa,silla,oso polar,caballo,ventana,"
        "cuaderno,tiburón,ballena,arco iris,flor,nube,río,playa,estrella de mar,luna,pato",
    ),
    Wording(
        ["À la ferme", "Mots mêlés : la mer", "Mon école", "Le printemps"],
        ["Prénom : ________", "Nom : ______  Date : ______"],
        ["Retrouve tous les mots dans la grille.", "Barre chaque mot trouvé"],
        ["Mots à trouver :", "Les mots", "Liste :"],
        ["Bonne chance !", "Page 2", "École Jules Ferry"],
        "mer,coq,âne,lac,chat,chien,vache,arbre,école,crayon,table,chaise,pomme de terre,cheval,"
        "fenêtre,cahier,requin,baleine,arc-en-ciel,fleur,nuage,plage,étoile,lune,canard",
    ),
    Wording(
        ["Auf dem Bauernhof", "Suchsel: Das Meer", "Meine Schule", "Frühling"],
        ["Name: ________", "Name: ______  Datum: ______"],
        ["Suche die versteckten Wörter.", "Findest du alle?"],
        ["Wörter:", "Wortliste", "Gesucht:"],
        ["Viel Spaß!", "Seite 2", "Grundschule am Park"],
        "Kuh,Hai,See,Uhr,Katze,Hund,Pferd,Baum,Schule,Stift,Tisch,Stuhl,Rote Bete,Fenster,Heft,"
        "Wal,Blume,Wolke,Strand,Stern,Mond,Ente,Möwe,Käfer,Igel,Biene",
    ),
]  # fmt: skip
CLUES = [
    "it lives near water", "You might see one on a farm.", "small, round and often red",
    "the opposite of cold", "Something to eat", "a thing that we use every day (at home)",
]  # fmt: skip
MARKERS = ["", "", "", "", "{}. ", "{}) ", "- ", "• ", "☐ "]
CASES = [str.upper, str.lower, str.title]


class Worksheet(NamedTuple):
    text: str
    rows: list[str]
    entries: list[str]
    faulty_line: int | None
    """The line of a row with a letter too many or too few."""


def hide(chance, words, height, width):
    """Random letters with as many of the words as fit, and those words."""
    cells, hidden = {}, []
    for word in words:
        for _ in range(50):
            down, across = chance.choice(list(STEPS.values()))
            y, x = chance.randrange(height), chance.randrange(width)
            path = {(y + down * at, x + across * at): c for at, c in enumerate(letters(word))}
            if all(
                0 <= y < height and 0 <= x < width and cells.get((y, x), c) == c
                for (y, x), c in path.items()
            ):
                cells |= path
                hidden.append(word)
                break
    filler = string.ascii_uppercase
    rows = [
        [cells.get((y, x)) or chance.choice(filler) for x in range(width)] for y in range(height)
    ]
    return ["".join(row) for row in rows], hidden


def _title(chance, wording, words, width):
    """A stock title, or words that are exactly as long as a row."""
    if chance.random() < 0.6 or wording is not ENGLISH:
        return chance.choice([str, str, *CASES])(chance.choice(wording.titles))
    first = chance.choice([word for word in words[::7] if len(word) <= width])
    rest = width - len(first) - chance.randrange(2)
    second = [word for word in words[::7] if len(word) == rest > 2]
    return chance.choice([str.upper, *CASES])(f"{first} {chance.choice(second or [''])}".strip())


def _bank(chance, entries, has_grid):
    """Without a grid, it has no layout in which a person could not tell a phrase from two words."""
    layouts = ["lines"] * 4 + ["columns", "columns", "\t", ", ", ", ", " ", "clues"]
    layout, marker = chance.choice(layouts), chance.choice(MARKERS)
    if layout == " " and not has_grid and (len(entries) < 4 or " " in "".join(entries)):
        layout = ", "
    if layout not in (", ", " "):
        entries = [marker.format(number) + entry for number, entry in enumerate(entries, 1)]
    if layout == "clues":
        sign = chance.choice([": ", " - ", "\t", " = "])
        return [entry + sign + chance.choice(CLUES) for entry in entries]
    per_line = chance.choice(
        {"lines": [1], "columns": [2, 3, 4], "\t": [2, 3, 4]}.get(layout, [4, 6, 99])
    )
    lines = [entries[at : at + per_line] for at in range(0, len(entries), per_line)]
    if layout == "columns":
        width = max(map(len, entries)) + chance.choice([2, 3, 8])
        return ["".join(entry.ljust(width) for entry in line).rstrip() for line in lines]
    return [layout.join(line) for line in lines]


def worksheet(seed, has_grid=True):
    chance, dictionary = random.Random(seed), load_dictionary("common").words
    wording = ENGLISH if chance.random() < 0.7 else chance.choice(OTHER_LANGUAGES)
    width = chance.randint(8, 16)
    height = width if chance.random() < 0.6 else chance.randint(8, 16)
    words = [word for word in chance.sample(dictionary, 60) if 3 <= len(word) <= width]
    if chance.random() < 0.2:
        words[0] = " ".join(sorted(words[15:], key=len)[:2])
    if wording is not ENGLISH or chance.random() < 0.35:
        words = chance.sample(wording.words.split(","), 20)
    rows, entries = hide(chance, words[: chance.randint(5, 14)], height, width)
    if chance.random() < 0.3:  # listed, but never put in
        entries += words[-chance.choice([1, 1, 2]) :]
    chance.shuffle(entries)
    entries = list(dict.fromkeys(map(chance.choice(CASES), entries)))

    separator = chance.choice(["", "", " ", ",", "\t"])
    in_case = chance.choice([str.upper] * 3 + [str.lower])
    grid = [separator.join(in_case(row)) for row in rows]
    slip, at = chance.choice([None] * 7 + ["added", "dropped", "space"]), chance.choice([0, -1, 3])
    row, place = list(grid[at].replace(separator or "-", "")), chance.randrange(1, width)
    if slip == "added":
        grid[at] = separator.join([*row[:place], row[place - 1], *row[place:]])
    elif slip == "dropped":
        grid[at] = separator.join(row[:place] + row[place + 1 :])
    elif slip == "space" and separator in ("", " "):
        halves = separator.join(row[:place]), separator.join(row[place:])
        grid[at] = ("" if separator else " ").join(halves)

    def maybe(choices, share=0.5):
        return [chance.choice(choices)] if chance.random() < share else []

    title = maybe([_title(chance, wording, dictionary, width)], 0.7)
    top = [*chance.sample([maybe(wording.name_lines, 0.3), title], 2), maybe(wording.instructions)]
    bank = maybe(wording.headings) + _bank(chance, entries, has_grid)
    body = [grid, bank][:: chance.choice([1, 1, -1])] if has_grid else [bank]
    blank_share, lines, first_row = chance.choice([0, 0.5, 1, 1]), [], 0
    for part in filter(None, [*top, *body, maybe(wording.footers)]):
        # With no grid, only a blank line could tell a title from the first entry.
        is_under_title = not has_grid and part is bank and lines[-1:] == title
        lines += [""] * (bool(lines) and (chance.random() < blank_share or is_under_title))
        if part is grid:
            first_row = len(lines) + 1
        lines += part
    faulty_line = first_row + at % height if has_grid and slip in ("added", "dropped") else None
    return Worksheet("\n".join(lines), rows if has_grid else [], entries, faulty_line)


def verdict(sheet):
    """`right`, `right, in doubt`, `wrong, in doubt` or `wrong and sure`."""
    try:
        read = parse_puzzle(sheet.text) if sheet.rows else read_word_list(sheet.text)
    except InputError as error:
        return "right" if error.line == (sheet.faulty_line or -1) else "wrong, in doubt"
    is_right = {*map(letters, read.entries)} == {*map(letters, sheet.entries)}
    is_right &= not sheet.rows or (read.grid.rows == sheet.rows and not sheet.faulty_line)
    if doubts_among(read.notes):
        return "right, in doubt" if is_right else "wrong, in doubt"
    return "right" if is_right else "wrong and sure"


def measure(seeds, has_grid=True, is_verbose=False):
    verdicts = Counter()
    for seed in seeds:
        verdicts[outcome := verdict(sheet := worksheet(seed, has_grid))] += 1
        if is_verbose and "wrong" in outcome:
            print(f"--- seed {seed}: {outcome}\n{sheet.text}")
    return verdicts


if __name__ == "__main__":
    count, first = [*(int(word) for word in sys.argv[1:] if word.isdigit()), 0, 0][:2]
    for name, has_grid in (("With a grid", True), ("Without", False)):
        seeds = range(first, first + (count or 5000))
        print(f"{name}: {dict(measure(seeds, has_grid, '-v' in sys.argv))}")
