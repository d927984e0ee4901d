"""Remake the bundled meanings from Debian's `wordnet-base` package (apt-get install wordnet-base).

Each line is a word, a part of speech and a definition, parted by tabs. For an irregular form, the
definition is `=` and its base. A word's most used part of speech comes first.
"""

import gzip
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")
HERE = Path(__file__).parent
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
PART_OF_SENSE_KEY = dict(zip("12345", ("noun", "verb", "adj", "adv", "adj"), strict=True))
SHORT = 100  # characters; clauses after the first are kept only within this


def records(name: str) -> list[str]:
    lines = (WORDNET / name).read_text("ascii").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def definition(gloss: str) -> str:
    first, *others = re.split(r'[;:,] *"', gloss)[0].strip("; ").split("; ")
    for clause in others:
        if len(first) + len(clause) > SHORT:
            break
        first += f"; {clause}"
    return first


def first_senses(part: str) -> Iterator[tuple[str, str]]:
    """Of plain words. A sense that is written with a capital is a name, which Boggle forbids."""
    synsets = {line[:8]: line.split(" | ", 1) for line in records(f"data.{part}")}
    for word, _, count, *rest in map(str.split, records(f"index.{part}")):
        if re.fullmatch("[a-z]+", word):
            senses = [synsets[offset] for offset in rest[-int(count) :]]
            plain = [gloss for head, gloss in senses if word in re.split("[ (]", head)[4:]]
            yield from ((word, definition(gloss)) for gloss in plain[:1])


def main() -> None:
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, times in map(str.split, records("cntlist.rev")):
        word, sense = key.split("%")
        uses[word, PART_OF_SENSE_KEY[sense[0]]] += int(times)
    rows = []
    for part, name in PARTS.items():
        senses = dict(first_senses(part))
        rows += [(word, -uses[word, part], name, text) for word, text in senses.items()]
        for form, base, *_ in map(str.split, records(f"{part}.exc")):
            if form.isalpha() and base in senses and base != form:
                rows.append((form, -uses[base, part], name, f"={base}"))
    text = "".join(f"{word}\t{part}\t{meaning}\n" for word, _, part, meaning in sorted(rows))
    (HERE / "meanings.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    head = (
        line for line in (WORDNET / "data.adv").read_text("ascii").splitlines() if line[0] == " "
    )
    notice = "".join(re.sub(r"^ +\d+ ", "", line).rstrip() + "\n" for line in head)
    (HERE / "WordNet-COPYRIGHT.txt").write_text(notice, "ascii", newline="\n")
    print(f"{len(rows):,} meanings")


if __name__ == "__main__":
    main()
