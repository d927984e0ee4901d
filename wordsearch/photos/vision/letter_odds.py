"""From what the network says of each letter of one grid to the odds of its capitals."""

import unicodedata
from functools import cache
from typing import NamedTuple

import numpy as np

from wordsearch.common.spelling import letters as capitals
from wordsearch.photos.vision.alphabets import (
    ACCENTS,
    ALPHABETS,
    FOREIGN,
    HOW_OFTEN,
    KINDS,
    columns_of,
)
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.network import Said, log_odds

_SHOWN = np.log([*HOW_OFTEN.values()])
_ODD_ONE_OUT = 0.01  # the odds that a cell says nothing of the grid's alphabet
_EVERYDAY = "ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
_UNSEEN = 0.1  # how much of its odds any other letter keeps, in a grid that has none like it
_LIKENESS = 25  # a print that is 0.1 more alike, from 0 to 1, counts twelve times as much
_UNSHARED = 0.03  # the weight of a letter that no like print was read as
_BATCH = 400  # letters that are compared with the rest together, to save memory


class LetterOdds(NamedTuple):
    """How likely each pictured letter is to be each capital."""

    capitals: list[str]
    odds: Array
    """For each letter that was read, the odds of each capital."""


def alphabet_of(said: Said) -> str:
    """The alphabet that some letters are in, or FOREIGN."""
    return KINDS[int(alphabet_fits(said).argmax())]


def alphabet_fits(said: Said) -> Array:
    """For each alphabet and then FOREIGN: the log of the odds that a cell reads as one of it."""
    kinds = np.exp(log_odds(said.kind[:, : KINDS.index(FOREIGN) + 1] - _SHOWN))
    for at, alphabet in enumerate(ALPHABETS):
        kinds[:, at] *= legibility(said, alphabet)
    return np.asarray(np.log(kinds + _ODD_ONE_OUT).mean(axis=0))


def legibility(said: Said, alphabet: str) -> Array:
    """The odds of each letter's likeliest reading. Speckle reads as several."""
    if alphabet == FOREIGN:
        return np.ones(len(said.letter))
    return np.asarray(np.exp(log_odds(said.letter[:, columns_of(alphabet)]).max(axis=1)))


def each_alone(said: Said, alphabet: str) -> LetterOdds:
    """Each letter's odds, by its own print alone."""
    names, spelling = _spelling(alphabet)
    letter, accent = np.exp(log_odds(said.letter[:, columns_of(alphabet)])), np.exp(said.accent)
    pairs = (letter[:, :, None] * accent[:, None]).reshape(len(letter), -1)
    return LetterOdds(names, _normalised(pairs @ spelling))


def in_one_grid(alone: LetterOdds, features: Array) -> LetterOdds:
    """The odds, given that a grid has one language, and one font that prints a letter one way."""
    odds = alone.odds
    is_everyday = np.array([name in _EVERYDAY or name.isdigit() for name in alone.capitals])
    plain_to_see = odds**4
    elsewhere = plain_to_see.sum(axis=0) - plain_to_see
    odds = _normalised(odds * np.where(is_everyday, 1, np.minimum(1, _UNSEEN + elsewhere)))
    looks = features - features.mean(axis=0)
    looks /= np.maximum(np.linalg.norm(looks, axis=1, keepdims=True), 1e-6)
    of_like_prints = np.empty_like(odds)
    for start in range(0, len(looks), _BATCH):
        likeness = looks[start : start + _BATCH] @ looks.T
        np.fill_diagonal(likeness[:, start:], -1)
        of_like_prints[start : start + _BATCH] = np.exp(log_odds(_LIKENESS * likeness)) @ odds
    return alone._replace(odds=_normalised(odds * (of_like_prints + _UNSHARED)))


def _normalised(odds: Array) -> Array:
    return np.asarray(odds / np.maximum(odds.sum(axis=1, keepdims=True), 1e-30))


@cache
def _spelling(alphabet: str) -> tuple[list[str], Array]:
    """An alphabet's capitals, and which of them each pair of a letter and an accent makes."""
    made = [
        unicodedata.normalize("NFC", letter + accent)
        for letter in ALPHABETS[alphabet]
        for accent in ACCENTS
    ]
    spelt = [capitals(char) if len(char) == 1 else "" for char in made]
    names = sorted({name for name in spelt if len(name) == 1})
    return names, (np.array(spelt)[:, None] == names).astype(np.float32)
