"""The choices of how a sheet looks, and its few fixed words in each language."""

import os
import re
import sys
from contextlib import suppress
from typing import Literal, NamedTuple, get_args

Pages = Literal["key", "puzzle", "both"]
PAGES: tuple[Pages, ...] = get_args(Pages)
ListStyle = Literal["words", "clues", "both", "none"]
LIST_STYLES: tuple[ListStyle, ...] = get_args(ListStyle)
KEYS_PER_PAGE = (1, 4)
DASH = "–"
"""The dash that stands between a word on a key and its clue."""

PAPERS = {"A4": (595.28, 841.89), "Letter": (612.0, 792.0)}
"""The width and height of each size of paper, in points."""
_LETTER_COUNTRIES = "US CA MX PR BZ CL CO CR DO GT NI PA PH SV VE"
_WINDOWS_USER_LOCALE, _WINDOWS_PAPER_SIZE, _WINDOWS_LETTER = 0x400, 0x100A, "1"


class Words(NamedTuple):
    """The fixed wording of a sheet, in one language."""

    language: str
    untitled: str
    name: str
    date: str
    sheet: str
    key: str
    words: str
    clues: str
    find_one: str
    find_many: str
    run: str
    ways: tuple[str, ...]
    """Across, down, up, diagonally and backwards."""
    last_way: str
    not_found: str
    nearly: str
    wraps: str
    bends: str
    blanks: str
    write: str
    all_left: str
    first_left: str
    message: str
    plain: str


LANGUAGES = {
    "en": Words(
        "English", "Word search", "Name:", "Date:", "Sheet {}", "Answer key:", "Words to find",
        "Clues", "Find the hidden word.", "Find the {} hidden words.", "Words run {}.",
        ("across", "down", "up", "diagonally", "backwards"), " and ",
        "not found", "the dashed ring reads {}",
        "Words may wrap round the edges.", "Words may bend.", "Empty cells are missing letters.",
        "Write each one beside its clue.",
        "The letters that are left over spell a message. Copy them here, row by row from the top.",
        "The first {} letters that are left over spell a message. "
        "Copy them here, row by row from the top.",
        "Hidden message:", "The grid has no accents.",
    ),
    "es": Words(
        "Español", "Sopa de letras", "Nombre:", "Fecha:", "Hoja {}", "Soluciones:", "Palabras",
        "Pistas", "Encuentra la palabra oculta.", "Encuentra las {} palabras ocultas.",
        "Las palabras van {}.",
        ("en horizontal", "hacia abajo", "hacia arriba", "en diagonal", "al revés"), " y ",
        "no está", "la línea discontinua dice {}",
        "Las palabras pueden seguir por el borde opuesto.", "Las palabras pueden girar.",
        "En las casillas vacías faltan letras.", "Escribe cada una junto a su pista.",
        "Las letras que sobran forman un mensaje. Cópialas aquí, fila por fila desde arriba.",
        "Las {} primeras letras que sobran forman un mensaje. "
        "Cópialas aquí, fila por fila desde arriba.",
        "Mensaje oculto:", "Las letras van sin tilde.",
    ),
    "fr": Words(
        "Français", "Mots mêlés", "Nom :", "Date :", "Feuille {}", "Corrigé :", "Mots à trouver",
        "Définitions", "Trouve le mot caché.", "Trouve les {} mots cachés.",
        "Les mots se lisent {}.",
        ("à l’horizontale", "de haut en bas", "de bas en haut", "en diagonale", "à l’envers"),
        " et ", "introuvable", "le pointillé donne {}",
        "Les mots peuvent continuer au bord opposé.", "Les mots peuvent tourner.",
        "Il manque une lettre dans chaque case vide.", "Écris chacun à côté de sa définition.",
        "Les lettres qui restent forment un message. Recopie-les ici, ligne par ligne.",
        "Les {} premières lettres qui restent forment un message. "
        "Recopie-les ici, ligne par ligne.",
        "Message caché :", "La grille n’a pas d’accents.",
    ),
    "de": Words(
        "Deutsch", "Suchsel", "Name:", "Datum:", "Blatt {}", "Lösung:", "Wörter", "Hinweise",
        "Finde das versteckte Wort.", "Finde die {} versteckten Wörter.", "Die Wörter stehen {}.",
        ("waagerecht", "von oben nach unten", "von unten nach oben", "diagonal", "rückwärts"),
        " und ", "nicht gefunden", "gestrichelt steht {}",
        "Wörter können am anderen Rand weitergehen.", "Wörter können abbiegen.",
        "In leeren Feldern fehlen Buchstaben.", "Schreibe jedes neben seinen Hinweis.",
        "Die übrigen Buchstaben ergeben eine Botschaft. Schreibe sie Zeile für Zeile hier auf.",
        "Die ersten {} übrigen Buchstaben ergeben eine Botschaft. "
        "Schreibe sie Zeile für Zeile hier auf.",
        "Versteckte Botschaft:", "Das Gitter hat keine Umlaute oder Akzente.",
    ),
}  # fmt: skip


class SheetStyle(NamedTuple):
    """The choices of how a sheet and its key look."""

    listing: ListStyle = "words"
    is_lower_case: bool = False
    is_large_print: bool = False
    language: str = "en"
    paper: str = ""
    """The paper's name in `PAPERS`. If empty, it is the usual one where the user lives."""
    has_letter_counts: bool = False
    """Whether each clue says how long its word is."""
    keys_per_page: int = 1
    has_grid_lines: bool = False
    instruction: str = ""
    """The teacher's own instruction, in place of the usual one."""

    @property
    def shows_clues(self) -> bool:
        return self.listing in ("clues", "both")

    @property
    def words(self) -> Words:
        return LANGUAGES[self.language]

    @property
    def paper_size(self) -> tuple[float, float]:
        return PAPERS[self.paper or usual_paper()]


def usual_paper() -> str:
    if sys.platform == "win32":
        import ctypes

        size = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoW(_WINDOWS_USER_LOCALE, _WINDOWS_PAPER_SIZE, size, 8)
        return "Letter" if size.value == _WINDOWS_LETTER else "A4"
    country = re.search(r"_([A-Z]{2})", _locale_name())
    return "Letter" if country and country[1] in _LETTER_COUNTRIES.split() else "A4"


def _locale_name() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if not name and sys.platform == "darwin":  # whose apps are started with none of those
        import plistlib

        path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        with suppress(OSError, ValueError), open(path, "rb") as file:
            name = str(plistlib.load(file).get("AppleLocale", ""))
    return name
