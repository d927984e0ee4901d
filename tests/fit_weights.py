"""Fits the picture reader's weights to drawn pages.

`python -m tests.fit_weights 0 900` reads 900 pages from the seed 0 with the weights as they are,
and writes those that account best for what was drawn. More pairs of numbers add more pages.
"""

import json
import sys
from contextlib import suppress
from multiprocessing import Pool
from unittest.mock import patch

import numpy as np

from tests.whole_pages import answer_to, draw_page
from wordsearch import InputError
from wordsearch.photos import scoring
from wordsearch.photos.reader import WORKING_SIDE
from wordsearch.photos.vision.images import LONG_SIDE

CHANNELS = {"line": 0, "cell": 1}  # of `Page.regions`
STEPS = 20
SHRINKING = 0.7  # holds back a weight that few pages speak for, since real pages differ from ours


def examples_in(regions, read):
    """For each kind: the last evidence that reading a page weighs, and the truth about it."""
    with patch.object(scoring, "margins", wraps=scoring.margins) as spy, suppress(InputError):
        read()
    examples, long_side = {}, max(regions.size)
    for evidence in (call.args[0] for call in spy.call_args_list):
        spots = evidence.centres * long_side / np.clip(long_side, WORKING_SIDE, LONG_SIDE)
        x, y = np.clip(spots, 0, np.subtract(regions.size, 1)).astype(int).T
        truth = np.asarray(regions)[y, x, CHANNELS[evidence.kind]] > 60
        truth &= ((spots >= 0) & (spots < regions.size)).all(axis=1) | (evidence.kind == "line")
        # A page that was read upside down, or a lattice that is not its grid, has no truth here.
        is_grid = truth.any() and ((scoring.margins(evidence) > 0) == truth).mean() > 0.9
        if evidence.kind == "line" or is_grid:
            examples[evidence.kind] = evidence, truth
    return examples


def examples_on_page(seed):
    page = draw_page(seed)
    return examples_in(page.regions(), lambda: answer_to(page))


def as_one(examples):
    """The examples of many pages as if they were of one."""
    pages, truths = zip(*examples, strict=True)
    starts = np.cumsum([0, *map(len, truths)])
    pairs = np.vstack([page.pairs + start for page, start in zip(pages, starts, strict=False)])
    facts, likeness = (
        {name: np.concatenate([one[name] for one in part]) for name in part[0]}
        for part in ([page.facts for page in pages], [page.likeness for page in pages])
    )
    return pages[0]._replace(facts=facts, pairs=pairs, likeness=likeness), np.concatenate(truths)


def fitted(evidence, truth):
    """The weights at which margins are the best odds of the truth, by damped Gauss-Newton steps."""
    names = [*evidence.facts, *evidence.likeness]

    def margins(weights):
        with patch.dict(scoring.WEIGHTS, {evidence.kind: dict(zip(names, weights, strict=True))}):
            return scoring.margins(evidence) * np.log(2)

    def loss(weights):
        misfit = np.logaddexp(0, np.where(truth, -1, 1) * margins(weights)).sum()
        return misfit + held @ weights**2 / 2

    weights = np.array([0.0] * len(evidence.facts) + [0.2] * len(evidence.likeness))
    every = (*evidence.facts.values(), *evidence.likeness.values())
    seen = (values[values != 0] if values.any() else [1] for values in every)  # a fact may be rare
    held = SHRINKING * np.array([np.mean(np.square(values, dtype=float)) for values in seen]) / 4
    for _ in range(STEPS):
        now = margins(weights)
        slopes = np.array([margins(weights + nudge) - now for nudge in np.eye(len(names)) / 100])
        slopes, odds = slopes * 100, 0.5 + np.tanh(now / 2) / 2
        curve = (slopes * odds * (1 - odds)) @ slopes.T + np.diag(held)
        step = np.linalg.solve(curve, slopes @ (truth - odds) - held * weights)
        weights = min((weights + step / 3**damping for damping in range(4)), key=loss)
    print(f"{evidence.kind}s: {((margins(weights) > 0) != truth).sum()} of {len(truth)} wrong")
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def write_weights(pages, kinds=tuple(CHANNELS)):
    weights = {kind: fitted(*as_one(p[kind] for p in pages if kind in p)) for kind in kinds}
    scoring.WEIGHTS_FILE.write_text(json.dumps(scoring.WEIGHTS | weights, indent=2) + "\n")


if __name__ == "__main__":
    numbers = list(map(int, sys.argv[1:]))
    ranges = zip(numbers[::2], numbers[1::2], strict=True)
    seeds = [first + at for first, count in ranges for at in range(count)]
    with Pool() as pool:
        write_weights(pool.map(examples_on_page, seeds))
