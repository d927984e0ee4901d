"""The store: one SQLite file in the user's folder, with all their work and their settings.

A write returns at once and is done on another thread. A read waits, so it belongs on a worker.
Several running copies may share the file, which keeps SQLite's rollback journal: a school's
folder may be on a share, where its other journal does not work.
"""

import json
import os
import sqlite3
import sys
import time
import zlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import closing, suppress
from itertools import count
from threading import Lock, Thread
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from wordsearch.common.about import NAME
from wordsearch.common.plain_text import printable

T = TypeVar("T")
Record = dict[str, Any]
Kind = Literal[
    "document", "file", "printed", "text", "list", "game", "play", "corrections", "setting"
]

VERSION = 1
HOME_VARIABLE = "WORD_PUZZLE_SOLVER_HOME"
KEEP_WITHIN = 300  # milliseconds from a change to its being handed to the store
DAYS_REMOVED = 30
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError)
"""What making sense of a damaged record raises."""
_MOST_WITHOUT_WORK = 2000  # items, such as files that were only looked at
_SEARCHED = 20_000  # characters of an item's words
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_TABLES = (
    """CREATE TABLE IF NOT EXISTS items (kind, key, title, about, file, source, has_work, time,
    removed, version, words, place, work, picture, PRIMARY KEY (kind, key))""",
    "CREATE INDEX IF NOT EXISTS by_file ON items (kind, file)",
    "CREATE INDEX IF NOT EXISTS by_source ON items (kind, source)",
)


class Item(NamedTuple):
    """One row of the store."""

    kind: Kind
    key: str = ""
    title: str = ""
    """The item's name in Your puzzles. With none, it is not listed there."""
    about: str = ""
    """What Your puzzles says of the item: what it is, and how far it has got."""
    file: str = ""
    """The number and path of the puzzle that the item came from, if it has a file."""
    source: str = ""
    """The key of the grid as first read or, for a printed version, of its document's item."""
    has_work: bool = True
    """Whether the item holds the user's work. One that does not may be dropped for room."""
    time: float = 0
    removed: float = 0
    """When the user removed it, if they have."""
    version: int = 0
    """A checksum of `work`."""
    words: str = ""
    """What a search looks through."""
    place: Record = {}  # noqa: RUF012
    """Where the user was in it."""
    work: Record = {}  # noqa: RUF012
    picture: bytes = b""


class Slot:
    """One window's hold on an item, new or stored: its key, and the version that it last saw."""

    def __init__(self, item: Item | None = None) -> None:
        self.key = item.key if item else os.urandom(8).hex()
        self.version = item.version if item else None
        self.is_older = item is not None
        """Whether the item was there before this window took it."""


def version_of(work: Record) -> int:
    return zlib.crc32(json.dumps(work).encode())


def user_folder() -> str:
    """The system's usual place for one user's settings."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return chosen
    if sys.platform == "win32":
        return os.path.join(os.environ.get("APPDATA") or os.path.expanduser("~"), NAME)
    if sys.platform == "darwin":
        return os.path.expanduser(f"~/Library/Application Support/{NAME}")
    home = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
    return os.path.join(home, NAME.lower().replace(" ", "-"))


class Store:
    """Reads and writes items. A write that fails waits, and is tried again with the next."""

    def __init__(self) -> None:
        self.folder = user_folder()
        self.notices: list[str] = []
        """What the user has yet to be told, such as that a damaged file was left alone."""
        self._waiting: dict[Hashable, tuple[Callable[[], object], bool]] = {}
        """The writes to be done, by what they write. Each says whether it holds the user's work."""
        self._has_failed = self._is_due = self.has_news = False
        """`has_news` is set when work is kept, for a list of it to be brought up to date."""
        self._waiting_lock, self._file_lock = Lock(), Lock()

    @property
    def is_losing_work(self) -> bool:
        """Whether some work could not be written."""
        with self._waiting_lock:
            return self._has_failed and any(is_work for _, is_work in self._waiting.values())

    def find(self, kind: Kind, column: str = "", values: Sequence[str] = ()) -> list[Item]:
        """The items of a kind, or those with one of some values in a column. Latest first."""
        among = f"AND {column} IN ({','.join('?' * len(values))})" if column else ""
        query = f"SELECT * FROM items WHERE kind = ? {among} AND NOT removed ORDER BY time DESC"
        return list(filter(None, map(_item, self._read(query, kind, *map(printable, values)))))

    def listed(self, terms: Sequence[str], is_removed: bool) -> list[Item]:
        """The named items that have all of some words, without their content. Latest first."""
        columns = ", ".join(Item._fields[: Item._fields.index("words")])
        wanted = "title != '' AND (removed > 0) = ?" + " AND instr(words, ?)" * len(terms)
        query = f"SELECT {columns} FROM items WHERE {wanted} ORDER BY time DESC"
        return [Item(*row) for row in self._read(query, is_removed, *map(printable, terms))]

    def put(self, item: Item) -> None:
        """Write an item that is a convenience, such as a setting. The last copy to do so wins."""
        self._write(item[:2], lambda db: _insert(db, [item]), is_work=False)

    def change(self, kind: Kind, key: str, change: Callable[[Item | None], Item]) -> None:
        """Change an item as it is by then, since another running copy may have added to it."""
        self._write(object(), lambda db: _insert(db, [change(_select(db, kind, key))]))

    def keep(self, kind: Kind, slot: Slot, make: Callable[[], Item] | None) -> None:
        """Put the item that `make` gives in a slot or, with none, empty the slot.

        If another running copy has changed that item meanwhile, this one moves to a new key.
        """

        def write(db: sqlite3.Connection) -> tuple[str, int | None]:
            stored, item = _select(db, kind, slot.key), make and make()
            is_theirs = stored is not None and stored.version != slot.version
            if not item:
                if stored and not is_theirs and slot.is_older:
                    _insert(db, [stored._replace(removed=time.time())])
                elif not is_theirs:
                    db.execute("DELETE FROM items WHERE kind = ? AND key = ?", (kind, slot.key))
                return slot.key, None
            key, version = slot.key, version_of(item.work)
            if stored and is_theirs and version != stored.version:
                if version == slot.version:  # this copy has only looked at it
                    return key, version
                key = Slot().key
            _insert(db, [item._replace(key=key)])
            return key, version

        def write_and_note() -> None:
            if make or slot.version is not None:
                slot.key, slot.version = self._run(write, "IMMEDIATE")

        self.has_news = True
        self._queue((kind, id(slot)), write_and_note, is_work=bool(make))

    def remove(self, items: Iterable[Item], is_removed: bool = True) -> None:
        """Move some items to the removed ones, or back."""
        rows = [(time.time() * is_removed, *item[:2]) for item in items]
        command = "UPDATE items SET removed = ? WHERE kind = ? AND key = ?"
        self._write(object(), lambda db: db.executemany(command, rows), is_work=False)

    def clear_removed(self, days: float = DAYS_REMOVED) -> None:
        """Erase what was removed so long ago, and the oldest of the items that hold no work."""

        def clear(db: sqlite3.Connection) -> None:
            before = time.time() - days * 24 * 60 * 60
            db.execute("DELETE FROM items WHERE removed > 0 AND removed <= ?", (before,))
            idle = "SELECT rowid FROM items WHERE NOT has_work ORDER BY time DESC LIMIT -1 OFFSET ?"
            db.execute(f"DELETE FROM items WHERE rowid IN ({idle})", (_MOST_WITHOUT_WORK,))

        self._write(object(), clear, is_work=False)

    def flush(self) -> None:
        """Do the writes that are waiting, in order, as far as that can be done."""
        with self._file_lock:
            self._is_due = False
            try:
                for name, entry in self._waiting.copy().items():
                    entry[0]()
                    with self._waiting_lock:
                        if self._waiting[name] is entry:
                            del self._waiting[name]
                self._has_failed = False
            except (OSError, sqlite3.Error):
                self._has_failed = True

    def flush_soon(self) -> None:
        if self._waiting and not self._is_due:
            self._is_due = True
            Thread(target=self.flush).start()  # not a daemon, so that quitting waits for it

    def _write(
        self, name: Hashable, work: Callable[[sqlite3.Connection], object], is_work: bool = True
    ) -> None:
        self._queue(name, lambda: self._run(work, "IMMEDIATE"), is_work)

    def _queue(self, name: Hashable, write: Callable[[], object], is_work: bool) -> None:
        with self._waiting_lock:
            self._waiting[name] = write, is_work
        self.flush_soon()

    def _read(self, query: str, *values: object) -> list[Any]:
        self.flush()
        with self._file_lock, suppress(OSError, sqlite3.Error):
            return self._run(lambda db: db.execute(query, values).fetchall(), "DEFERRED")
        return []

    def _run(self, work: Callable[[sqlite3.Connection], T], locking: str) -> T:
        """Do some work as one transaction, in the first file that is neither damaged nor newer."""
        os.makedirs(self.folder, mode=0o700, exist_ok=True)
        notice = ""
        for number in count(1):
            name = f"store{number if number > 1 else ''}.sqlite"
            path = os.path.join(self.folder, name)
            passed = f"{name} is damaged"
            if not os.path.exists(mark := f"{path}.damaged"):
                try:
                    with closing(sqlite3.connect(path)) as db, db:
                        if self._is_ready(db, notice):
                            db.execute(f"BEGIN {locking}")
                            return work(db)
                    passed = f"{name} is from a later version of this app"
                except sqlite3.DatabaseError as error:
                    if not getattr(error, "sqlite_errorname", "").startswith(_DAMAGED):
                        raise
                    open(mark, "w").close()
            notice = f"In {self.folder}, {passed}. It was left as it is, and a new one was begun."
        raise AssertionError

    def _is_ready(self, db: sqlite3.Connection, notice: str) -> bool:
        """Whether this release can use a file. A new one takes in the files of earlier releases."""
        db.execute("PRAGMA secure_delete = ON")  # so that a cleared picture is erased
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version:
            return bool(version <= VERSION)
        items, notices = [], [notice] * bool(notice)
        if not all(name.startswith("store") for name in os.listdir(self.folder)):
            from wordsearch.state.earlier_releases import items_in  # which loads the readers

            items = items_in(self.folder, notices)
        with db:
            db.execute("BEGIN IMMEDIATE")
            for command in (*_TABLES, f"PRAGMA user_version = {VERSION}"):
                db.execute(command)
            _insert(db, items, "IGNORE")
        self.notices += notices
        return True


def _select(db: sqlite3.Connection, kind: Kind, key: str) -> Item | None:
    row = db.execute("SELECT * FROM items WHERE kind = ? AND key = ?", (kind, key)).fetchone()
    return _item(row) if row else None


def _item(row: Sequence[Any]) -> Item | None:
    *start, place, work, picture = row
    with suppress(ValueError):
        return Item._make([*start, json.loads(place), json.loads(work), picture])
    return None


def _insert(db: sqlite3.Connection, items: Iterable[Item], if_there: str = "REPLACE") -> None:
    for item in items:
        words = f"{item.title} {item.words}"[:_SEARCHED].casefold()
        item = item._replace(time=item.time or time.time(), version=version_of(item.work))
        row = [
            json.dumps(v) if isinstance(v, dict) else printable(v) if isinstance(v, str) else v
            for v in item._replace(words=words)
        ]
        db.execute(f"INSERT OR {if_there} INTO items VALUES ({','.join('?' * len(row))})", row)


class Setting(Generic[T]):
    """A choice that lasts. A stored value counts if it has the default's type, and fits."""

    def __init__(self, key: str, default: T, fits: Callable[[Any], object] = lambda _: True):
        self.key, self.default, self.fits = key, default, fits


class Preferences:
    """The user's settings, which are read from the store once, before the window shows."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._values = {item.key: item.work.get("value") for item in store.find("setting")}

    def get(self, setting: Setting[T]) -> T:
        value = self._values.get(setting.key)
        is_usable = type(value) is type(setting.default) and setting.fits(value)
        return cast(T, value) if is_usable else setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if value != self._values.get(setting.key, setting.default):
            self._values[setting.key] = value
            self.store.put(Item("setting", setting.key, work={"value": value}))
