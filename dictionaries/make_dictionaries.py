"""Remake the bundled word lists from Debian's `scowl` package (apt-get install scowl)."""

import re
import shutil
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
HERE = Path(__file__).parent
HIGHEST_LEVELS = {"english": 80, "common": 35}
SOURCE_NAME = re.compile(r"(?:english|american|british|(?:british_)?variant_\d)-words\.(\d+)")
# SCOWL files these with its abbreviations, which are left out, though people say them as words.
EVERYDAY_SHORT_FORMS = "admin app bio bro intro maths max med sec stat tech vocab"
OTHER_SHORT_FORMS = """ab abs alt bot bros cert chem comp cos def dev diff fem gen hon lav ling lit
    litho mag mech mem morph op org para prelim pseud psi rad rec reg sci sen sig soc soph therm"""
SHORT_FORMS = {
    "english": f"{EVERYDAY_SHORT_FORMS} {OTHER_SHORT_FORMS}",
    "common": EVERYDAY_SHORT_FORMS,
}


def words_up_to(level: int) -> set[str]:
    """The plain lower-case words of every wanted spelling."""
    words: set[str] = set()
    for path in SCOWL.iterdir():
        source = SOURCE_NAME.fullmatch(path.name)
        if source and int(source[1]) <= level:
            words.update(re.findall(r"(?m)^[a-z]+$", path.read_text("utf-8")))
    return words


def main() -> None:
    for name, level in HIGHEST_LEVELS.items():
        words = sorted({*words_up_to(level), *SHORT_FORMS[name].split()})
        (HERE / f"{name}.txt").write_text("\n".join(words) + "\n", "ascii", newline="\n")
        print(f"{name}: {len(words):,} words")
    shutil.copyfile(NOTICE, HERE / "SCOWL-COPYRIGHT.txt")


if __name__ == "__main__":
    main()
