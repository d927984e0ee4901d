"""Inventing what goes with an entry: its clue, and the examples and notes that follow that."""

from collections.abc import Callable

from wordsearch.text.training.marking import (
    clue,
    sounds,
)
from wordsearch.text.training.writer import FOREIGN, Writer, capitalized


class Clues:
    """One list's kind of clue."""

    def __init__(self, writer: Writer, translated_share: float) -> None:
        self._writer = writer
        kinds = {"definition": 12, "short": 3.5, "sentence": 1.5, "long": 2, "synonym": 1}
        self.kind = "translation" if writer.maybe(translated_share) else writer.weighted(kinds)
        is_english = writer.language == "en" or writer.maybe(0.15)
        self._language = writer.choice(FOREIGN) if is_english else "en"
        self._is_capital = writer.maybe(0.2 if self.is_brief else 0.55)
        self._stop = writer.some(0 if self.is_brief else 0.6 * self._is_capital + 0.1, ".")
        self._has_articles, self._more_share = writer.maybe(0.3), writer.choice([0, 0, 0.1, 0.4])

    @property
    def is_brief(self) -> bool:
        return self.kind in ("translation", "synonym")

    @property
    def is_long(self) -> bool:
        """Whether a reader could tell it from its entry if it came first."""
        return not self.is_brief and self.kind != "short"

    def __call__(self, word: str) -> str:
        """A marked clue."""
        writer = self._writer
        if self.kind == "sentence":
            return clue(writer.sentence(word if writer.maybe(0.8) else "_____"))
        text = self._translation(word) if self.is_brief else writer.definition()
        if self.kind == "short" or (not self.is_brief and writer.maybe(0.06)):
            text = " ".join(text.split()[: writer.choice([1, 2, 2, 2, 3, 3, 4])]).strip(",;")
        if self.kind == "long":
            text = f"{text}. {writer.sentence()} {writer.some(0.4, writer.sentence(word))}".strip(
                " ."
            )
        return clue((capitalized(text) if self._is_capital else text) + self._stop)

    def _translation(self, word: str) -> str:
        writer = self._writer
        language = self._language if self.kind == "translation" else writer.language
        if self.kind == "translation" and word.isascii() and writer.maybe(0.04):
            return word.lower()  # which is the same in both
        article = (
            writer.stock("article", language) if self._has_articles and writer.maybe(0.8) else ""
        )
        length = max(1, len(word.split()) + writer.choice([0] * 6 + [-1, -1, 1]))
        text = " ".join([*article.split(), *(writer.word(language) for _ in range(length))])
        if writer.maybe(self._more_share):
            text += writer.choice([", %s", ", %s", "; %s", " / %s", " (%s)", ",%s"]) % writer.word(
                language
            )
        return text


def dictionary_notes(writer: Writer, word: str, length: int) -> str:
    """A cell that was copied from a dictionary, with its senses, origins and examples."""

    def piece() -> str:
        other = writer.word("en")
        short = [word, other, f'"{other},"', "14c.", f"`{writer.randint(1, 4)}`", f"SYN {other}"]
        short += [f"= {other}", f"{other[:3]}-", f"[{sounds(writer)}]", f"{other}, {writer.word()}"]
        long = [
            writer.definition("zh"),
            writer.sentence(word),
            writer.sentence(),
            writer.word("zh"),
        ]
        return writer.choice(short + long * 2) + writer.choice(
            [" ", " ", "; ", " ◆ ", "  ", ",", "，", "★"]
        )

    return "".join(piece() for _ in range(length)).strip()


def further_lines(writer: Writer, share: float) -> Callable[[str], list[str]]:
    """A function that gives the examples and notes under a clue, in that share of lists."""
    example, related = writer.phrase("example-column"), writer.phrase("related-column")
    lead, most = (
        writer.choice(["", "", "- ", "- ", "  ", "  - ", "> ", "\t"]),
        writer.choice([1, 1, 2, 4]),
    )
    kinds: list[Callable[[str], str]] = [
        lambda word: f"{example}: {writer.sentence(word)}",
        lambda word: f"*{writer.sentence(word)}*",
        lambda word: f'"{writer.sentence(word)}"',
        lambda _: f"{related}: {writer.word()}, {writer.word()}",
        lambda _: f"{writer.phrase('grammar-column')}: {writer.stock('grammar', 'en')}",
        writer.sentence,
    ]
    if "-" in lead:
        kinds += [
            lambda _: capitalized(" ".join(writer.word() for _ in range(writer.randint(1, 3))))
        ] * 2
    own, often = writer.sample(kinds, 3), writer.choice([1, 1, 0.6, 0.25]) * writer.maybe(share)
    is_regular = writer.maybe(0.5)

    def lines(word: str) -> list[str]:
        chosen = own[:most] if is_regular else writer.choices(own, k=writer.randint(1, most))
        return [lead + kind(word) for kind in chosen] if writer.maybe(often) else []

    return lines
