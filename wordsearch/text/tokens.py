"""Lines as the tagger sees them: words, the gaps between them, and what the grid holds of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from wordsearch.common.spelling import letters, marks_as_letters, written
from wordsearch.common.work import Progress, unwatched
from wordsearch.puzzle import check_entry_count
from wordsearch.text.bits import WordSavings
from wordsearch.text.lines import Line

MARKUP = (
    r"</?(?:b|i|u|em|strong|span|font|div|p|br|li|ul|ol|sub|sup|img|a)\b[^<>]{0,300}>"
    r"|&(?:nbsp|amp|quot|[lg]t|#\w{1,6});|\[sound:[^\]]{0,300}\]"
)
"""A pattern for the HTML that flash cards are exported with."""
_TICK_OR_LINK = r"\[[xX]\]|(?<=\])\((?:https?:|[#./])[^()\s]{0,300}\)"
_IDEOGRAPH = r"\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff"
_LETTERS = rf"(?:[^\W_ʼʻ{_IDEOGRAPH}]+|&(?!nbsp|quot)[a-zA-Z]{{4,8}};)+"
_ADDRESS = r"(?:https?://|www\.)[^\s,;|\"<>)]+"
_WORD = re.compile(
    rf"{MARKUP}|{_TICK_OR_LINK}|({_ADDRESS}|[{_IDEOGRAPH}]+|{_LETTERS}(?:['’ʼʻ]{_LETTERS})*)"
)
_LOOK_ALIKES = str.maketrans("—−－“”„«»「」‘’[]{}（）…。！？→⇒", '–––"""""""\'\'()()()..!?==')
_SIGN = re.compile(r"\t|\||[,;]| [-–]+ |[^\s\"'*`_().!?]+|   ?")
_LONGEST_LINE = 500  # words; a longer line is tagged in pieces
_LONGEST_PHRASE = 10  # words


class Token:
    """One word of a line."""

    def __init__(self, text: str, start: int, before: str, after: str) -> None:
        self.text, self.start, self.stop = text, start, start + len(text)
        """The word, and where it starts and stops in the source."""
        self.gaps = before, after
        """What is written between it and the word or end of line on either side."""
        self.before, self.after = plain_gap(before), plain_gap(after)
        self.field = self.column = 0
        """Fields are parted by any punctuation, and columns by the list's usual sign."""
        self.is_quoted = self.is_bracketed = self.is_bold = False
        self.saved: float | None = None
        """The bits that are saved if the grid holds this word. None if it does not."""
        self.phrase: tuple[int, float] = (0, 0)
        """The longest run of words from this one on that the grid holds: their number and bits."""
        self.joined = 0
        """If the grid holds this word joined to the one before: the letters of the shorter side."""


class TokenLine:
    """A line that has words."""

    def __init__(self, line: Line, tokens: list[Token], above: str) -> None:
        self.line, self.tokens = line, tokens
        self.above, self.below = above, "end"
        """What parts it from its neighbours: so many line breaks, a rule, the grid or nothing."""
        self.is_under_grid = False
        first = tokens[0]
        is_number = first.text.isdigit() or (len(first.text) < 4 and first.after[:1] in ".)")
        self.first = int(len(tokens) > 1 and is_number)
        """Which token comes first after any item number."""
        self.fields: list[list[Token]] = []
        for at, token in enumerate(tokens):
            if at <= self.first or token.gaps[0] not in (" ", "-", ""):
                self.fields.append([])
            token.field = len(self.fields) - 1 - self.first
            self.fields[-1].append(token)
        signs = [sign_in(token.after) for token in tokens[self.first :]]
        strong = (sign for sign in ("\t", "|") if sign in signs)
        self.sign = next(strong, next((s for s in signs if s not in ("", "-")), max(signs)))
        """What parts its first cell from the next, if anything does."""


def tokenize(above: Sequence[Line], below: Sequence[Line]) -> list[TokenLine]:
    """The lines that have words, of those above a grid and those below it."""
    lines: list[TokenLine] = []
    for side in (above, below):
        last, parting = None, "grid" if side is below and above else "start"
        for line in side:
            for tokens in _pieces(line):
                if last and not parting:
                    step = max(line.number - last.number, 1 + (line.paragraph != last.paragraph))
                    parting = "0" if last is line else str(min(step, 3))
                lines.append(TokenLine(line, tokens, parting))
                lines[-1].is_under_grid = side is below
                last, parting = line, ""
            if last is not line:
                parting = parting or "rule"
    for upper, lower in pairwise(lines):
        upper.below = lower.above
    _number_columns(lines)
    return lines


def usual_sign(lines: Sequence[TokenLine]) -> str:
    """The sign that parts the cells of most lines, or "" if no line has cells."""
    signs = Counter(line.sign for line in lines if line.sign and line.above != "0")
    return max(signs, key=signs.__getitem__, default="")


def ask_grid(lines: list[TokenLine], grid: WordSavings, progress: Progress = unwatched) -> None:
    """Note in each token whether the grid holds it, alone and with the words that follow."""
    tokens = [token for line in lines for token in line.tokens]
    may_go_on = [
        not re.search(r"[,;|\t]", token.after) and len(line.tokens) > 1
        for line in lines
        for token in line.tokens
    ]
    phrases = {at: token.text for at, token in enumerate(tokens)}
    for length in range(1, _LONGEST_PHRASE + 1):
        progress(0)
        held, longer = grid.savings(set(phrases.values())), {}
        for at, text in phrases.items():
            if text not in held:
                continue
            last = at + length - 1
            tokens[at].phrase = length, held[text]
            if length == 1:
                tokens[at].saved = held[text]
            for inner in range(at + 1, last + 1):
                left = sum(len(token.text) for token in tokens[at:inner])
                shorter = min(left, len(text) - (length - 1) - left)
                tokens[inner].joined = max(tokens[inner].joined, shorter)
            if may_go_on[last] and last + 1 < len(tokens):
                longer[at] = f"{text} {tokens[last + 1].text}"
        if not (phrases := longer):
            return


@lru_cache(maxsize=4096)
def plain_gap(gap: str) -> str:
    """What lies between two words, in short, and with its look-alikes merged."""
    gap = re.sub(rf"{MARKUP}|{_TICK_OR_LINK}", lambda mark: "<" * ("<" in mark[0]), gap)
    gap = re.sub(r"[^\t -~–¿¡©]", "•", gap.translate(_LOOK_ALIKES))
    gap = re.sub(r" *\t *", "\t", gap)
    gap = re.sub(r" *\| *", "|", gap)
    return re.sub(r"(.)\1\1+", r"\1\1\1", re.sub("   +", "  ", gap))[:12]


@lru_cache(maxsize=4096)
def sign_in(gap: str) -> str:
    """The sign in a plain gap that could part two cells, or "" if it has none."""
    signs = _SIGN.findall(gap.replace(" – ", " - "))
    return min(signs, key=lambda sign: (sign not in "\t|", sign == "  "), default="")


def _pieces(line: Line) -> Iterator[list[Token]]:
    """A line's tokens. A line with no words gives none, and a very long one several."""
    text = written(line.text)
    spans = _word_spans(text)
    check_entry_count(len(spans))
    edges = [0, *(edge for span in spans for edge in span), len(text.rstrip())]
    gaps = [text[start:stop] for start, stop in zip(edges[::2], edges[1::2], strict=True)]
    tokens = [
        Token(line.source[start:stop], start, gaps[at], gaps[at + 1])
        for at, (start, stop) in enumerate(_in_source(line, text, spans))
    ]
    for at in range(0, len(tokens), _LONGEST_LINE):
        yield tokens[at : at + _LONGEST_LINE]


def _word_spans(text: str) -> list[tuple[int, int]]:
    if text.isascii() and text.isalpha():
        return [(0, len(text))]
    return [word.span(1) for word in _WORD.finditer(marks_as_letters(text)) if word[1]]


def _in_source(line: Line, text: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Where some words of a line stand in its source, which may have borders or code round them."""
    if not line.source.startswith(text, line.offset):
        end = line.source.find("\n", line.offset + len(text))
        whole = line.source[line.offset : end if end >= 0 else None]
        rest = iter(_word_spans(whole))
        spans = [
            next((span for span in rest if letters(whole[slice(*span)]) == word), (0, 0))
            for word in (letters(text[start:stop]) for start, stop in spans)
        ]
    return [(line.offset + start, line.offset + stop) for start, stop in spans if stop]


def _number_columns(lines: list[TokenLine]) -> None:
    """Give each token its column, and note the quotes, brackets and bold type that it is in."""
    sign = usual_sign(lines)
    is_delimiter = sign in ("\t", "|", ",", ";")
    column, is_quoted, is_cell = 0, False, False
    for line in lines:
        is_piece = line.above == "0"
        if not (is_piece or (is_quoted and is_cell)):  # a quoted cell may take several lines
            column, is_quoted, is_cell = 0, False, False
        depth, is_bold = 0, False
        opening = "" if is_piece else line.tokens[0].gaps[0]
        for at, gap in enumerate([opening, *(token.gaps[1] for token in line.tokens)]):
            for mark in re.findall(r'\*\*|`|</?b>|[\t|,;"()\[\]]', gap) if gap != " " else ():
                if mark == '"':
                    is_cell = is_cell or (is_delimiter and f'{sign}"' in gap)
                    is_quoted = not is_quoted
                is_quoted = is_quoted and mark != "\t"  # so that a stray quote spoils only its cell
                column += mark == sign and not is_quoted and not (mark == "|" and not at)
                depth = max(0, depth + (mark in "([") - (mark in ")]"))
                is_bold ^= len(mark) > 1 or mark == "`"
            if at < len(line.tokens):
                token = line.tokens[at]
                if sign and not is_delimiter and at > line.first:
                    column += sign_in(token.before) == sign
                token.column, token.is_quoted = column, is_quoted
                token.is_bracketed, token.is_bold = depth > 0, is_bold
