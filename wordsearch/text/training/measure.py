"""How many lists are read right: `python -m wordsearch.text.training.measure [-v] FILE|SEED...`.

A FILE is one in `lists/` or `../held-out.txt`, and a SEED is the first of 2,000 invented handouts.
"""

import sys
from collections import Counter
from collections.abc import Iterable

from wordsearch.common.spelling import letters
from wordsearch.puzzle import doubts_among
from wordsearch.text.training.examples import (
    Example,
    invented,
    with_any_grid,
    with_place_for_grid,
    written_lists,
)
from wordsearch.text.training.marking import GRID
from wordsearch.text.training.writer import Writer
from wordsearch.text.word_list import read_list

_INVENTED = 2000


def score(example: Example, is_verbose: bool = False) -> Counter[str]:
    """Whether its entries are right, and called sure, and whether its clues and title are right."""
    listed = read_list(*example.sides(), example.grid)
    got, wanted = (set(map(letters, own)) for own in (listed.entries, example.answers("{}")))
    is_right, is_sure = got == wanted, not doubts_among(listed.notes)
    clues = {letters(clue) for _, clue in listed.clues}
    has_clues = clues == set(map(letters, example.answers("«»")))
    has_title = letters(listed.title) == letters("".join(example.answers("‹›")[:1]))
    if is_verbose and not is_right:
        print(f"--- {'sure' if is_sure else 'in doubt'}: {got - wanted} for {wanted - got}")
        print(example.marked[:700])
    return Counter(
        {
            "lists": 1,
            "right": is_right,
            "right and sure": is_right and is_sure,
            "wrong and sure": is_sure and not is_right,
            "with right clues": is_right and has_clues,
            "with the right title": is_right and has_title,
        }
    )


def written_examples(*names: str) -> Iterable[Example]:
    """Each written list as it is and, if it has no grid, also with one."""
    for number, marked in enumerate(written_lists(*names)):
        yield with_any_grid(marked, writer := Writer(number))
        if GRID not in marked:
            yield with_any_grid(with_place_for_grid(marked, writer), writer)


def main() -> None:
    for name in (word for word in sys.argv[1:] if word != "-v"):
        seeds = range(int(name), int(name) + _INVENTED) if name.isdigit() else ()
        totals = {"without a grid": Counter[str](), "with a grid": Counter[str]()}
        for example in map(invented, seeds) if seeds else written_examples(name):
            kind = "with a grid" if example.grid else "without a grid"
            totals[kind].update(score(example, "-v" in sys.argv))
        for kind, total in totals.items():
            print(f"{name}, {kind}: {', '.join(f'{n:,} {what}' for what, n in total.items())}")


if __name__ == "__main__":
    main()
