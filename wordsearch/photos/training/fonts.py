"""The Debian fonts that pages are printed in, and their glyphs."""

import re
import subprocess
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.views import CAPITAL

FOLDER = Path(__file__).parents[3] / "build" / "fonts"
GLYPH = 48
"""The side of a glyph's box, in pixels."""

# Packages, by how often each is picked. Most puzzles are set in Arial, Times, Courier or Verdana.
_PACKAGES = {
    12: "liberation2 urw-base35",
    6: "dejavu-core roboto-unhinted",
    3: "freefont-ttf open-sans noto-core noto-mono crosextra-carlito comic-neue paratype",
    1: """dejavu-extra crosextra-caladea lato quicksand inter cantarell firacode hack inconsolata
        jetbrains-mono comfortaa league-spartan cabin dosis sil-andika ebgaramond linuxlibertine
        anonymous-pro go mononoki fantasque-sans humor-sans dkg-handwriting breip bwht rufscript
        sjfonts tomsontalks yusei-magic klee seto opendyslexic wqy-microhei oxygen play jura
        averia-sans-gwf karla manrope tuffy b612 roboto-slab vollkorn yanone-kaffeesatz clear-sans
        sil-charis adf-gillius tlwg-purisa-ttf league-mono""",
}
# Symbols under letters' codes, small capitals, ornaments, and strokes too thin to print.
_UNFIT = re.compile(r"(?i)symbol|d050|z003|math|initials|hairline|thin|_K\.|_I\.|SC-|AllSC|FPRG")
_SLANTED = re.compile(r"(?i)italic|oblique|_[RZB]+I\.|It\.")
_SLANTED_WEIGHT = 0.12  # few grids are in italics
_NO_GLYPH = "\uffff"


class Glyph(NamedTuple):
    """One character's ink in some font."""

    ink: Array
    """The glyph's pixels, centred across the box as a capital would be centred down it."""
    width: int
    advance: float
    bearing: float
    """From where it is set to the middle of its ink."""


def fetch() -> None:
    """Download and unpack the packages. Nothing is installed, so the desktop stays as it is."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in " ".join(_PACKAGES.values()).split():
        if not (FOLDER / f"fonts-{name}").exists():
            subprocess.run(["apt-get", "download", f"fonts-{name}"], cwd=FOLDER, check=True)
            (package,) = FOLDER.glob(f"fonts-{name}_*.deb")
            subprocess.run(["dpkg", "-x", package, FOLDER / f"fonts-{name}"], check=True)
            package.unlink()


def pick(rng: Random, needed: str) -> Path:
    """A font that has some characters."""
    paths, weights = _fonts_with(needed)
    return rng.choices(paths, weights)[0]


@cache
def glyph(path: Path, char: str) -> Glyph | None:
    """A character of a font, or None if the font lacks it."""
    if not _has(path, char):
        return None
    font, side = _font(path), 4 * GLYPH
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).text((GLYPH, side / 2 + CAPITAL), char, 255, font, anchor="ls")
    left, _, right, _ = large.getbbox() or (GLYPH, 0, GLYPH, 0)
    middle = (left + right) // 2
    box = large.crop((middle - GLYPH, GLYPH, middle + GLYPH, 3 * GLYPH)).reduce(2)
    advance, bearing = font.getlength(char) / 2, (middle - GLYPH) / 2
    return Glyph(np.asarray(box), (right - left) // 2, advance, bearing)


def _has(path: Path, char: str) -> bool:
    drawn, stand_in = (bytes(_font(path).getmask(c)) for c in (char, _NO_GLYPH))
    return any(drawn) and drawn != stand_in


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    """A font at twice the size that is printed, since each glyph is then halved."""
    top = ImageFont.truetype(path, 100).getbbox("H", anchor="ls")[1] or -70
    size = 100 * 2 * CAPITAL / -top
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _fonts_with(needed: str) -> tuple[list[Path], list[float]]:
    paths: list[Path] = []
    weights: list[float] = []
    for weight, names in _PACKAGES.items():
        for name in names.split():
            files = sorted((FOLDER / f"fonts-{name}").rglob("*.[ot]t[fc]"))
            fit = [p for p in files if not p.is_symlink() and not _UNFIT.search(p.name)]
            fit = [path for path in fit if all(_has(path, char) for char in needed)]
            shares = [_SLANTED_WEIGHT if _SLANTED.search(path.name) else 1 for path in fit]
            paths += fit
            weights += [weight * share / sum(shares) for share in shares]
    return paths, weights
