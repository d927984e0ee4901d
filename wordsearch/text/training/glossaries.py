"""The layouts of words with clues. Each gives a function that lays out one section's entries."""

from collections.abc import Callable

from wordsearch.text.training.banks import Layout, Section
from wordsearch.text.training.clues import Clues, further_lines
from wordsearch.text.training.marking import (
    annotation,
    clue,
    emphasis,
    entry,
    in_rows,
    item_markers,
    sounds,
    variations,
    wrapped,
)
from wordsearch.text.training.writer import Writer, capitalized

_SIGNS = {": ": 14, " - ": 12, " – ": 4, " — ": 2, " = ": 4, ":": 2, "=": 1, " : ": 1.5, "- ": 1}
_RARE_SIGNS = ["—", "-", " -> ", " --> ", " => ", " → ", " -- ", "|", " | ", "::", " ~ ", "///"]
_RARE_SIGNS += [
    " / ",
    " ... ",
    " ...... ",
    ". ",
    "：",
    " means ",
    " is ",
    "   ",
    ":\t",
    " > ",
    "; ",
    "/",
    "-",
    "#",
]
_PLACES = {
    "en": "row {}, col {}|up|down|left|right",
    "es": "fila {}, col. {}|arriba|abajo|izquierda|derecha",
    "fr": "ligne {}, col. {}|haut|bas|gauche|droite",
    "de": "Zeile {}, Sp. {}|oben|unten|links|rechts",
}


def parted_by_a_sign(writer: Writer) -> Section:
    clues, marker = Clues(writer, 0.3), item_markers(writer, 0.4)
    style, remark = emphasis(writer, 0.22), annotation(writer, 0.15)
    sign = writer.weighted(_SIGNS | dict.fromkeys(_RARE_SIGNS, 0.4))
    if writer.maybe(0.08):  # whatever the exporter typed
        sign = writer.some(0.3, " ").join(
            ["", writer.choice("/#@*+%~^$&!<>=;_\\") * writer.randint(1, 5), ""]
        )
    width, indent = writer.choice([9999] * 8 + [50, 72, 80]), writer.choice(["", "  ", "    "])
    slip_share, bare_share = writer.choice([0, 0, 0, 0.15]), writer.choice([0] * 5 + [0.1, 0.4])
    can_turn = writer.has_grid or clues.is_long
    is_turned = can_turn and writer.phrase_share < 0.5 and writer.maybe(0.07)
    is_sign_inside = sign == ": " and writer.maybe(0.4)
    extra, varied = further_lines(writer, 0.1), variations(writer)

    def lines(text: str) -> list[str]:
        own = writer.choice([*_SIGNS]) if writer.maybe(slip_share) else sign
        term = varied(text)
        if writer.maybe(bare_share) and not is_turned:
            return [marker() + style(term) + writer.some(0.2, own)]
        if is_turned:
            return [marker() + clues(text) + own + style(term)]
        term = style(term + ":") + " " if is_sign_inside else style(term) + remark() + own
        return [*wrapped(marker() + term + clues(text), width, indent), *extra(text)]

    return _each(writer, lines, 0.2)


def parted_by_form(writer: Writer) -> Section:
    """No sign parts the clue: it is in brackets, or follows capitals, bold type or a remark."""
    clues, marker = Clues(writer, 0.15), item_markers(writer, 0.4)
    forms = ["%(word)s (%(clue)s)"] * 4 + ["%(word)s (%(part)s) %(clue)s"] * 4
    forms += ["**%(word)s** %(clue)s"] * 2 + ["%(word)s [%(part)s] %(clue)s", '%(word)s "%(clue)s"']
    forms += ["%(word)s /%(sound)s/ %(short)s %(clue)s", "%(word)s %(short)s %(clue)s"]
    forms += ["`%(word)s` %(clue)s", "**%(word)s** (%(clue)s)", "%(word)s *%(clue)s*"]
    if not clues.is_brief:
        forms += ["%(capitals)s %(clue)s", "%(capitals)s %(clue)s", "%(clue)s (%(capitals)s)"]
    form = writer.choice(forms)
    if writer.language == "en" and writer.maybe(0.12):  # the change of script parts them
        script, space = (
            writer.choice(["zh", "zh", "ru", "ko", "ar", "hi"]),
            " " if writer.maybe(0.8) else "",
        )
        space = space if script == "zh" else " "
        return _each(
            writer, lambda text: [marker() + entry(text) + space + clue(writer.word(script))], 0.1
        )

    def lines(text: str) -> list[str]:
        parts = {"word": entry(text), "capitals": entry(text.upper()), "clue": clues(text)}
        parts |= {"part": writer.stock("grammar", "en"), "sound": sounds(writer)}
        return [marker() + form % (parts | {"short": writer.choice(["n.", "v.", "adj."])})]

    return _each(writer, lines, 0.2)


def clue_below(writer: Writer) -> Section:
    clues, marker = Clues(writer, 0.07), item_markers(writer, 0.25)
    term = writer.weighted({"%s": 8, "%s:": 2, "**%s**": 4, "## %s": 3, "### %s": 4, "#### %s": 1})
    is_heading = term[0] == "#"
    lead = writer.weighted({"": 8, ": ": 2, "  ": 1.5, "\t": 1, "- ": 2, "   - ": 1.5, "> ": 0.7})
    lead = writer.phrase("clue-column") + ": " if writer.maybe(0.1) else lead
    between = [""] * writer.maybe(0.6 if is_heading else 0.12)
    width, remark = writer.choice([9999] * 4 + [60, 80]), annotation(writer, 0.15)
    varied = variations(writer)
    extra, quote = further_lines(writer, 0.35), writer.some(0.05, '"')

    def lines(text: str) -> list[str]:
        head = term % varied(text) if is_heading else marker() + term % varied(text)
        further = extra(text)
        said = wrapped(lead + quote + clues(text) + quote, width, " " * len(lead))
        return [head + remark(), *between, *said, *(between if further else []), *further]

    return _each(writer, lines, 1 if between or (clues.is_brief and not lead) else 0.7)


def labelled_lines(writer: Writer) -> Section:
    clues, style = (
        Clues(writer, 0.15),
        writer.choice(["%s: "] * 5 + ["**%s:** ", "%s - ", "- %s: "]),
    )
    word, meaning = (style % writer.phrase(kind) for kind in ("word-column", "clue-column"))
    is_turned, extra = writer.maybe(0.15), further_lines(writer, 0.4)
    if is_turned and writer.maybe(0.6):
        word, meaning = writer.choice(
            [("A: ", "Q: "), ("Answer: ", "Question: "), ("Answer: ", "")]
        )
    between, quote = writer.choice(["\n"] * 6 + [", ", " | ", ",\n"]), writer.some(0.15, '"', "'")

    def lines(text: str) -> list[str]:
        pair = [word + quote + entry(text) + quote, meaning + quote + clues(text) + quote]
        return [between.join(pair[::-1] if is_turned else pair), *extra(text)]

    return _each(writer, lines, 0.75)


def study_notes(writer: Writer) -> Section:
    """Markdown with each term as a heading, in bold or as a bullet, over prose and examples."""
    clues, varied = Clues(writer, 0), variations(writer)
    term = writer.choice(["## %s", "### %s", "### %s", "**%s**", "**%s**", "- %s", "- **%s**"])
    indent = "" if term[0] != "-" else writer.choice(["  ", "    ", "\t"])
    lead, blank = (
        "- " if indent else writer.choice(["", "", "- "]),
        [""] * (not indent and writer.maybe(0.7)),
    )

    def example(text: str) -> str:
        short = capitalized(" ".join(writer.word() for _ in range(writer.choice([1, 1, 2, 3]))))
        label = writer.choice([writer.phrase("example-column"), writer.phrase("related-column")])
        sentence = writer.sentence(text)
        return writer.choice(
            [
                short,
                short,
                f"{sentence} ({short})",
                sentence,
                f'"{sentence}" - _{short}_',
                f"{label}: {short}",
            ]
        )

    def lines(text: str) -> list[str]:
        examples = [f"{indent}- {example(text)}" for _ in range(writer.choice([0, 0, 1, 1, 2, 4]))]
        said = [*blank, indent + lead + clues(text)] * writer.maybe(0.95)
        return [term % varied(text), *said, *(blank if examples else []), *examples]

    return _each(writer, lines, 0.3 if indent else 1)


def answer_key(writer: Writer) -> Section:
    """The list under a key that says where each word is."""
    where, *ways = _PLACES.get(writer.page_language, _PLACES["en"]).split("|")
    clues, has_clues = Clues(writer, 0.3), writer.maybe(0.5)
    across = writer.choice([1, 1, 2]) if not has_clues else 1

    def item(number: int, text: str) -> str:
        place = where.format(writer.randint(1, 15), writer.randint(1, 15))
        place += ", " + "-".join(writer.sample(ways, writer.randint(1, 2)))
        return (
            f"{number}. {entry(text)}: {clues(text)} ({place})"
            if has_clues
            else f"{entry(text)}: {place}"
        )

    return lambda entries: [
        "\t".join(row)
        for row in in_rows([item(*pair) for pair in enumerate(entries, 1)], across, False)
    ]


def matching(writer: Writer) -> Section:
    """Words and clues to be matched, which stand side by side but do not belong together."""
    blank, gap = writer.some(0.6, "____ "), writer.choice(["\t", "     "])
    return lambda entries: [
        f"{blank}{at + 1}. {entry(text)}{gap}{chr(ord('a') + at % 26)}. {writer.definition()}"
        for at, text in enumerate(entries)
    ]


def _each(writer: Writer, lines: Callable[[str], list[str]], apart_share: float) -> Section:
    """Lays out entry after entry, parted by a blank line or a rule in that share of lists."""
    parting = writer.choice([[""]] * 9 + [["", "---", ""], ["--"], ["", ""]])
    parting = parting if writer.maybe(apart_share) else []
    return lambda entries: [line for text in entries for line in [*parting, *lines(text)]][
        len(parting) :
    ]


GLOSSARIES: dict[Layout, float] = {
    parted_by_a_sign: 17,
    clue_below: 8,
    parted_by_form: 4,
    labelled_lines: 2,
    study_notes: 3,
    answer_key: 1.5,
    matching: 0.5,
}
"""How often each is chosen."""
