"""Writing the three trained networks as the one ONNX file that the app runs."""

from pathlib import Path

import torch
from torch import Tensor, nn

from wordsearch.photos.training.lessons import trained
from wordsearch.photos.vision.views import CELL, PATCH

MODEL = Path(__file__).parents[1] / "vision" / "letters.onnx"
_INPUTS = ["page", "patches", "grid"]
_OUTPUTS = ["finds", "letter", "accent", "kind", "turn", "place", "features", "links"]


class _Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.finder, self.reader, self.tracer = map(trained, ("finder", "reader", "tracer"))

    def forward(self, page: Tensor, patches: Tensor, grid: Tensor) -> tuple[Tensor, ...]:
        return self.finder(page), *self.reader(patches), self.tracer(grid)


def export() -> None:
    samples = tuple(torch.zeros(1, 3, side, side) for side in (64, PATCH, 4 * CELL))
    sizes = {name: {2: f"{name} height", 3: f"{name} width"} for name in ("page", "grid")}
    torch.onnx.export(
        _Model().eval(),
        samples,
        MODEL,
        input_names=_INPUTS,
        output_names=_OUTPUTS,
        dynamic_axes=sizes | {"patches": {0: "count"}},
        opset_version=17,
        dynamo=False,  # whose files carry the paths of the machine that made them
    )
