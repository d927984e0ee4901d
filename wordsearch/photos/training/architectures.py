"""The three parts of the model: one finds letters, one reads them, and one traces the pen."""

import torch
from torch import Tensor, nn

from wordsearch.photos.vision.alphabets import ACCENTS, KINDS, LETTER_COUNT
from wordsearch.photos.vision.views import AXES

READER_OUTPUTS = (LETTER_COUNT, len(ACCENTS), len(KINDS), 4, 3, 1)
"""How many numbers tell a patch's letter, accent, kind, turns, offset and size, and cover."""


def _layer(before: int, after: int, kernel: int = 3, stride: int = 1, pad: int = 1) -> nn.Module:
    convolution = nn.Conv2d(before, after, kernel, stride, pad, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """For every fourth pixel: is a letter's centre here, its offset and size, and is it struck."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(_layer(3, 16, 5, 2, 2), _layer(16, 32, 3, 2), _layer(32, 32))
        self.far = nn.Sequential(
            _layer(32, 48, 3, 2), _layer(48, 48), _layer(48, 32), nn.Upsample(scale_factor=2)
        )
        self.both = nn.Sequential(_layer(32, 32), _layer(32, 32))
        self.answer = nn.Conv2d(32, 5, 1)

    def forward(self, page: Tensor) -> Tensor:
        near = self.near(page)
        return self.answer(self.both(near + self.far(near)))


class Reader(nn.Module):
    """For each patch, the `READER_OUTPUTS`, and then the features that they were made from."""

    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(
            *(_layer(3, 32, 4, 2), _layer(32, 32)),
            *(_layer(32, 64, 3, 2), _layer(64, 64)),
            *(_layer(64, 96, 3, 2), _layer(96, 96)),
        )
        self.shape = nn.Sequential(
            nn.Flatten(), nn.Linear(96 * 4 * 4, 256, bias=False), nn.BatchNorm1d(256), nn.ReLU()
        )
        self.answer = nn.Linear(256, sum(READER_OUTPUTS))

    def forward(self, patches: Tensor) -> tuple[Tensor, ...]:
        features = self.shape(self.strokes(patches))
        return *self.answer(features).split(READER_OUTPUTS, 1), features


class Tracer(nn.Module):
    """For each cell of a flat grid: whether a marked word runs on from it along each axis."""

    def __init__(self) -> None:
        super().__init__()
        self.cells = nn.Sequential(
            *(_layer(3, 32, 4, 2), _layer(32, 48, 4, 2), _layer(48, 48), _layer(48, 64, 4, 2)),
            _layer(64, 96, 4, 2, 0),  # the view's margin takes the place of padding
        )
        self.lines = nn.ModuleList(_layer(96, 96) for _ in range(4))
        self.answer = nn.Conv2d(96, len(AXES), 1)

    def forward(self, grid: Tensor) -> Tensor:
        features = self.cells(grid)
        for layer in self.lines:
            features = features + layer(features)
        return self.answer(features)


class Muon(torch.optim.Optimizer):
    """Momentum whose every step is made orthogonal, which learns in fewer steps than Adam.

    PyTorch's own takes no convolutions, and works in 16 bits, which most processors do slowly.
    """

    def __init__(self, weights: list[Tensor], rate: float, decay: float) -> None:
        super().__init__(weights, {"lr": rate, "decay": decay})

    def step(self) -> None:
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 0.1)
                step = _orthogonal(weight.grad.lerp(momentum, 0.9).flatten(1))
                weight.data.mul_(1 - group["lr"] * group["decay"])
                weight.data.sub_(step.view(weight.shape), alpha=group["lr"])


def _orthogonal(matrix: Tensor) -> Tensor:
    """Nearly the nearest orthogonal matrix, by the Newton-Schulz steps that Muon's authors give."""
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * square + 2.0315 * square @ square) @ matrix
    return matrix
