"""The rows of Your puzzles, the one list of all that the store keeps."""

import time
from typing import NamedTuple

from wordsearch.state.store import Item, Store


class KeptRow(NamedTuple):
    """One line of Your puzzles."""

    item: Item
    others: list[Item]
    """What is removed with it: its printed versions, and the item that names its file."""
    is_version: bool = False
    """Whether it is a printed version that stands under its document."""

    @property
    def date(self) -> str:
        then = time.localtime(self.item.time)
        is_this_year = then.tm_year == time.localtime().tm_year
        return time.strftime("%d %b, %H:%M" if is_this_year else "%d %b %Y", then).lstrip("0")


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
