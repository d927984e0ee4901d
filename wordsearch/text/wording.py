"""The wording that surrounds puzzles: headings, remarks, sizes and answer keys.

It shows where a grid may end. Which lines are the list is left to the tagger.
"""

import re

from wordsearch.common.spelling import written

LONGEST_TITLE = 8
"""Words. With more than half that many small ones, a line is an instruction."""
LONGEST_LINE = 200
"""How much of a line is looked at, to tell what kind it is."""

# What headings are made of.
_HEADING_WORDS = frozenset(
    """the a my of to for in and these following hidden search find look circle list bank box word
    words wordlist wordbank wordsearch keywords vocabulary dictionary entries clues clue puzzle grid
    board matrix letters over down direction palabras palavras mots parole wörter woorden slova
    słowa слова vocab term terms definition definitions meaning meanings hint hints id
    trouver à liste lista wortliste woordenlijst ordlista""".split()  # noqa: SIM905
)
# With many of these, a line is a sentence and no title.
_SMALL_WORDS = _HEADING_WORDS | frozenset(
    """all are at be by can each every from go good have fun is it luck on or our page this them
    they when with you your""".split()  # noqa: SIM905
)
_REMARK = re.compile(
    r"[\W_]*(?:words (?:can|may|are|go|run)\b|(?:finde?|encuentra|trouve) \w+ \d+ \w+ \w+"
    r"|(?:created|made|generated) (?:by|with|on|using)\b"
    r"|copyright\b.*\d|https?://|www\.|no_wrap|sep=|page \d"
    r"|(?:name|date|nombre|nom|fecha|datum|class|score|author|level|difficulty|source)\s*(?::|__|\.\.))"
    r"|[\w ]{1,30}: ?___|(?:\w+ \d+, )?#[A-Z]\d[A-Z]\d$|\W*(?:©|```)|\W*<[^<>]*>\W*$",
    re.IGNORECASE,
)
_KEY = re.compile(
    r"(?i)[\W_]*(?:(?:answer|solution) key\b.*"
    r"|(?:answers?|solutions?|soluci[oó]n(?:es)?|corrig[eé]|lösung(?:en)?)(?:[\W\d]*| ?:.*))"
)
_CLUES = re.compile(r"(?i)\W*(?:clues|hints|d[eé]finitions|pistas|hinweise)\W*")
_SIZE = re.compile(
    r"(?:(?:grid )?(?:size|rows|columns|cols|width|height|count|words) ?[:=]? ?)?"
    r"\d{1,6}(?:\s*(?:[x×,;\s]|by)\s*\d{1,6}){0,2}[\s,;]*",
    re.IGNORECASE,
)


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text[:LONGEST_LINE].lower())


def is_expected(text: str) -> bool:
    """Whether the line is a size, a remark, or a heading such as `Word list` or `Mammals:`."""
    words = words_in(unspaced(text))
    is_heading = text.rstrip(' \t,;"*').endswith(":") or (
        words and _HEADING_WORDS.issuperset(words)
    )
    is_known = is_remark(text) or is_key_heading(text) or _CLUES.fullmatch(text[:LONGEST_LINE])
    return bool(is_heading or sizes(text) or is_known)


def title_in(text: str) -> str:
    """The line as a title, or "" if it is a heading, an instruction or a list."""
    bare = re.sub(
        r"(?i)^\W*(?:title|theme|answer key|soluciones|corrigé|lösung)\s*:",
        "",
        unspaced(text[:LONGEST_LINE]),
    )
    bare = " ".join(bare.strip(' \t,;|"*#=~-─_/').split())
    is_short = 0 < len(words_in(bare)) <= LONGEST_TITLE and not re.search(
        r"[,;].*[,;]|=|[\[{]$", bare
    )
    small_words = sum(word in _SMALL_WORDS for word in words_in(bare))
    is_sentence = is_remark(text) or bare.endswith(".") or small_words > LONGEST_TITLE // 2
    return written(bare) if is_short and not is_sentence and not is_expected(bare) else ""


def is_remark(text: str) -> bool:
    return _REMARK.match(text.strip()[:LONGEST_LINE]) is not None


def is_key_heading(text: str) -> bool:
    return _KEY.fullmatch(text.strip()[:LONGEST_LINE]) is not None


def sizes(text: str) -> list[int]:
    """The numbers of a size or count line, and none for any other line."""
    is_size = len(text) < LONGEST_LINE and _SIZE.fullmatch(text.strip())
    return [int(number) for number in re.findall(r"\d+", text)] if is_size else []


def unspaced(text: str) -> str:
    """`P E T   S H O P` as `PET SHOP`. Other text stays as it is."""
    if len(text) > LONGEST_LINE or re.search(r"\w\w|[,;|\t]", text):
        return text
    return " ".join(filter(None, ("".join(word.split()) for word in text.split("  "))))


def case_of(text: str) -> str:
    if text.isupper():
        return "upper"
    if text.islower():
        return "lower"
    return "title" if text.istitle() or text == text.capitalize() != text.lower() else "mixed"
