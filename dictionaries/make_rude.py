"""Makes the lists of rude words, one for each language that a sheet can have.

    npm pack naughty-words@1.2.0 && tar xf naughty-words-1.2.0.tgz
    python dictionaries/make_rude.py package

That package is the List of Dirty, Naughty, Obscene, and Otherwise Bad Words. It was made to filter
searches, so it has everyday words that nobody would mind in a grid, and lacks some plain ones.
"""

import json
import sys
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
SHORTEST = 3

# Everyday words, and abbreviations that few would know, which would turn up in most grids.
DROPPED = {
    "en": """bareback bastinado bbw bondage butt cornhole domination dvda escort eunuch fecal
        figging fingering grope guro hardcore intercourse lolita mong nude pegging playboy poof poon
        pthc rimming santorum scat scissoring shota shrimping skeet smut snatch snowballing
        spunk strappado suck sucks swinger threesome throating tushy twinkie undressing xxx
        yaoi""",
    "es": """asesinato asno concha drogas heroína infierno maciza maldito martillo orina racista
        trio""",
    "fr": """baiser bourré bourrée chatte folle gerbe gueule jouir malpt meuf pédale ramoner tanche
        tapette trique""",
    "de": "bonze fratze ische kimme lümmel mufti nackt reudig rosette schabracke schiesser vögeln",
}
ADDED = {
    "en": """anuses arse arsed arseholes arses asses assholes bastards bitched bitching bitchy
        blowjobs bollock boners boobies bugger buggered buggers buggery chink chinks clits crap
        crapped crapping crappy craps cums cunts dago dagoes dagos damn dickhead dickheads dicks
        dildoes dildos douche douches dyke dykes faggots fags fucked fucker fuckers fucks gook
        gooks homo homos kikes nazi nazis negroes niggas niggers orgasms orgies pakis penises
        piss pissed pisses prick pricks pussies raped rapes rapists retard retarded retards
        sexed sexes sexier shag shagged shags shat shite shits shitted shitting skank skanks
        sluts slutty spastics spaz spics tossers turd turds twats vaginas wanked wanker wankers
        wanking wanks whored whores wog wogs wop wops""",
    "es": """cabrones cagada cagar carajo chingar chocho cojon cojones coños culos folla gilipolla
        joder jodido maricas maricones mierdas pedos pendeja pendejos pene penes polla pollas porno
        putas puto putos teta tetas vagina""",
    "fr": """anus bites chiant connards connerie cons couille couillon culs merdes nazi niquer pénis
        pisse porno putains putes salauds salopes sexe vagin""",
    "de": "anus ärsche fickt furz huren nazi nutten pisse scheiss sex titte vagina",
}
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def spellings(word: str, language: str) -> set[str]:
    """The word as it is written, and as a grid without accents would have it."""
    if language == "de":
        return {word, word.translate(_WITHOUT_UMLAUTS)}
    bare = (c if c == "ñ" else unicodedata.normalize("NFD", c)[0] for c in word)  # CONO is a cone
    return {word, "".join(bare)}


def main(package: Path) -> None:
    for language, dropped in DROPPED.items():
        published = json.loads((package / f"{language}.json").read_text("utf-8"))
        words = {word.casefold() for word in published if word.isalpha() and len(word) >= SHORTEST}
        words = (words - set(dropped.split())) | set(ADDED[language].split())
        lines = sorted({spelling for word in words for spelling in spellings(word, language)})
        (HERE / f"rude-{language}.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
