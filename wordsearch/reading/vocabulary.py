"""The wording that surrounds puzzles: headings, instructions, sizes and answer keys."""

import re

from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.spelling import letters

LONGEST_WORD = 30
"""A longer run of letters is a row, whatever it spells."""


def _phrase(pattern: str) -> re.Pattern[str]:
    """A whole line that says `pattern`, with any decoration around it."""
    return re.compile(rf"[\W_]*(?:{pattern})[\W\d_]*", re.IGNORECASE)


BANK_HEADING = _phrase(
    r"(?:(?:the|hidden|search|target|list of) )?(?:key)?words(?: to \w+(?: for)?)?"
    r"|word[ _-]?(?:bank|list|box)|word|vocabulary|dictionary|find|entries|clues"
    r"|palabras|palavras|mots|parole|wörter|woorden|slova|słowa|слова"
    r"|(?:can you )?(?:find|search for|look for|circle)(?: \w+){0,3} words\b[^:]*"
    r"|find (?:these|the following)|over, ?down, ?direction"
)
GRID_HEADING = _phrase(
    r"(?:the |my )?(?:word[ -]?(?:search|find))(?: puzzle| grid)?"
    r"|(?:the |letter |puzzle )?(?:puzzle|grid|board|matrix|letters)"
)
KEY_HEADING = _phrase(r"(?:answer|solution) key\b.*|(?:answers?|solutions?|key) ?:.*")
BARE_KEY_HEADING = _phrase(r"answers?|solutions?")
REMARK = re.compile(
    r"[\W_]*(?:words (?:can|may|are|go|run)\b|(?:created|made|generated) (?:by|with|on|using)\b"
    r"|find the words? in\b|copyright [\W\d]|https?://|www\.|no_wrap|sep=|page \d"
    r"|(?:name|date|class|title|author|theme|level|difficulty|source) ?(?::|__))"
    r"|\W*(?:©|```)|\W*<[^<>]*>\W*$|\W*[=*#-]{3}\W*\w+\W*[=*#-]{3}\W*$",
    re.IGNORECASE,
)
SIZE = re.compile(
    r"(?:(?:grid )?(?:size|rows|columns|cols|width|height|count|words) ?[:=]? ?)?"
    r"\d{1,6}(?:\s*(?:[x×,;\s]|by)\s*\d{1,6}){0,2}[\s,;]*",
    re.IGNORECASE,
)
_LONGEST_HEADING = 200


def says(pattern: re.Pattern[str], text: str) -> bool:
    """Whether the line is what one of the patterns above describes."""
    return pattern.fullmatch(text.strip()[:_LONGEST_HEADING]) is not None


def is_remark(text: str) -> bool:
    return REMARK.match(text.strip()[:_LONGEST_HEADING]) is not None


def is_prose(text: str) -> bool:
    """Whether the line reads like a sentence, a comment or a title."""
    is_sentence = re.search(r"\S [a-z]+ \S+ .*[.!?]$", text[-_LONGEST_HEADING:]) is not None
    is_title = " " in text and (says(GRID_HEADING, text) or text.lower().endswith("word search"))
    return is_sentence or is_title or text.startswith(("#", "//"))


def unspaced(text: str) -> str:
    """`P E T   S H O P` as `PET SHOP`. Other text stays as it is."""
    if len(text) > _LONGEST_HEADING or re.search(r"\w\w", text):
        return text
    return " ".join(filter(None, ("".join(word.split()) for word in text.split("  "))))


def is_heading(text: str) -> bool:
    headings = (BANK_HEADING, GRID_HEADING, KEY_HEADING)
    return text.rstrip().endswith(":") or is_remark(text) or any(says(h, text) for h in headings)


def sizes(text: str) -> list[int]:
    """The numbers of a size or count line, and none for any other line."""
    is_size = len(text) < _LONGEST_HEADING and says(SIZE, text)
    return [int(number) for number in re.findall(r"\d+", text)] if is_size else []


def is_english(text: str) -> bool:
    """Whether the text is made of English words, as a grid's rows hardly ever are."""
    words = [letters(word) for word in text[:_LONGEST_HEADING].split()]
    if not 3 <= max(map(len, words), default=0) <= LONGEST_WORD:
        return False
    return all(map(load_dictionary("english").has, words))


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"
