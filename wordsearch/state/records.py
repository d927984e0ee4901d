"""Open work as a JSON record, and back: format version 1."""

import io
import weakref
from base64 import b64decode, b64encode
from functools import partial

from wordsearch.common.errors import InputError
from wordsearch.common.spelling import letters as capitals
from wordsearch.grid import Grid
from wordsearch.point import Point
from wordsearch.puzzle import DoubtNote, Puzzle, doubts_among
from wordsearch.reading.reader import find_puzzles
from wordsearch.state.document import Document, Draft, Origin, as_text
from wordsearch.state.edits import Content
from wordsearch.state.session import Book, Session
from wordsearch.state.user_folder import (
    DAMAGE,
    Record,
    require_str,
)
from wordsearch.text import saved_format
from wordsearch.values.doubts import Doubts
from wordsearch.values.picture import Picture, Place, PrintedEntry
from wordsearch.variant import PATHS, PLAIN, Variant

_jpegs: dict[int, str] = {}
"""By each living image's id, so that it is encoded once and not at every key."""


def of_draft(draft: Draft) -> Record:
    origin = draft.origin
    return {
        "name": origin.name,
        "origin": origin._asdict(),
        "text": draft.text,
        "words": draft.words,
    }


def of_session(session: Session) -> Record:
    document, selected = session.document, session.answers.selection.only
    return {
        "name": document.name,
        "origin": document.origin._asdict(),
        "puzzle": _of_puzzle(document.puzzle),
        "class_set": document.class_set and as_text(document.content),
        "sheet": document.content.sheet,
        "is_unsaved": document.is_unsaved,
        "doubts": [[x, y, others] for (x, y), others in document.doubts.items()],
        "picture": document.picture and _of_picture(document.picture),
        "progress": of_play(document),
        "picture_key": document.picture_key,
        "first_read": document.picture and _of_puzzle(document.first_read),
        "selected": selected and selected.word,
        "is_played": document.play.is_on,
        "is_editing": session.editor.is_active,
        "has_others": session.is_in_book and document.origin == session.book_origin,
        "is_new": session.is_new,
        "cursor": session.editor.cursor,
        "half_typed_word": "" if session.bank_editor.respelling else session.bank_editor.text,
    }


def of_saved_part(session: Session) -> Record:
    """The session without its unsaved edits. It is empty if nothing was ever saved."""
    document = session.document
    if not document.is_unsaved and (document.saved or document.class_set):
        return of_session(session)
    if document.saved is None:
        return {}
    saved = Session(Document(document.saved, document.origin, is_saved=True))
    saved.document.play = document.play
    return of_session(saved) | {"progress": of_play(document)}


def of_play(document: Document) -> Record:
    """What has been found or chosen beyond the puzzle itself. Empty if nothing has."""
    changes, play = document.photo_changes, document.play
    if not (play.has_begun or play.is_on or document.variant != PLAIN or changes):
        return {}
    return play.as_record() | document.variant._asdict() | changes


def restore_play(document: Document, record: Record) -> None:
    variant = Variant(PATHS[PATHS.index(record["paths"])], bool(record["blanks"]))
    document.play.restore(record)
    document.variant = variant
    document.change_again(record)


def restore(record: Record) -> Session | Draft | None:
    """The work in a record, or None if that is damaged."""
    try:
        origin = _origin(record["origin"])
        if "text" in record:
            return Draft(
                require_str(record["text"]),
                origin,
                record["words"] and require_str(record["words"]),
            )
        return _session(record, origin)
    except (*DAMAGE, InputError):
        return None


def _of_puzzle(puzzle: Puzzle) -> Record:
    return {
        "title": puzzle.title,
        "rows": puzzle.grid.rows,
        "entries": puzzle.entries,
        "notes": puzzle.notes,
        "doubt_notes": doubts_among(puzzle.notes),
        "clues": puzzle.clue_of,
    }


def _of_picture(picture: Picture) -> Record:
    places = [
        [*cell, *place.centre, *place.across, *place.down] for cell, place in picture.places.items()
    ]
    if id(picture.image) not in _jpegs:
        picture.image.save(data := io.BytesIO(), "JPEG", quality=85)
        _remember(picture.image, b64encode(data.getvalue()).decode())
    return {
        "jpeg": _jpegs[id(picture.image)],
        "places": places,
        "pen": [[*cell, *odds] for cell, odds in picture.pen.items()],
        "odds": [[*cell, likely] for cell, likely in picture.odds.items()],
        "listings": {entry: listing._asdict() for entry, listing in picture.printed.items()},
        "lit": sorted(picture.lit),
        "warnings": [picture.grid_warning, picture.list_warning],
        "has_list": picture.has_list,
    }


def _remember(image: object, jpeg: str) -> None:
    _jpegs[id(image)] = jpeg
    weakref.finalize(image, _jpegs.pop, id(image))


def _picture(stored: Record, key: str, puzzle: Puzzle) -> Picture | None:
    try:
        from PIL import Image

        image = Image.open(io.BytesIO(b64decode(stored["jpeg"])), formats=["JPEG"]).convert("RGB")
    except (ImportError, OSError):  # the letters matter more than their picture
        return None
    _remember(image, stored["jpeg"])
    rows = ([*map(float, row)] for row in stored["places"])
    places = {
        Point(int(x), int(y)): Place((a, b), (c, d), (e, f)) for x, y, a, b, c, d, e, f in rows
    }
    links = ([*map(float, row)] for row in stored.get("pen", ()))
    pen = {Point(int(x), int(y)): (a, b, c, d) for x, y, a, b, c, d in links}
    odds = {
        _point(puzzle, x, y): {require_str(letter): float(likely[letter]) for letter in likely}
        for x, y, likely in stored.get("odds", ())
    }
    struck = stored.get("struck", ())  # such a record has no listings
    listings = {
        entry: PrintedEntry(None, 1) for entry in puzzle.entries if capitals(entry) in struck
    }
    listings |= {entry: _listing(one) for entry, one in stored.get("listings", {}).items()}
    lit = frozenset(_point(puzzle, x, y) for x, y in stored.get("lit", ()))
    of_grid, of_list = map(require_str, stored.get("warnings", ("", "")))
    has_list = bool(stored.get("has_list", puzzle.entries))
    return Picture(image, places, pen, odds, listings, lit, of_grid, of_list, has_list, key)


def _listing(stored: Record) -> PrintedEntry:
    left, top, right, bottom = map(int, stored["box"] or (0, 0, 0, 0))
    box = (left, top, right, bottom) if stored["box"] else None
    return PrintedEntry(
        box, float(stored["struck"]), bool(stored["is_unsure"]), require_str(stored["read_as"])
    )


def _puzzle(stored: Record) -> Puzzle:
    entries, notes = (tuple(map(require_str, stored[key])) for key in ("entries", "notes"))
    notes = tuple(DoubtNote(n) if n in stored.get("doubt_notes", ()) else n for n in notes)
    clues = tuple((entry, require_str(clue)) for entry, clue in stored.get("clues", {}).items())
    return Puzzle(
        Grid.from_rows(stored["rows"]), entries, notes, require_str(stored["title"]), clues
    )


def _origin(stored: Record) -> Origin:
    path, words_path = (stored[key] and require_str(stored[key]) for key in ("path", "words_path"))
    return Origin(
        require_str(stored["name"]),
        path,
        stored["fingerprint"],
        words_path,
        max(1, int(stored["number"])),
        stored.get("words_fingerprint"),
        tuple(map(require_str, stored.get("earlier_paths", ()))),
    )


def _session(record: Record, origin: Origin) -> Session:
    puzzle = _puzzle(record["puzzle"])
    doubts: Doubts = {
        _point(puzzle, x, y): tuple(map(require_str, others)) for x, y, others in record["doubts"]
    }
    key = require_str(record.get("picture_key", puzzle.grid.key))
    picture = _picture(record["picture"], key, puzzle) if record.get("picture") else None
    content = Content(puzzle, doubts, picture=picture)
    if saved := saved_format.from_text(record.get("class_set") or ""):
        content = content._replace(
            class_set=saved.class_set, sheet=saved.sheets()[record["sheet"]].sheet
        )
    document = Document(content, origin, not record["is_unsaved"])
    document.first_read = _puzzle(record.get("first_read") or record["puzzle"])
    if "hints" in record:  # such a record counts hints from the first letter
        document.play.hints = {word: int(count) + 1 for word, count in record["hints"].items()}
        document.play.is_on = bool(document.play.hints)
    elif record["progress"]:
        restore_play(document, record["progress"])
    has_others = record["has_others"] and origin.path and not origin.has_changed
    find = partial(find_puzzles, origin.path or "", origin.words_path)
    session = Session(document, Book(find, is_saved=True) if has_others else None)
    session.is_new = bool(record["is_new"])
    session.editor.set_active(bool(record["is_editing"]))
    session.editor.move_to(_point(puzzle, *record["cursor"]))
    session.bank_editor.set_text(require_str(record["half_typed_word"]))
    if record["selected"]:
        session.answers.select_when_solved(record["selected"])
    return session


def _point(puzzle: Puzzle, x: int, y: int) -> Point:
    point = Point(int(x), int(y))
    puzzle.grid.index_of(point)
    return point
