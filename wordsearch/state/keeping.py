"""Keeping documents in the store, listing them in Your puzzles, and having them back.

A file that was opened is a `file` item, which only names it. A document that holds more than its
file is a `document` item too. What was printed is a `printed` item, which never changes. The
`play` of a grid is an item apart, so that it comes back however that grid is opened.
"""

import io
import os
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.common.plain_text import count
from wordsearch.common.text_files import fingerprint
from wordsearch.common.work import InputError, Progress
from wordsearch.grid import Grid
from wordsearch.state import edits, loading, records
from wordsearch.state.corrections import Corrections, corrected, corrections_in
from wordsearch.state.document import UNTITLED, Document, Origin, Play
from wordsearch.state.loading import Draft
from wordsearch.state.mode import Mode
from wordsearch.state.store import DAMAGE, Item, Kind, Record, Slot, Store, version_of
from wordsearch.values.class_set import RECTANGLE, code_of
from wordsearch.values.reading import Reading
from wordsearch.values.source import Source
from wordsearch.worksheets.making.spec import DEFAULT_LEVEL, level_of

if TYPE_CHECKING:
    from PIL.Image import Image

_JPEG_QUALITY = 85
_NAMED_BY = 4  # entries, where a puzzle has no title


def keep(store: Store, mode: Mode) -> None:
    """Hand the store all that is open: the document, its file and its play."""
    document, place = mode.document, mode.place
    reading, origin, first = document.reading, document.origin, document.first
    where = f", puzzle {origin.number}" if origin.number > 1 else ""
    item = item_of("document", reading, origin, f"{where}: {mode.headline}", place)
    if origin.path:
        store.put(item._replace(kind="file", key=origin.path, has_work=bool(where)))
    is_more = not first or reading.content != first.content or place["typed"]
    is_blank = not (reading.puzzle.entries or reading.puzzle.title or place["typed"])
    is_kept = is_more or (reading.class_set and origin.path)  # a set must outlast its file
    about = f"{item.about}. Differs from its file" if document.differs_from_file else item.about
    image = reading.picture and reading.picture.image
    own_image = None if image is document.file_image else image
    item = item._replace(
        about=about, source=document.key, place=item.place | {"source": reading.source}
    )
    make = partial(_with_work, item, reading, place["typed"], own_image)
    is_kept = is_kept and not (is_blank and reading.puzzle.grid.cells.isspace())
    store.keep("document", document.slot, make if is_kept else None)
    for key, play in (document.other_plays | {document.play_key: document.play}).items():
        if play != Play() or key in document.kept_plays:
            _keep_play(store, document, key, records.of_play(play))


def keep_printed(store: Store, mode: Mode) -> None:
    """Keep the document as it is about to be printed, for good."""
    keep(store, mode)
    document = mode.document
    item = printed_item(document.reading, document.origin)

    def unless_there(stored: Item | None) -> Item:
        return stored._replace(removed=0) if stored else item._replace(source=document.slot.key)

    store.change("printed", item.key, unless_there)


def give_up(store: Store, slot: Slot) -> None:
    """Move the document in a slot to the removed items."""
    slot.is_older = True
    store.flush()
    store.keep("document", slot, None)


def recall(store: Store, document: Document) -> Document:
    """A document that has just been read, with its play and the offer of any earlier changes."""
    _recall_plays(store, document)
    origin, picture = document.origin, document.reading.picture
    kept = store.find("document", "file", [origin.place]) if origin.path else []
    if picture or not origin.path:  # the next photo of a page has its grid, and another name
        alike = store.find("document", "source", [document.key])
        kept += (item for item in alike if document.reading.class_set or not _is_set(item))
    version = version_of(_work(document.reading)) if kept else None
    document.slot = Slot(next((item for item in kept if item.version == version), None))
    changes = [item for item in kept if item.version != version]
    changes += store.find("corrections", "key", [document.key]) if picture else ()
    document.kept_changes = next(iter(changes), None)
    document.kept_set = (
        None if document.reading.class_set else _set_with(store, document.puzzle.grid)
    )
    return document


def _is_set(item: Item) -> bool:
    return bool(item.work.get("reading", {}).get("class_set"))


def _set_with(store: Store, grid: Grid) -> Item | None:
    """The latest set that holds a grid. Its code alone could be another grid's."""
    for row in store.listed([code_of(grid)[1:].casefold()], False):
        for item in store.find(row.kind, "key", [row.key]) if row.kind != "file" else ():
            with suppress(*DAMAGE):
                if (made := _reading_in(item, None).class_set) and grid in made.grids:
                    return row
    return None


def bring_back(mode: Mode, item: Item) -> None:
    """Make some kept changes again, as a step to undo, and go to where the user left off."""
    _apply_changes(mode.document, item)
    mode.go_to(item.place)


def reopen(store: Store, item: Item, progress: Progress) -> Document:
    """A kept document as it was left, or a printed version as it was printed."""
    try:
        origin, document = records.to_origin(item.place["origin"]), None
        files = {origin.path: origin.fingerprint, origin.words_path: origin.words_fingerprint}
        paths = [path for path in files if path]
        if item.kind == "document" and paths and all(fingerprint(p) == files[p] for p in paths):
            with suppress(InputError):  # it may be a text that had to be mended
                document = loading.from_files(paths, origin.number, progress)
        if document:
            _apply_changes(document, item)
        elif item.kind == "printed":
            document = Document(_reading_in(item, None), Origin().with_sources(origin.sources))
            document.first = document.reading
        else:
            document = Document(_reading_in(item, None))
            is_text = origin.is_text and os.path.isfile(origin.path or "")  # or none can be saved
            document.origin, document.key = origin._replace(is_text=is_text), item.source
            document.slot, document.left_at = Slot(item), item.place
            if item.work["reading"]["picture"] and not document.reading.picture:
                document.slot, document.first = Slot(), document.reading  # so the item keeps it
    except DAMAGE as error:
        raise InputError("the copy that the app kept is damaged") from error
    _recall_plays(store, document)
    return document


def last_number(store: Store, paths: list[str]) -> int:
    """Which puzzle of some files was open last, from 1."""
    found = store.find("file", "key", paths)
    return int(found[0].place["origin"]["number"]) if found else 1


def standings(store: Store) -> dict[str, str]:
    """Which puzzles are started or finished, by the keys of their grids."""
    return {item.key: item.about for item in store.find("play")}


def item_of(kind: Kind, reading: Reading, origin: Origin, progress: str, place: Record) -> Item:
    """What Your puzzles shows and searches for a reading. It has no `work` yet."""
    puzzle, made = reading.puzzle, reading.class_set
    is_photo = reading.picture and reading.picture.pen
    what = "Text" if origin.is_text else "Picture" if is_photo else "Puzzle"
    about = what + progress
    if made:  # with what tells it from another version of its list
        kinds = {level_of(made.directions, made.entries), made.shape} - {DEFAULT_LEVEL, RECTANGLE}
        about = ", ".join([f"Class set of {len(made.grids):,}", *sorted(kinds)])
    title = origin.name if origin.name != UNTITLED else puzzle.title
    codes = map(code_of, made.grids) if made else ()
    return Item(
        kind,
        title=title or ", ".join(puzzle.entries[:_NAMED_BY]) or UNTITLED,
        about=about,
        file=origin.place,
        words=" ".join([*codes, puzzle.title, *puzzle.entries]),
        place=place | {"origin": origin._asdict(), "sheet": reading.sheet},
    )


def printed_item(reading: Reading, origin: Origin) -> Item:
    """The item for a printed version. Its key comes from its content, so it is kept only once."""
    work = _work(reading._replace(picture=None, doubts={}, close_call=None))
    sheets = count(len(reading.class_set.grids), "sheet") if reading.class_set else "1 puzzle"
    item = item_of("printed", reading, origin, "", {})
    return item._replace(key=f"{version_of(work):08x}", about=f"Printed: {sheets}", work=work)


def draft_item(draft: Draft) -> Item:
    work = draft._asdict() | {"origin": draft.origin._asdict()}
    return Item("text", "", draft.origin.name, "Text to mend", words=draft.text, work=work)


def draft_in(item: Item) -> Draft:
    return Draft(**item.work)._replace(origin=records.to_origin(item.work["origin"]))


def play_item(key: str, record: Record) -> Item:
    return Item("play", key, about=records.to_play(record).standing, work=record)


def _apply_changes(document: Document, item: Item) -> None:
    if item.kind == "corrections":
        document.apply(partial(corrected, Corrections(**item.work)))
        document.left_at = {"typed": ""}
        return
    picture, origin = document.reading.picture, records.to_origin(item.place["origin"])
    kept = _reading_in(item, picture and picture.image)
    if picture and origin.fingerprint != document.origin.fingerprint:
        document.apply(partial(corrected, corrections_in(kept, document.puzzle)))
    else:
        document.apply(lambda now: kept if kept.source.text else kept._replace(source=now.source))
        document.slot = Slot(item)
        document.origin = document.origin.with_sources(origin.earlier_paths)
    document.left_at = item.place


def _work(reading: Reading, typed: str = "") -> Record:
    return {"reading": records.of_reading(reading), "typed": typed}


def _with_work(item: Item, reading: Reading, typed: str, image: "Image | None") -> Item:
    jpeg = io.BytesIO()
    if image:
        image.convert("RGB").save(jpeg, "JPEG", quality=_JPEG_QUALITY)
    return item._replace(work=_work(reading, typed), picture=jpeg.getvalue())


def _reading_in(item: Item, image: "Image | None") -> Reading:
    """An item's reading, with the picture that the item holds, or else with its file's."""
    if item.picture:
        with suppress(ImportError, OSError):  # the small edition shows no pictures
            from PIL import Image

            image = Image.open(io.BytesIO(item.picture), formats=["JPEG"]).convert("RGB")
    reading = records.to_reading(item.work["reading"], image)
    source = records.to_source(item.place.get("source", list(Source())))
    return edits.turn_to(reading._replace(source=source), item.place["sheet"])


def _recall_plays(store: Store, document: Document) -> None:
    """A picture's play is under its grid as first read or, failing that, as its list settled it."""
    keys = [document.play_key, *(one.puzzle.grid.key for one in document.reading.sheets())]
    for item in store.find("play", "key", keys):
        with suppress(*DAMAGE):
            play = document.other_plays[item.key] = records.to_play(item.work)
            document.kept_plays[item.key] = records.of_play(play)
    plays = document.other_plays
    document.play = plays.pop(keys[0] if keys[0] in plays else document.puzzle.grid.key, Play())


def _keep_play(store: Store, document: Document, key: str, record: Record) -> None:
    """Store what has changed in a play. Whatever another running copy has added to it stays."""

    def merged(stored: Item | None) -> Item:
        return play_item(key, _with_changes(stored.work, before, record) if stored else record)

    if record != (before := document.kept_plays.get(key, records.of_play(Play()))):
        document.kept_plays[key] = record
        store.change("play", key, merged)


def _with_changes(theirs: Record, before: Record, after: Record) -> Record:
    merged = {name: value for name, value in theirs.items() if name in after or name not in before}
    for name, value in after.items():
        if isinstance(value, dict):
            merged[name] = _with_changes(theirs.get(name, {}), before[name], value)
        elif value != before.get(name):
            merged[name] = value
    return merged


class KeptRow(NamedTuple):
    """One line of Your puzzles."""

    item: Item
    others: list[Item]
    """What is removed with it: its printed versions, and the item that names its file."""
    is_version: bool = False
    """Whether it is a printed version that stands under its document."""

    @property
    def date(self) -> str:
        """The day as people say it. Versions may share a day, so each has its time too."""
        then, today = datetime.fromtimestamp(self.item.time), date.today()
        days = (today - then.date()).days
        day = f"{then.day} {then:%B}" if then.year == today.year else f"{then.day} {then:%b %Y}"
        day = {0: "Today", 1: "Yesterday"}.get(days, f"{then:%A}" if 0 < days < 7 else day)
        return f"{day}, {then:%H:%M}" if self.is_version else day


def rows_in(store: Store, search: str = "", is_removed: bool = False) -> list[KeptRow]:
    """The latest first. A search is for parts of a title, a word or a printed sheet's code."""
    items = store.listed(search.replace("#", " ").replace(",", " ").casefold().split(), is_removed)
    rows: dict[Item | tuple[str, str], KeptRow] = {}
    by_key: dict[str, KeptRow] = {}
    by_file: dict[str, KeptRow] = {}
    for item in sorted(items, key=lambda item: (item.kind == "printed", item.kind == "file")):
        owner = by_key.get(item.source) if item.kind == "printed" else None
        if item.kind in ("file", "printed") and (owner := owner or by_file.get(item.file)):
            owner.others.append(item)
        else:
            row = rows[item[:2]] = by_key[item.key] = KeptRow(item, [])
            if item.file and item.kind != "printed":
                by_file.setdefault(item.file, row)
    listed = []
    for row in sorted(rows.values(), key=lambda row: -row.item.time):
        listed += [row, *(KeptRow(one, [], True) for one in row.others if one.kind == "printed")]
    return listed
