"""What the user has changed in a picture's puzzle, as a record that can be applied to it again.

It holds only the changes, since the next photo of the same page may show more words as done.
"""

from wordsearch.common.spelling import letters, written
from wordsearch.grid import GAP, Grid
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.state import edits
from wordsearch.state.edits import Content
from wordsearch.state.user_folder import Record, require_str


def changes_in(content: Content, first: Puzzle) -> Record:
    """How it differs from the puzzle as that was first read. It is empty if it does not."""
    puzzle, picture = content.puzzle, content.picture
    printed = picture.printed.items() if picture else ()
    respelt = {as_printed.read_as: entry for entry, as_printed in printed if as_printed.read_as}
    added = [e for e in puzzle.entries if e not in first.entries and e not in respelt.values()]
    changes = {
        "rows": puzzle.grid.rows if content.is_rearranged else None,
        "letters": {f"{x},{y}": written(puzzle.grid.at(Point(x, y))) for x, y in content.corrected},
        "respelt": respelt,
        "removed": [e for e in first.entries if e not in puzzle.entries and e not in respelt],
        "added": added,
        "clues": {entry: clue for entry, clue in puzzle.clue_of.items() if entry in added},
        "title": [puzzle.title] if puzzle.title != first.title else None,
        "has_whole_list": bool(added and picture and picture.has_list and not picture.list_warning),
    }
    return {name: change for name, change in changes.items() if change}


def with_changes(content: Content, changes: Record) -> Content:
    """The content with the changes made. Those that it has already do no harm."""
    if "rows" in changes:
        content = edits.set_grid(content, Grid.from_rows(changes["rows"]))
    typed = {
        Point(*map(int, at.split(","))): letters(text)[:1] or GAP
        for at, text in changes.get("letters", {}).items()
    }
    content = edits.retype(content, {at: typed[at] for at in typed if content.puzzle.grid.has(at)})
    for entry, spelling in changes.get("respelt", {}).items():
        content = edits.respell_entry(content, entry, require_str(spelling))
    for entry in changes.get("removed", ()):
        content = edits.remove_entry(content, entry)
    content = edits.add_entries(content, map(require_str, changes.get("added", ())))
    clues = {entry: require_str(clue) for entry, clue in changes.get("clues", {}).items()}
    (title,) = changes.get("title", [content.puzzle.title])
    puzzle = content.puzzle._replace(
        title=require_str(title), clues=tuple((content.puzzle.clue_of | clues).items())
    )
    if (picture := content.picture) and changes.get("has_whole_list"):
        picture = picture._replace(has_list=True, list_warning="")
    return content._replace(puzzle=puzzle, picture=picture)
