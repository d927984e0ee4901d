"""The one score by which a page is accounted for, in bits.

Each cell is in the grid or not, and each line is in the list or not. What was seen of it saves or
costs bits, and parting two neighbours costs more the more alike they are. The cheapest account
wins. `python -m tests.fit_weights` fits the bits of each fact, in `weights.json`.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordsearch.photos.vision.arrays import Array

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_bytes())
_ROUNDS = 40  # of passing evidence on; by then the margins have settled

Facts = Mapping[str, Array]


class Evidence(NamedTuple):
    """What was seen of some cells or lines, and of each pair of neighbours among them."""

    kind: str
    centres: Array
    """Where each is in the picture."""
    facts: Facts
    pairs: Array
    likeness: Facts


def own_bits(evidence: Evidence) -> Array:
    """For each, the bits saved by taking it in, whatever is made of its neighbours."""
    return _bits(evidence.facts, WEIGHTS[evidence.kind])


def margins(evidence: Evidence) -> Array:
    """For each, by how many bits the best account that takes it in beats the best that does not.

    This is min-sum belief propagation: each tells its neighbours its margin, up to their tie.
    """
    own, (first, second) = own_bits(evidence), evidence.pairs.T
    ties = np.tile(np.maximum(0, _bits(evidence.likeness, WEIGHTS[evidence.kind])), 2)
    tellers, hearers = np.concatenate([first, second]), np.concatenate([second, first])
    margin, told = own, np.zeros(len(ties))
    for _ in range(_ROUNDS):
        news = np.clip(margin[tellers] - np.roll(told, len(first)), -ties, ties)
        told = (told + news) / 2  # or neighbours in a ring may swap sides for ever
        margin = own + np.bincount(hearers, told, len(own))
    return margin


def _bits(facts: Facts, weights: Mapping[str, float]) -> Array:
    return np.asarray(sum(weights[name] * values for name, values in facts.items()))
