"""Writes random class sets in each format, and reads them back.

python -m tests.round_trips SEED COUNT
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from wordsearch import Puzzle
from wordsearch.common.spelling import letters
from wordsearch.common.work import InputError, unwatched
from wordsearch.reading.reader import find_puzzles
from wordsearch.values.sheet_style import LANGUAGES, LIST_STYLES, PAGES, PAPERS, SheetStyle
from wordsearch.worksheets.making.sets import make_set
from wordsearch.worksheets.making.shapes import SHAPES
from wordsearch.worksheets.making.spec import LEVELS, PuzzleSpec, directions_for
from wordsearch.worksheets.printing.sheets import Printout, write_sheet

WORDS = {
    "en": "polar bear,ice cream,rock 'n' roll,T-shirt,New York,anchor,ferry,harbour,island,sailor,"
    "beacon,lobster,tide,cabin,rudder,compass,ocean,whale,coral,storm,deck,mast,net,oar,gull,"
    "lighthouse,submarine,pirate,treasure,seaweed,dolphin,octopus,wave,shell,crab,sand",
    "es": "niño,árbol,corazón,pingüino,caballo,perro,gato,montaña,río,oso polar,lápiz,mesa,año",
    "fr": "été,château,œuf,garçon,pomme de terre,école,forêt,arc-en-ciel,hôpital,chien,maïs",
    "de": "Straße,Bär,Vogel,Tür,Schlüssel,Apfel,Löwe,Fenster,Brücke,Hund,Katze",
    "ru": "мо́ре,кошка,собака,дерево,ёжик,чайка,школа,белый медведь,книга",
    "el": "θάλασσα,σκύλος,γάτα,δέντρο,ήλιος,βιβλίο,σχολείο,νερό",
    "he": "שלום,ספר,בית,חתול,כלב,מחשב,ילדה,גלידה,שולחן",
}
CLUES = (
    "el mar|una casa grande|perro|something that floats|a pet, often small|it is white and cold|"
    "3 letters: a tool|the place where ships wait out a storm, safe from the wind and the waves|"
    "un animal qui vit dans l’eau|Where do whales live?|sand|opposite of dry – and salty"
)
FORMATS = (".pdf", ".docx", ".html", ".svg")


def random_set(chance):
    """A puzzle and its set, with every choice drawn at random."""
    script = chance.choice(["en", "en", "en", *WORDS])
    pool = WORDS[script].split(",")
    entries = chance.sample(pool, chance.randint(2, len(pool)))
    entries = tuple(map(chance.choice([str, str, str.upper]), entries))
    has_clues = chance.random() < 0.6
    clues = tuple((e, chance.choice(CLUES.split("|"))) for e in entries) if has_clues else ()

    def sometimes():
        return chance.random() < 0.3

    style = SheetStyle(
        chance.choice(LIST_STYLES if has_clues else ("words", "words", "none")),
        sometimes(),
        sometimes(),
        chance.choice([*LANGUAGES]),
        chance.choice([*PAPERS]),
        sometimes(),
        4 if sometimes() else 1,
        sometimes(),
        "Circle each word in red, and then tell your partner." if sometimes() else "",
    )
    spec = PuzzleSpec(
        entries,
        directions=directions_for(chance.choice([*LEVELS]), entries),
        message="Well done, class 3" if script == "en" and sometimes() else "",
        seed=chance.randrange(10**6),
        shape=chance.choice([*SHAPES]) if sometimes() else "rectangle",
        has_plain_letters=sometimes(),
    )
    made = make_set(spec, chance.choice([1, 1, 2, 3, 5]), style)
    title = chance.choice(["", "At sea", "Week 4: spelling", "Animales"])
    return Puzzle(made.grids[0], entries, title=title, clues=clues), made


def fault_of(seed, folder):
    """What comes back wrongly from the pages of this seed, if anything."""
    chance = Random(seed)
    puzzle, made = random_set(chance)
    is_hebrew = puzzle.entries[0] in WORDS["he"]
    kind, wanted = chance.choice(FORMATS[is_hebrew:]), chance.choice(PAGES)
    only = [0] if kind == ".svg" else []
    printout = Printout(wanted="key" if only and wanted == "both" else wanted)
    printout = printout.of_set(puzzle, made, only)
    write_sheet(printout, path := Path(folder, f"{seed}{kind}"), [])
    # A page gives back the words and the clues that it shows together, or that its key does.
    pages = printout.pages
    has_words = any(page.bank or any(item.word for item in page.items) for page in pages)
    has_key = any(p.is_key and not p.is_quarter for p in pages)
    has_clues = has_key and (pages[0].is_key or made.style.listing != "words")
    try:
        read = [found.read(unwatched).puzzle for found in find_puzzles(path)]
    except InputError as error:
        return f"{path.name}: {error}"
    grids = [sheet.solution.puzzle.grid for sheet in printout.sheets]
    if [one.grid for one in read] != grids:
        return f"{path.name}: {len(read)} grids for {len(grids)}, or other letters"

    def summary(one, has_words=True, has_clues=True):
        entries = sorted(map(_folded, one.entries)) if has_words else []
        clues = {_folded(word): clue for word, clue in one.clues} if has_clues else {}
        return one.title, entries, clues

    expected = summary(puzzle, has_words, has_clues)
    wrong = [summary(one) for one in read if summary(one) != expected]
    return f"{path.name}: {wrong[0]} for {expected}" if wrong else ""


def _folded(entry):
    return letters(entry), entry.count(" "), entry.count(":")


if __name__ == "__main__":
    first, total = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        faults = [fault for n in range(total) if (fault := fault_of(first + n, folder))]
    print(*faults, f"{total - len(faults)} of {total} come back right", sep="\n")
