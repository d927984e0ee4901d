"""A reading, a play and an origin as the JSON that the store holds, and back."""

from copy import copy
from typing import TYPE_CHECKING, Any

from wordsearch.grid import Grid
from wordsearch.point import Point
from wordsearch.puzzle import DoubtNote, Puzzle
from wordsearch.state.document import Origin, Play
from wordsearch.state.store import Record
from wordsearch.values.class_set import ClassSet, choices_before_version_5
from wordsearch.values.picture import Picture, Place, PrintedEntry
from wordsearch.values.reading import CloseCall, Reading
from wordsearch.values.source import Source, Span
from wordsearch.variant import Variant

if TYPE_CHECKING:
    from PIL.Image import Image


def of_reading(reading: Reading) -> Record:
    """All but the picture's pixels, the source, and which sheet is showing."""
    reading = reading.content
    call, made = reading.close_call, reading.class_set
    return {
        "puzzle": _of_puzzle(reading.puzzle),
        "doubts": [[*cell, others] for cell, others in reading.doubts.items()],
        "close_call": call and [call.question, call.is_yes, _of_puzzle(call.other)],
        "class_set": made and [[grid.rows for grid in made.grids], made.entries, made.choices],
        "picture": reading.picture and _of_picture(reading.picture),
    }


def to_reading(record: Record, image: "Image | None") -> Reading:
    """The reading in a record. Without an image it has no picture, but still its letters."""
    doubts = {Point(x, y): tuple(others) for x, y, others in record["doubts"]}
    reading = Reading(_to_puzzle(record["puzzle"]), doubts)
    if call := record["close_call"]:
        reading = reading._replace(close_call=CloseCall(call[0], call[1], _to_puzzle(call[2])))
    if made := record["class_set"]:
        grids = list(map(Grid.from_rows, made[0]))
        choices = choices_before_version_5(len(grids), bool(reading.puzzle.clues)) | made[2]
        reading = reading._replace(class_set=ClassSet.with_choices(grids, tuple(made[1]), choices))
    if record["picture"] and image:
        reading = reading._replace(picture=_to_picture(record["picture"], image))
    return reading


def to_source(record: list[Any]) -> Source:
    text, spans, said, notes = record
    return Source(text, tuple(map(Span._make, spans)), tuple(map(Span._make, said)), tuple(notes))


def of_play(play: Play) -> Record:
    return {name: copy(value) for name, value in vars(play).items()}


def to_play(record: Record) -> Play:
    play = Play(**record)
    play.found = {word: tuple(map(Point._make, at)) for word, at in play.found.items()}
    play.variant = Variant(*play.variant)
    return play


def to_origin(record: Record) -> Origin:
    origin = Origin(**record)
    return origin._replace(earlier_paths=tuple(origin.earlier_paths))


def _of_puzzle(puzzle: Puzzle) -> Record:
    return {
        "title": puzzle.title,
        "rows": puzzle.grid.rows,
        "entries": puzzle.entries,
        "notes": [[note, isinstance(note, DoubtNote)] for note in puzzle.notes],
        "clues": puzzle.clue_of,
    }


def _to_puzzle(record: Record) -> Puzzle:
    notes = tuple(DoubtNote(note) if is_doubt else note for note, is_doubt in record["notes"])
    grid, clues = Grid.from_rows(record["rows"]), tuple(record["clues"].items())
    return Puzzle(grid, tuple(record["entries"]), notes, record["title"], clues)


def _of_picture(picture: Picture) -> Record:
    return picture._asdict() | {
        "image": None,
        "places": [[*cell, *place] for cell, place in picture.places.items()],
        "pen": [[*cell, *odds] for cell, odds in picture.pen.items()],
        "odds": [[*cell, dict(likely)] for cell, likely in picture.odds.items()],
        "printed": dict(picture.printed),
        "lit": sorted(picture.lit),
        "corrected": sorted(picture.corrected),
        "as_read": picture.as_read and _of_puzzle(picture.as_read),
    }


def _to_picture(record: Record, image: "Image") -> Picture:
    printed = record["printed"].items()
    return Picture(**record)._replace(
        image=image,
        places={Point(x, y): Place._make(map(tuple, rest)) for x, y, *rest in record["places"]},
        pen={Point(x, y): tuple(odds) for x, y, *odds in record["pen"]},
        odds={Point(x, y): likely for x, y, likely in record["odds"]},
        printed={e: PrintedEntry(box and tuple(box), *rest) for e, (box, *rest) in printed},
        lit=frozenset(map(Point._make, record["lit"])),
        corrected=frozenset(map(Point._make, record["corrected"])),
        lines=tuple((text, tuple(box)) for text, box in record.get("lines", ())),
        read_within=record["read_within"] and tuple(record["read_within"]),
        as_read=record["as_read"] and _to_puzzle(record["as_read"]),
    )
