"""How the networks are taught: their batches, their losses, and the loop that saves as it goes."""

import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, Dataset

from wordsearch.photos.training import architectures, examples
from wordsearch.photos.training.canvas import Dice
from wordsearch.photos.training.examples import NO_ANSWER, Examples
from wordsearch.photos.training.model_files import load_model, save_model
from wordsearch.photos.training.pages import Page, draw_page
from wordsearch.photos.vision.alphabets import ALPHABETS
from wordsearch.photos.vision.models import model_path

PROGRESS = Path(__file__).parents[3] / "build" / "training.pt"
_WARM_UP, _COOL_DOWN = 100, 0.6  # steps, and the last share of them, in which the rate changes
_MUON_RATE, _ADAM_RATE, _DECAY = 0.012, 0.002, 0.02
_GOING_ON = 0.2  # of those rates, for a network that has much to forget
_PAGES, _LIST_ODDS = 10, 0.45  # new in each step, for all three networks: drawing costs the most
_RECENT = 1000  # pages from which a step's examples are cut; fewer would be learnt by heart
_AVERAGING = 0.995  # so that a network that is still learning fast can be tried
_SAVED_EVERY = 100  # steps
_UNCOVERED = 0.2  # the most that is hidden of a letter on which a teacher is followed
_SOFTENING = 2  # of a teacher's odds, so that its second guesses are learnt too
_HAS_16_BITS = bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # which halve the time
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


def _reader_losses(
    said: tuple[Tensor, ...], classes: Tensor, places: Tensor, hidden: Tensor
) -> dict[str, Tensor]:
    """A letter is told only from the others of its alphabet, since many alphabets have an A."""
    letter, accent, kind, turn, place, covered, _ = said
    return {
        "letter": functional.cross_entropy(_in_own_alphabet(letter, classes), classes[:, 0]),
        "accent": functional.cross_entropy(accent, classes[:, 1]),
        "kind": 0.3 * functional.cross_entropy(kind, classes[:, 2]),
        "turn": 0.15 * functional.cross_entropy(turn, classes[:, 3]),
        "place": 1.5 * (place - places)[places != NO_ANSWER].abs().mean(),
        "covered": _yes_or_no_loss(covered[:, 0], hidden),
    }


def _teacher_loss(
    said: tuple[Tensor, ...], taught: tuple[Tensor, ...], classes: Tensor, hidden: Tensor
) -> Tensor:
    """How far a reader is from its teacher, on the letters and accents that are uncovered."""
    is_taught = (hidden < _UNCOVERED) & (classes[:, 0] != NO_ANSWER)

    def apart(*answers: Tensor) -> Tensor:
        own, wanted = (answer[is_taught] / _SOFTENING for answer in answers)
        loss = functional.kl_div(own.log_softmax(1), wanted.softmax(1), reduction="batchmean")
        return _SOFTENING**2 * loss

    letters = (_in_own_alphabet(answers[0], classes) for answers in (said, taught))
    return 4 * apart(*letters) + apart(said[1], taught[1])


def _in_own_alphabet(letter: Tensor, classes: Tensor) -> Tensor:
    return letter.masked_fill(classes[:, 2, None] != _ALPHABET_OF, -1e4)


def _yes_or_no_loss(said: Tensor, answers: Tensor) -> Tensor:
    is_taught = answers != NO_ANSWER
    losses = functional.binary_cross_entropy_with_logits(
        said[is_taught], answers[is_taught], reduction="sum"
    )
    return losses / is_taught.sum().clamp(min=1)


class Lesson(NamedTuple):
    """A network, with the examples and the losses that train it."""

    network: Callable[[], nn.Module]
    examples: Callable[[Dice, Page], Examples]
    losses: Callable[..., dict[str, Tensor]]
    pages: int
    """From how many a step's examples are cut."""


LESSONS = {
    "finder": Lesson(architectures.Finder, examples.for_finder, _finder_losses, 20),
    "reader": Lesson(architectures.Reader, examples.for_reader, _reader_losses, 20),
    "tracer": Lesson(architectures.Tracer, examples.for_tracer, _tracer_losses, 56),
}


class _Batches(Dataset[dict[str, Examples]]):
    """The examples for each step. They depend on seed and step alone, so training can resume."""

    def __init__(self, names: list[str], seed: int) -> None:
        self._names, self._seed = names, seed
        self._page = lru_cache(2 * _RECENT)(lambda at: draw_page(Dice(f"{seed}/{at}"), _LIST_ODDS))

    def __getitem__(self, step: int) -> dict[str, Examples]:
        dice, batches = Dice(f"{self._seed} {step}"), {}
        recent = range(step * _PAGES, step * _PAGES + _RECENT)
        for name in self._names:
            lesson = LESSONS[name]
            cut = [lesson.examples(dice, self._page(n)) for n in dice.sample(recent, lesson.pages)]
            batches[name] = tuple(np.concatenate(rows) for rows in zip(*cut, strict=True))
        return batches


class _Pupil:
    """One network, with all that its training keeps."""

    def __init__(self, name: str, views: Tensor, is_afresh: bool, teacher: Path | None) -> None:
        """`views` are some that it is shown. Only the reader follows a `teacher`."""
        self._name, self._lesson = name, LESSONS[name]
        self._network = self._lesson.network()
        if not is_afresh:
            load_model(model_path(name), self._network, views)
        self._teacher: nn.Module | None = None
        if teacher and name == "reader":
            self._teacher = architectures.Reader()
            load_model(teacher, self._teacher, views)
            self._teacher.eval().requires_grad_(False)
        self._network.to(memory_format=torch.channels_last)
        averaging = get_ema_multi_avg_fn(_AVERAGING)
        self._average = AveragedModel(self._network, None, None, averaging, True)
        self._optimisers = _optimisers(self._network)
        self.parts = [self._network, self._average, *self._optimisers]

    def learn(self, batch: list[Tensor], pace: float) -> dict[str, float]:
        views, *answers = batch
        with torch.autocast("cpu", enabled=_HAS_16_BITS):
            said = self._network(views.contiguous(memory_format=torch.channels_last))
            losses = self._lesson.losses(said, *answers)
            if self._teacher:
                classes, _, hidden = answers
                losses["teacher"] = _teacher_loss(said, self._teacher(views), classes, hidden)
        self._network.zero_grad()
        torch.stack([*losses.values()]).sum().backward()
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * pace
            optimiser.step()
        self._average.update_parameters(self._network)
        return {f"{self._name} {name}": loss.item() for name, loss in losses.items()}

    def write_model(self, old_share: float) -> None:
        save_model(self._name, self._average.module, old_share)


def train(
    names: list[str], seed: int, steps: int, is_afresh: bool, teacher: Path | None, old_share: float
) -> None:
    """Train some networks from the last saved step up to so many, and write their models."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # a well-trained network's gradients are full of them, and slow
    cv2.setNumThreads(0)
    source = _Batches(names, seed)
    pupils = {
        name: _Pupil(name, torch.tensor(views), is_afresh, teacher)
        for name, (views, *_) in source[-1].items()
    }
    parts = [part for pupil in pupils.values() for part in pupil.parts]
    done = _restore(parts)
    batches = DataLoader(source, None, sampler=range(done, steps), num_workers=1, prefetch_factor=8)
    history, start = [], time.monotonic()
    for step, batch in enumerate(batches, done + 1):
        pace = min(1, step / _WARM_UP, (steps + 1 - step) / (steps * _COOL_DOWN))
        losses: dict[str, float] = {}
        for name, pupil in pupils.items():
            losses |= pupil.learn(batch[name], pace * (1 if is_afresh else _GOING_ON))
        history.append([*losses.values()])
        if step % _SAVED_EVERY == 0 or step == steps:
            _save(step, parts)
            means = zip(losses, np.mean(history[-_SAVED_EVERY:], axis=0), strict=True)
            figures = ", ".join(f"{loss} {mean:.4f}" for loss, mean in means)
            print(f"{step}/{steps}, {time.monotonic() - start:.0f} s: {figures}", flush=True)
    for pupil in pupils.values():
        pupil.write_model(old_share)


def _save(step: int, parts: list[nn.Module]) -> None:
    PROGRESS.parent.mkdir(parents=True, exist_ok=True)
    torch.save([step, *(part.state_dict() for part in parts)], PROGRESS.with_suffix(".new"))
    PROGRESS.with_suffix(".new").replace(PROGRESS)


def _restore(parts: list[nn.Module]) -> int:
    """Put the parts as they were last saved, and say after how many steps that was."""
    if not PROGRESS.exists():
        return 0
    step, *states = torch.load(PROGRESS)
    for part, state in zip(parts, states, strict=True):
        part.load_state_dict(state)
    return int(step)


def _optimisers(network: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers, and Adam for the answers and the scales."""
    hidden: list[Tensor] = []
    rest: list[Tensor] = []
    for name, weight in network.named_parameters():
        (hidden if weight.ndim > 1 and not name.startswith("answer") else rest).append(weight)
    return [
        architectures.Muon(hidden, _MUON_RATE, _DECAY),
        torch.optim.AdamW(rest, _ADAM_RATE, weight_decay=_DECAY),
    ]
