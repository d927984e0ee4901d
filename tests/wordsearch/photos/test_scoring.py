"""The score by which a page is accounted for, a grid's outline, and the fitting of the weights."""

from itertools import product

import numpy as np
import pytest

from tests import fit_weights
from wordsearch.photos import scoring
from wordsearch.photos.vision.grid_shape import cheapest_outline


def chain(own, ties):
    pairs = np.column_stack([np.arange(len(ties)), np.arange(len(ties)) + 1])
    return scoring.Evidence("test", None, {"own": np.array(own)}, pairs, {"tie": np.array(ties)})


@pytest.mark.parametrize("seed", range(5))
def test_a_margin_is_the_lead_of_the_best_account_with_over_the_best_without(monkeypatch, seed):
    monkeypatch.setitem(scoring.WEIGHTS, "test", {"own": 1, "tie": 1})
    dice = np.random.default_rng(seed)
    own, ties = dice.normal(0, 3, 7), dice.normal(2, 2, 6)
    accounts = np.array(list(product((0, 1), repeat=7)))
    saved = accounts @ own - np.abs(np.diff(accounts)) @ ties.clip(0)
    leads = [saved[is_in == 1].max() - saved[is_in == 0].max() for is_in in accounts.T]
    assert scoring.margins(chain(own, ties)) == pytest.approx(leads, abs=0.01)


def test_fitting_finds_the_sign_of_a_fact_and_that_neighbours_agree():
    dice = np.random.default_rng(1)
    truth = np.repeat(dice.random(40) < 0.5, 10)
    evidence = chain(dice.normal(np.where(truth, -1, 1)), np.ones(len(truth) - 1))
    weights = fit_weights.fitted(evidence, truth)
    assert weights["own"] < -1 < 1 < weights["tie"]


def test_a_drawn_page_gives_the_truth_about_every_weighed_fact():
    page, examples = fit_weights.draw_page(0), fit_weights.examples_on_page(0)
    for kind, (evidence, _) in examples.items():
        assert {*evidence.facts, *evidence.likeness} == set(scoring.WEIGHTS[kind])
    assert (examples["cell"][1].sum(), len(examples)) == (len("".join(page.rows)), 2)


@pytest.mark.parametrize(
    ("drawing", "kept"),
    [
        ("...... .xxxx. .xxxxx .xxxx. .xxxx. ..x...", 16),
        ("xxxxx xx.xx xxxxx xxxxx", 20),
        ("..x.. .xxx. xxxxx .xxx. ..x..", 13),
        ("x...... xx..... xxx.... xxxx... xxxxx.. xxxxxx. xxxxxxx", 28),
    ],
    ids=["strays", "hole", "diamond", "triangle"],
)
def test_a_rectangle_loses_its_strays_and_a_shape_keeps_its_own_cells(drawing, kept):
    seen = np.array([[mark == "x" for mark in row] for row in drawing.split()])
    assert cheapest_outline(np.where(seen, 5.0, -5.0), seen)[0].sum() == kept


def test_an_outline_is_only_as_sure_as_its_weakest_edge():
    saved = np.full((5, 5), 5.0)
    saved[-1] = 0.1
    assert cheapest_outline(saved, saved > 0)[1] == pytest.approx(0.5)


def test_neighbours_in_rings_settle_on_one_account(monkeypatch):
    monkeypatch.setitem(scoring.WEIGHTS, "test", {"own": 1, "tie": 1})
    ladder = np.arange(12).reshape(6, 2)
    pairs = np.vstack([ladder, np.stack([ladder[:-1], ladder[1:]], -1).reshape(-1, 2)])
    own = np.where((ladder // 2 + ladder % 2) % 2, -2.0, 3.0).ravel()
    evidence = scoring.Evidence("test", None, {"own": own}, pairs, {"tie": np.full(len(pairs), 6)})
    assert (scoring.margins(evidence) > 0).all()
