"""From a picture file to pixels of a workable size."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image

from wordsearch.common.work import InputError
from wordsearch.photos.vision.arrays import Array

MAX_MEGAPIXELS = 110
"""Room for a phone's largest size. Formats other than JPEG are unpacked whole, and get half."""
LONG_SIDE = 2000
"""The pixels that are kept: enough for a 50x50 grid that fills half the picture."""
_SPECKLED = 5  # levels of grey by which most pixels differ from those round them
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF")
# What sets a picture upright, by its EXIF orientation.
_TURNS = {
    2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE",
    6: "ROTATE_270", 7: "TRANSVERSE", 8: "ROTATE_90",
}  # fmt: skip

# Now, while the user is still choosing a file, and not as the first one is opened.
Image.preinit()
pillow_heif.register_heif_opener()


class PictureFile:
    """A picture or, for a TIFF, several pages."""

    def __init__(self, data: bytes) -> None:
        with _reporting_damage():
            self._image = Image.open(io.BytesIO(data), formats=_FORMATS)
            is_book = self._image.format == "TIFF"
            self.pages: int = getattr(self._image, "n_frames", 1) if is_book else 1

    def page(self, number: int) -> Image.Image:
        """A page, from 0: upright, on white, and without its metadata."""
        with _reporting_damage():
            self._image.seek(number)
            return _decoded(self._image)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise _too_large(MAX_MEGAPIXELS) from None
    except InputError:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise InputError("the picture is damaged, or of a kind that cannot be opened") from None


def resized(pixels: Array, scale: float) -> Array:
    size = [max(1, round(side * scale)) for side in pixels.shape[1::-1]]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def without_speckle(rgb: Array) -> Array:
    """A speckled scan, blurred, since the recogniser takes specks for strokes."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    grain = np.median(cv2.absdiff(grey, cv2.blur(grey, (7, 7)))[::4, ::4])
    return cv2.GaussianBlur(rgb, (0, 0), max(rgb.shape) / 700) if grain > _SPECKLED else rgb


def at_least(image: Image.Image, long_side: int) -> Image.Image:
    """A small picture enlarged, so that its letters have room to be told apart."""
    scale = long_side / max(image.size)
    return Image.fromarray(resized(np.asarray(image), scale)) if scale > 1 else image


def _decoded(image: Image.Image) -> Image.Image:
    limit = MAX_MEGAPIXELS if image.format in ("JPEG", "MPO") else MAX_MEGAPIXELS // 2
    if image.width * image.height > limit * 1_000_000:
        raise _too_large(limit)
    width, height = (max(1, LONG_SIDE * side // max(image.size)) for side in image.size)
    image.draft("RGB", (width, height))
    image.load()  # a TIFF turns itself as it loads, and then has no orientation
    turn = _TURNS.get(_orientation(image))
    if image.mode.startswith(("I", "F")):  # 16 bits or more, which converting would only clip
        grey = cv2.normalize(np.asarray(image, np.float32), np.empty(0), 0, 255, cv2.NORM_MINMAX)
        image = Image.fromarray(grey.astype(np.uint8))
    small = image.convert("RGBA" if image.has_transparency_data else "RGB")
    small.thumbnail((LONG_SIDE, LONG_SIDE), Image.Resampling.HAMMING)
    if not all(small.size):  # Pillow has shrunk a sliver to nothing
        small = Image.new("RGB", (width, height))
    if turn:
        small = small.transpose(Image.Transpose[turn])
    if small.mode == "RGB":
        small.info = {}
        return small
    page = Image.new("RGB", small.size, _paper_under(small))
    page.paste(small, mask=small.getchannel("A"))
    return page


def _orientation(image: Image.Image) -> int:
    """Read alone, since Pillow's `exif_transpose` writes every tag anew and fails on an odd one."""
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # any damage to the tags leaves the pixels as good as they were
        return 1


def _paper_under(image: Image.Image) -> str:
    """The colour to put under a transparent picture: white, unless its drawing is white too."""
    *colours, alpha = cv2.split(np.asarray(image))
    is_drawn = (alpha > 128).view(np.uint8)
    darkest = min(cv2.minMaxLoc(colour, is_drawn)[0] for colour in colours)
    return "black" if is_drawn.any() and darkest > 180 else "white"


def _too_large(megapixels: int) -> InputError:
    return InputError(f"the picture is over the limit of {megapixels} megapixels")
