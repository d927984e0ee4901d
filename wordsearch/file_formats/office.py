"""The puzzles in a Word file or a spreadsheet: in its text, and in the pictures inside it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import groupby
from typing import NamedTuple

from wordsearch.common.file_kinds import EXPORT_AS_PDF
from wordsearch.common.plain_text import visible_text
from wordsearch.common.work import InputError, Progress
from wordsearch.file_formats import own_pages
from wordsearch.file_formats.archives import Archive, Inset
from wordsearch.file_formats.spreadsheets import read_spreadsheet, read_xls
from wordsearch.file_formats.word_files import read_word_file
from wordsearch.grid import Grid, is_key_to
from wordsearch.sweep import occurring
from wordsearch.text.layout import find_in_text, read_around
from wordsearch.text.lines import as_lines
from wordsearch.values.reading import NoGridError, PuzzleRef, Reading

_LOCKED = "the file is locked with a password. Save an unlocked copy"
_ODS_MANIFEST = "META-INF/manifest.xml"
_MAX_PICTURES = 40  # the largest are looked at, since each takes a moment
_TYPED_GRID_SIDE = 4  # a smaller grid in the text may only be the title and list of a pictured one


class _Content(NamedTuple):
    text: str
    insets: list[Inset]
    archive: Archive | None


def find_in_office_file(data: bytes, words: str, progress: Progress) -> Iterator[PuzzleRef]:
    content, typed = _content_of(data), []
    if own := own_pages.find_in_text(content.text):
        yield from own
        return
    with suppress(NoGridError):
        typed = list(find_in_text(content.text, words, progress))
    if typed and (not content.insets or _is_large(typed[0], progress)):
        yield from typed
        return
    has_any = False
    for found in _pictured(content, progress):
        has_any = True
        yield found
    if not has_any and not typed:
        raise NoGridError
    if not has_any:
        yield from typed


def text_of_office_file(data: bytes) -> str:
    return _content_of(data).text


def _is_large(typed: PuzzleRef, progress: Progress) -> bool:
    with suppress(InputError):
        grid = typed.read(progress).puzzle.grid
        return min(grid.width, grid.height) >= _TYPED_GRID_SIDE
    return False


def _pictured(content: _Content, progress: Progress) -> Iterator[PuzzleRef]:
    if not (archive := content.archive) or not content.insets:
        return
    # Most files hold no picture, and these are slow to load.
    from wordsearch.photos.page_list import MISREAD
    from wordsearch.photos.reader import find_in_image
    from wordsearch.photos.vision.images import PictureFile

    insets = list(dict.fromkeys(content.insets))
    largest = sorted(insets, key=lambda inset: -archive.getinfo(inset.name).file_size)
    grids: list[Grid] = []
    for inset in sorted(largest[:_MAX_PICTURES], key=insets.index):
        with _as_damage():
            picture = archive.read(inset.name)
        with suppress(InputError):
            image = PictureFile(picture).page(0)
            (left, top, right, bottom), (width, height) = inset.crop, image.size
            box = (left * width, top * height, (1 - right) * width, (1 - bottom) * height)
            is_any_left = box[2] > box[0] + 1 and box[3] > box[1] + 1
            for found in find_in_image(image.crop(box), progress) if is_any_left else ():
                if found.grid and not any(is_key_to(found.grid, grid, MISREAD) for grid in grids):
                    grids.append(found.grid)
                    is_alone = len(insets) == 1
                    yield found._replace(read=partial(_with_text, found, content.text, is_alone))


def _with_text(found: PuzzleRef, text: str, is_alone: bool, progress: Progress) -> Reading:
    """Read a pictured puzzle, with the words that are typed in the document if it holds them."""
    reading = found.read(progress)
    grid, lines = reading.puzzle.grid, as_lines(text)
    if not is_alone:  # another picture may have its own list there
        held = occurring(grid, {word for line in lines for word in line.possible_entries})
        lists = [list(group) for _, group in groupby(lines, lambda line: line.paragraph)]
        lines = [
            line
            for group in lists
            if 2 * sum(bool(held & line.possible_entries) for line in group) >= len(group)
            for line in group
        ]
    puzzle = read_around(grid, lines, [], progress).puzzle
    if not occurring(grid, puzzle.entries):
        return reading
    notes = reading.puzzle.notes + puzzle.notes
    from wordsearch.photos.settling import with_typed_list

    return with_typed_list(reading, puzzle._replace(notes=notes))


def _content_of(data: bytes) -> _Content:
    with _as_damage():
        archive = Archive(data) if data.startswith(b"PK") else None
        text, insets = _read_archive(data, archive) if archive else _read_old_file(data)
    return _Content(visible_text(text), insets, archive)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # these libraries raise all kinds, from zlib's to lxml's
        raise InputError("the file is damaged, or is not a DOCX, XLSX, XLS or ODS file") from None


def _read_archive(data: bytes, archive: Archive) -> tuple[str, list[Inset]]:
    if archive.has(_ODS_MANIFEST) and b"encryption-data" in archive.read(_ODS_MANIFEST):
        raise InputError(_LOCKED)
    main_part = archive.links("").get("officeDocument", "")
    if main_part.startswith("word/"):
        return read_word_file(archive, main_part)
    if main_part.startswith("ppt/"):
        raise InputError(f"this is a PowerPoint presentation. {EXPORT_AS_PDF}")
    if any(name.endswith(".iwa") for name in archive.namelist()):
        raise InputError(f"this is a Pages, Numbers or Keynote file. {EXPORT_AS_PDF}")
    if not main_part and not archive.has("content.xml"):
        raise InputError("this is a ZIP archive. Unpack it, and open the puzzle inside")
    return read_spreadsheet(data, archive)


def _read_old_file(data: bytes) -> tuple[str, list[Inset]]:
    causes = {
        "EncryptedPackage": _LOCKED,
        "PowerPoint Document": f"this is a PowerPoint presentation. {EXPORT_AS_PDF}",
        "WordDocument": "this is an old Word file. Save it as DOCX or PDF",
        "Quill": f"this is a Publisher file. {EXPORT_AS_PDF}",
    }
    for stream, cause in causes.items():
        if f"{stream}\0".encode("utf-16-le") in data:
            raise InputError(cause)
    return read_xls(data), []
