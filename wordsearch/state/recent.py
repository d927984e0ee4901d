"""The puzzles opened lately: each a file, and perhaps its bank's."""

import os

from wordsearch.common.state.preferences import Preferences, Setting
from wordsearch.common.text_files import file_name

_MAX_RECENT = 8


def _is_paths(paths: object) -> bool:
    return isinstance(paths, list) and bool(paths) and all(isinstance(p, str) for p in paths)


_RECENT: Setting[list[list[str]]] = Setting("recent", [], lambda all_: all(map(_is_paths, all_)))


def note_recent(preferences: Preferences, latest: list[str]) -> None:
    def with_latest(old: list[list[str]]) -> list[list[str]]:
        return [latest, *(paths for paths in old if paths[0] != latest[0])][:_MAX_RECENT]

    preferences.update(_RECENT, with_latest)


def recent_files(preferences: Preferences) -> list[tuple[str, list[str]]]:
    """Those that are still there, by name, with the folder's too where two have the same."""
    recent = [paths for paths in preferences.get(_RECENT) if all(map(os.path.isfile, paths))]
    names = [file_name(paths[0]) for paths in recent]
    folders = [file_name(os.path.dirname(paths[0])) for paths in recent]
    return [
        (f"{name} ({folder})" if names.count(name) > 1 else name, paths)
        for name, folder, paths in zip(names, folders, recent, strict=True)
    ]
