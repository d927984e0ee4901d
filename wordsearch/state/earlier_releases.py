"""The files that earlier releases kept in the user's folder, as items for a new store.

They are JSON of version 1, to which each release added keys, and class sets in the saved format.
No other module knows these forms. The files are only read, and stay where they are.
"""

import json
import os
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import suppress
from glob import glob

from wordsearch.common.plain_text import first_few
from wordsearch.common.spelling import letters
from wordsearch.common.text_files import file_name, read_text
from wordsearch.state import keeping, records
from wordsearch.state.corrections import Corrections
from wordsearch.state.document import Origin, Play
from wordsearch.state.loading import Draft
from wordsearch.state.store import DAMAGE, Item, Record, version_of
from wordsearch.text import saved_format
from wordsearch.values.reading import Reading
from wordsearch.variant import PATHS, Variant

_BOARD: Record = {"bonuses": [], "values": [], "has_plain_q": False}
_GAME: Record = {"own_board": None, "rules": "", "goal": ["", 1], "has_limit": True}
_GAME |= {"has_started": True, "has_real_dice": False, "awaits_dice": False}
_PLAYER = {"best_earlier": [0, ""], "best_now": [0, ""]}
_PLAY = {"found": {}, "paths": "straight", "blanks": False}
_NO_CORRECTIONS = Corrections([], [], {}, [], [], {}, None, False)


def items_in(folder: str, notices: list[str]) -> list[Item]:
    """All that the folder holds. A file that cannot be read is named in a new notice."""
    readers: dict[str, Callable[[str], Iterator[Item]]] = {
        "settings.json": _settings,
        "progress.json": _progress,
        "unsaved/*.json": _work_in_hand,
        "last-puzzle.json": _work_in_hand,
        "sets/*.txt": _class_set,
        "boggle-game*.json": _boggle_game,
    }
    items, damaged = [], []
    for pattern, read in readers.items():
        for name in sorted(glob(pattern, root_dir=folder)):
            try:
                changed = os.path.getmtime(path := os.path.join(folder, name))
                for at, item in enumerate(read(path)):  # each file has its latest item first
                    key = item.key or f"{version_of(item.work):08x}"
                    items.append(item._replace(key=key, time=changed - at / 1000))
            except (*DAMAGE, OSError, RecursionError):
                damaged.append(name)
    if damaged:
        notices.append(f"Could not be read, and left as it is in {folder}: {first_few(damaged)}.")
    return items


def _record(path: str) -> Record:
    with open(path, encoding="utf-8-sig") as file:
        record: Record = json.load(file)
    if record["version"] != 1:
        raise ValueError(path)
    return record


def _settings(path: str) -> Iterator[Item]:
    """Besides the settings, the file has the recent files, the places in books and the lists."""
    settings = _record(path)
    recent, places = settings.pop("recent", []), settings.pop("places", {})
    forms = settings.pop("new_puzzles", None) or [settings.pop("new_puzzle", {})]
    yield from (Item("setting", key, work={"value": value}) for key, value in settings.items())
    for form in (form for form in forms if form.get("words", "").strip()):
        name = form.get("title") or " ".join(form["words"].split()[:6])
        title = "" if form.get("is_made") else name
        yield Item("list", "", title, "List, not made yet", words=form["words"], work=form)
    for file, *words in (*recent, *([book] for book in reversed(places))):
        origin = Origin(file_name(file), file, None, next(iter(words), None), places.get(file, 1))
        about = f"File, puzzle {origin.number}" if origin.number > 1 else "File"
        item = Item("file", file, origin.name, about, origin.place, has_work=origin.number > 1)
        yield item._replace(place={"origin": origin._asdict()})


def _progress(path: str) -> Iterator[Item]:
    for key, record in reversed(_record(path)["puzzles"].items()):
        yield _play(key, record)
        if (corrections := _corrections(record)) != _NO_CORRECTIONS:
            yield Item("corrections", key, work=corrections._asdict())


def _play(key: str, record: Record) -> Item:
    play = Play(
        bool(record.get("is_played", record["hints"] or record["found"])),
        bool(record.get("is_finished")),
        {word: max(0, int(hints)) for word, hints in record["hints"].items()},
        record["found"],
        record.get("done", {}),
        Variant(PATHS[PATHS.index(record["paths"])], bool(record["blanks"])),
        record.get("selected") or "",
    )
    return keeping.play_item(key, records.of_play(play))


def _corrections(record: Record) -> Corrections:
    own: Record = {name: record[name] for name in Corrections._fields if name in record}
    cells = ((at.split(","), text) for at, text in record.get("letters", {}).items())
    typed = [(int(x), int(y), text) for (x, y), text in cells]
    own |= {"typed": typed, "title": record.get("title", [None])[0]}
    return _NO_CORRECTIONS._replace(**own)


def _class_set(path: str) -> Iterator[Item]:
    """Nothing says whether a set was printed, so each is kept as a printed version too.

    One that was set aside, under a longer name, is only a version of the set that replaced it.
    """
    reading = saved_format.from_text(read_text(path))
    if not (reading and reading.class_set):
        raise ValueError(path)
    yield keeping.printed_item(reading, Origin())._replace(source=reading.class_set.name)
    if "-" not in file_name(path):
        yield _document(reading, Origin(), {"typed": ""})


def _document(reading: Reading, origin: Origin, place: Record) -> Item:
    item = keeping.item_of("document", reading, origin, "", place)
    is_only_kept = reading.class_set and not origin.path
    return item._replace(
        key=reading.class_set.name if reading.class_set and is_only_kept else "",
        source=reading.puzzle.grid.key,
        work={"reading": records.of_reading(reading), "typed": place["typed"]},
    )


def _work_in_hand(path: str) -> Iterator[Item]:
    """The last puzzle, or a puzzle or a text that was left unsaved."""
    record = _record(path)
    origin = records.to_origin(record["origin"])
    origin = origin._replace(is_text=(origin.path or "").lower().endswith(".txt"))
    if "text" in record:
        yield keeping.draft_item(Draft(record["text"], origin, record["words"]))
        return
    puzzle, picture = _puzzle(record["puzzle"]), record.get("picture")
    own = {"puzzle": puzzle, "doubts": record["doubts"], "close_call": None, "class_set": None}
    reading = records.to_reading(own | {"picture": None}, None)
    if saved := saved_format.from_text(record.get("class_set") or ""):
        reading = reading._replace(class_set=saved.class_set, sheet=record["sheet"])
    key = record.get("picture_key") or reading.puzzle.grid.key
    place = {name: record[name] for name in ("is_editing", "is_new", "cursor")}
    item = _document(reading, origin, place | {"typed": record["half_typed_word"]})
    as_read = _puzzle(record.get("first_read") or record["puzzle"])
    if picture:
        item.work["reading"]["picture"] = _picture(picture, key, as_read)
        item = item._replace(about="Picture", source=key, picture=b64decode(picture["jpeg"]))
    if record["is_unsaved"] or record["half_typed_word"] or as_read != puzzle or not origin.path:
        yield item
    hints = {word: count + 1 for word, count in record.get("hints", {}).items()}  # from the letter
    play = record.get("progress") or _PLAY | {"hints": hints}
    if "is_played" not in record and _was_always_played(os.path.dirname(path)):
        play["is_played"] = True
    yield _play(key, play | {"selected": record["selected"]})


def _was_always_played(folder: str) -> bool:
    """Whether the setting was on that hid the answers to every puzzle."""
    with suppress(*DAMAGE, OSError):
        return bool(_record(os.path.join(folder, "settings.json"))["hints_only"])
    return False


def _puzzle(record: Record) -> Record:
    notes = [[note, False] for note in record["notes"]]
    return record | {"notes": notes, "clues": record.get("clues", {})}


def _picture(record: Record, key: str, as_read: Record) -> Record:
    struck = (entry for entry in as_read["entries"] if letters(entry) in record.get("struck", ()))
    printed = {entry: list(one.values()) for entry, one in record.get("listings", {}).items()}
    grid_warning, list_warning = record.get("warnings", ("", ""))
    return {
        "image": None,
        "places": [[*row[:2], row[2:4], row[4:6], row[6:]] for row in record["places"]],
        **{name: record.get(name, []) for name in ("pen", "odds", "lit", "corrected")},
        "printed": {entry: [None, 1] for entry in struck} | printed,
        "grid_warning": grid_warning,
        "list_warning": list_warning,
        "has_list": record.get("has_list", bool(as_read["entries"])),
        "key": key,
        "read_within": None,
        "as_read": as_read,
    }


def _boggle_game(path: str) -> Iterator[Item]:
    game = _GAME | _BOARD | _record(path)
    players = game["players"] = [_PLAYER | player for player in game["players"]]
    has_begun = game["board"] or game["own_board"] or any(one["earlier"] for one in players)
    names = ", ".join(player["name"] for player in players)
    yield Item("game", "", "Boggle" if has_begun else "", f"Game: {names}", words=names, work=game)
