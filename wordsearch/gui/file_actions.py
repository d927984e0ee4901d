"""What the buttons of an open puzzle ask of its window."""

from collections.abc import Callable
from typing import NamedTuple

from wordsearch.common.widgets.inputs import Action


class FileActions(NamedTuple):
    open: Action
    print: Action
    save: Action
    add_bank: Action
    mend: Action
    save_picture: Action
    point_out_grid: Action
    turn_picture: Callable[[int], object]
    choose_puzzle: Callable[[int], object]
