"""How each network is taught: its batches, its losses, and the loop that saves as it goes."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, Dataset

from wordsearch.photos.training import examples, networks
from wordsearch.photos.training.canvas import Dice
from wordsearch.photos.training.examples import NO_ANSWER, Examples
from wordsearch.photos.training.pages import Page, draw_page
from wordsearch.photos.vision.alphabets import ALPHABETS

FOLDER = Path(__file__).parents[3] / "build" / "training"
_WARM_UP, _COOL_DOWN = 100, 0.6  # steps, and the last share of them, in which the rate changes
_MUON_RATE, _ADAM_RATE, _DECAY = 0.012, 0.002, 0.02
_AVERAGING = 0.995  # so that a network that is still learning fast can be tried
_SAVED_EVERY = 250  # steps
# For each letter, which alphabet it is in.
_ALPHABET_OF = torch.tensor([at for at, letters in enumerate(ALPHABETS.values()) for _ in letters])


def _finder_losses(said: Tensor, answers: Tensor) -> dict[str, Tensor]:
    is_taught = answers[:, 1:4] != NO_ANSWER
    return {
        "centre": 10 * functional.binary_cross_entropy_with_logits(said[:, 0], answers[:, 0]),
        "place": (said[:, 1:4] - answers[:, 1:4])[is_taught].abs().mean(),
        "struck": 0.5 * _yes_or_no_loss(said[:, 4], answers[:, 4]),
    }


def _tracer_losses(said: Tensor, links: Tensor) -> dict[str, Tensor]:
    return {"links": _yes_or_no_loss(said, links)}


def _reader_losses(said: tuple[Tensor, ...], classes: Tensor, places: Tensor) -> dict[str, Tensor]:
    """A letter is told only from the others of its alphabet, since many alphabets have an A."""
    letter, accent, kind, turn, place, _ = said
    letter = letter.masked_fill(classes[:, 2, None] != _ALPHABET_OF, -1e4)
    return {
        "letter": functional.cross_entropy(letter, classes[:, 0]),
        "accent": functional.cross_entropy(accent, classes[:, 1]),
        "kind": 0.3 * functional.cross_entropy(kind, classes[:, 2]),
        "turn": 0.15 * functional.cross_entropy(turn, classes[:, 3]),
        "place": 1.5 * (place - places)[places != NO_ANSWER].abs().mean(),
    }


def _yes_or_no_loss(said: Tensor, answers: Tensor) -> Tensor:
    is_taught = answers != NO_ANSWER
    losses = functional.binary_cross_entropy_with_logits(
        said[is_taught], answers[is_taught], reduction="sum"
    )
    return losses / is_taught.sum().clamp(min=1)


class Lesson(NamedTuple):
    network: Callable[[], nn.Module]
    examples: Callable[[Dice, Page], Examples]
    losses: Callable[..., dict[str, Tensor]]
    list_odds: float
    pages: int
    """In one step."""
    repeats: int
    """How many sets of examples are cut from each page, since drawing it costs more."""
    steps: int


LESSONS = {
    "finder": Lesson(networks.Finder, examples.for_finder, _finder_losses, 0.5, 8, 2, 9_000),
    "reader": Lesson(networks.Reader, examples.for_reader, _reader_losses, 0.12, 8, 1, 22_000),
    "tracer": Lesson(networks.Tracer, examples.for_tracer, _tracer_losses, 0, 12, 1, 5_000),
}


class _Batches(Dataset[Examples]):
    """Each step's pages come from the seed and the step alone, so training can be resumed."""

    def __init__(self, name: str, seed: int) -> None:
        self._name, self._seed = name, seed

    def __getitem__(self, step: int) -> Examples:
        lesson, dice = LESSONS[self._name], Dice(f"{self._name} {self._seed} {step}")
        pages = [draw_page(dice, lesson.list_odds) for _ in range(lesson.pages)]
        cut = [lesson.examples(dice, page) for page in pages * lesson.repeats]
        return tuple(np.concatenate(rows) for rows in zip(*cut, strict=True))


def train(name: str, seed: int, steps: int) -> None:
    """Train one network until it has had so many steps, going on from its last saved one."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    lesson = LESSONS[name]
    network = lesson.network().to(memory_format=torch.channels_last)
    average = AveragedModel(network, None, None, get_ema_multi_avg_fn(_AVERAGING), True)
    optimisers = _optimisers(network)
    parts = [network, average, *optimisers]
    done, file = 0, FOLDER / f"{name}.pt"
    if file.exists():
        done, *states = torch.load(file)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    batches = DataLoader(
        _Batches(name, seed), None, sampler=range(done, steps), num_workers=1, prefetch_factor=16
    )
    history, start = [], time.monotonic()
    for step, (views, *answers) in enumerate(batches, done + 1):
        pace = min(1, step / _WARM_UP, (steps + 1 - step) / (steps * _COOL_DOWN))
        losses = lesson.losses(
            network(views.contiguous(memory_format=torch.channels_last)), *answers
        )
        network.zero_grad()
        torch.stack([*losses.values()]).sum().backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * pace
            optimiser.step()
        average.update_parameters(network)
        history.append([loss.item() for loss in losses.values()])
        if step % _SAVED_EVERY == 0 or step == steps:
            FOLDER.mkdir(parents=True, exist_ok=True)
            torch.save([step, *(part.state_dict() for part in parts)], file.with_suffix(".new"))
            file.with_suffix(".new").replace(file)
            means = zip(losses, np.mean(history[-_SAVED_EVERY:], axis=0), strict=True)
            figures = ", ".join(f"{loss} {mean:.4f}" for loss, mean in means)
            print(f"{name} {step}/{steps}, {time.monotonic() - start:.0f} s: {figures}", flush=True)


def trained(name: str) -> nn.Module:
    """A network as it was last saved, with its weights averaged over its latest steps."""
    average = AveragedModel(LESSONS[name].network())
    average.load_state_dict(torch.load(FOLDER / f"{name}.pt")[2])
    return average.module.eval()


def _optimisers(network: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers, and Adam for the answers and the scales."""
    hidden: list[Tensor] = []
    rest: list[Tensor] = []
    for name, weight in network.named_parameters():
        (hidden if weight.ndim > 1 and not name.startswith("answer") else rest).append(weight)
    return [
        networks.Muon(hidden, _MUON_RATE, _DECAY),
        torch.optim.AdamW(rest, _ADAM_RATE, weight_decay=_DECAY),
    ]
