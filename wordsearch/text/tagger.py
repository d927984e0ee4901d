"""The tagger, which says of each word whether it is an entry, a clue, the title or other text.

`training/` teaches it from examples, so a layout that it misreads needs an example and no rule.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from enum import IntEnum
from functools import cache
from statistics import fmean, mode
from typing import NamedTuple

from wordsearch.common.network import Network
from wordsearch.common.work import Progress, stage
from wordsearch.grid import Grid
from wordsearch.text.facts import Facts, groupings
from wordsearch.text.tokens import Token, TokenLine

WEIGHTS = os.path.join(os.path.dirname(__file__), "weights")
SURE = 0.9
"""The chance below which a word is in doubt."""
_WORTH_LISTING = 0.4  # under a half, since a word too many is seen and a dropped one is not
_WORTH_A_TITLE = 0.4  # times as likely as other text, for the same reason
_LONG = 800  # words, which take a fifth of a second
_SAMPLED = 6  # lines of each look, in a long list
_LOOK = ("marker", "sign", "case", "first field", "after the first field", "break above")


class Tag(IntEnum):
    """What a word is."""

    ENTRY = 0
    """The first word of an entry."""
    MORE = 1
    """A later word of an entry."""
    CLUE = 2
    TITLE = 3
    OTHER = 4


class Guess(NamedTuple):
    """A word's tag, and how sure that is."""

    tag: Tag
    sureness: float
    """The chance that the entries come out right by it. A clue taken for a title is no harm."""
    runner_up: Tag = Tag.OTHER
    """The likeliest tag by which the entries would differ."""

    @property
    def is_listed(self) -> bool:
        return self.tag <= Tag.MORE

    @property
    def is_close_call(self) -> bool:
        """Whether the doubt is if it is listed at all, and not where its entry starts."""
        return self.sureness < SURE and self.is_listed != (self.runner_up <= Tag.MORE)


Guesses = dict[Token, Guess]


def tag(lines: list[TokenLine], grid: Grid | None, progress: Progress) -> Guesses:
    """The guess on every word.

    A long list repeats itself. There a few lines of each look are tagged, and the others follow
    them wherever they agree and are sure.
    """
    facts, everything = Facts(lines, grid), range(len(lines))
    if sum(len(line.tokens) for line in lines) <= _LONG:
        return _tagged(lines, everything, facts, progress)
    looks = [tuple(traits[name] for name in _LOOK) for traits in facts.traits]
    places = {
        word: (look, min(word.column, 9), min(word.field, 2), word is field[0], word.joined > 0)
        for line, look in zip(lines, looks, strict=True)
        for field in line.fields
        for word in field
    }
    sample = _sample(looks)
    guesses = _tagged(lines, sorted(sample), facts, stage(progress, 0, 0.5))
    said: dict[Hashable, list[Guess]] = defaultdict(list)
    for token, guess in guesses.items():
        said[places[token]].append(guess)
    agreed = {
        place: Guess(mode(one.tag for one in own), 1)
        for place, own in said.items()
        if len({min(one.tag, Tag.CLUE) for one in own}) == 1
        and fmean(one.sureness for one in own) >= SURE
    }
    guesses = {t: agreed[place] for t, place in places.items() if place in agreed} | guesses
    if left := {at for at in everything if not all(t in guesses for t in lines[at].tokens)}:
        shown = sorted({*left, *(max(0, at - 1) for at in left), *sample})
        guesses = _tagged(lines, shown, facts, stage(progress, 0.5, 1)) | guesses
    return guesses


def _tagged(
    lines: list[TokenLine], chosen: Sequence[int], facts: Facts, progress: Progress
) -> Guesses:
    """The guesses of the networks together, when they are shown the chosen lines."""
    told = [(list(facts.of_line(at)), list(facts.of_words(at))) for at in chosen]
    groups = groupings([lines[at] for at in chosen], [facts.traits[at] for at in chosen])
    networks = _networks()
    opinions = [
        network.chances(told, groups, stage(progress, at / len(networks), (at + 1) / len(networks)))
        for at, network in enumerate(networks)
    ]
    means = ([*map(fmean, zip(*own, strict=True))] for own in zip(*opinions, strict=True))
    guesses: Guesses = {}
    for field in (field for at in chosen for field in lines[at].fields):
        chances = _kept_whole([next(means) for _ in field])
        guesses.update(zip(field, map(_guess, chances), strict=True))
    return guesses


def _kept_whole(field: list[list[float]]) -> list[list[float]]:
    """A field's chances. A title takes it all, and so does a clue unless its end is plain."""
    if fmean(word[Tag.TITLE] for word in field) > 0.5:
        return [[*map(fmean, zip(*field, strict=True))]] * len(field)
    unlisted = [word for word in field if word[Tag.CLUE] + word[Tag.OTHER] > 0.5]
    shares = [word[Tag.CLUE] / (word[Tag.CLUE] + word[Tag.OTHER]) for word in unlisted]
    if any(1 - SURE < share < SURE for share in shares):
        for word in unlisted:
            word[Tag.OTHER if fmean(shares) > _WORTH_LISTING else Tag.CLUE] = 0
    return field


@cache
def _networks() -> list[Network]:
    """The trained networks. Each learnt from other examples, so they disagree on an odd text."""
    networks = []
    for name in sorted(name for name in os.listdir(WEIGHTS) if name.endswith(".bin")):
        with open(os.path.join(WEIGHTS, name), "rb") as file:
            networks.append(Network(file.read()))
    return networks


def _guess(chances: list[float]) -> Guess:
    listed = chances[Tag.ENTRY] + chances[Tag.MORE]
    best, second = sorted((Tag.ENTRY, Tag.MORE), key=chances.__getitem__, reverse=True)
    unlisted = max(Tag.CLUE, Tag.OTHER, key=chances.__getitem__)
    unlisted = Tag.TITLE if chances[Tag.TITLE] > _WORTH_A_TITLE * chances[unlisted] else unlisted
    if listed < _WORTH_LISTING:
        return Guess(unlisted, 1 - listed, best)
    return Guess(best, chances[best], second if chances[second] > 1 - listed else unlisted)


def _sample(looks: Sequence[Hashable]) -> set[int]:
    """The first lines of each look, each with the line over it, and the last lines of all."""
    times: Counter[Hashable] = Counter()
    chosen = set(range(len(looks))[-_SAMPLED:])
    for at, look in enumerate(looks):
        times[look] += 1
        if times[look] <= _SAMPLED:
            chosen |= {max(0, at - 1), at}
    return chosen
