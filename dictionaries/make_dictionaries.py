"""Remake the bundled word lists from Debian's `scowl` package (apt-get install scowl)."""

import re
import shutil
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
HERE = Path(__file__).parent
HIGHEST_LEVELS = {"english": 80, "common": 35}
SOURCE_NAME = re.compile(r"(?:english|american|british|(?:british_)?variant_\d)-words\.(\d+)")


def words_up_to(level: int) -> list[str]:
    """The plain lower-case words of every wanted spelling, sorted."""
    words: set[str] = set()
    for path in SCOWL.iterdir():
        source = SOURCE_NAME.fullmatch(path.name)
        if source and int(source[1]) <= level:
            words.update(re.findall(r"(?m)^[a-z]+$", path.read_text("utf-8")))
    return sorted(words)


def main() -> None:
    for name, level in HIGHEST_LEVELS.items():
        words = words_up_to(level)
        (HERE / f"{name}.txt").write_text("\n".join(words) + "\n", "ascii", newline="\n")
        print(f"{name}: {len(words):,} words")
    shutil.copyfile(NOTICE, HERE / "SCOWL-COPYRIGHT.txt")


if __name__ == "__main__":
    main()
