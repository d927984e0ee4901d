"""Writing a trained network as the ONNX file that the app runs, and reading it back to go on."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import from_array, to_array
from torch import Tensor, nn

from wordsearch.photos.vision.models import model_path
from wordsearch.photos.vision.network import Said
from wordsearch.photos.vision.views import CELL, PATCH

# For each network: the side of a view, which of a view's axes may vary, and its answers.
_SHAPES = {
    "finder": (64, {2: "height", 3: "width"}, ["finds"]),
    "reader": (PATCH, {0: "count"}, list(Said._fields)),
    "tracer": (5 * CELL, {2: "height", 3: "width"}, ["links"]),
}
_ROW_LENGTH = 2.0  # of a hidden layer's weights, as training leaves them; the rates suit that


def save_model(name: str, network: nn.Module, old_share: float) -> None:
    """Write a network's file. `old_share` of each weight is kept from the file that is there."""
    side, varying, answers = _SHAPES[name]
    old = onnx.load(model_path(name)).graph.initializer if old_share else ()
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 3, side, side),),
        model_path(name),
        input_names=["views"],
        output_names=answers,
        dynamic_axes={"views": varying},
        opset_version=17,
        dynamo=False,  # whose files carry the paths of the machine that made them
    )
    if old_share:
        model = onnx.load(model_path(name))
        for weights, before in zip(model.graph.initializer, old, strict=True):
            mixed = (1 - old_share) * to_array(weights) + old_share * to_array(before)
            weights.CopyFrom(from_array(mixed, weights.name))
        onnx.save(model, model_path(name))


def load_model(path: Path, network: nn.Module, views: Tensor) -> None:
    """Make a network answer as its file does. An answer that the file lacks stays random.

    The file has each normalisation folded into its layer, so those are measured anew on `views`.
    """
    layers = [part for part in network.modules() if isinstance(part, (nn.Conv2d, nn.Linear))]
    norms = [p for p in network.modules() if isinstance(p, (nn.BatchNorm1d, nn.BatchNorm2d))]
    *hidden, (weight, bias) = _layers_in(path)
    layers[-1].weight.data[: len(weight)], layers[-1].bias.data[: len(bias)] = weight, bias
    hooks = []
    for layer, norm, (weight, bias) in zip(layers[:-1], norms, hidden, strict=True):
        scales = weight.flatten(1).norm(dim=1).clamp(min=1e-9) / _ROW_LENGTH
        layer.weight.data.copy_((weight.flatten(1) / scales[:, None]).view(weight.shape))
        hooks.append(norm.register_forward_pre_hook(partial(_measure, scales, bias)))
    with torch.no_grad():
        network.eval()(views)
    for hook in hooks:
        hook.remove()
    network.train()


def _measure(scales: Tensor, bias: Tensor, norm: nn.Module, inputs: tuple[Tensor]) -> None:
    """Set a normalisation to scale and shift what it is given by just these amounts."""
    variance, mean = torch.var_mean(inputs[0].transpose(0, 1).flatten(1), dim=1)
    norm.running_mean.copy_(mean)
    norm.running_var.copy_(variance)
    norm.weight.data.copy_(scales * (variance + norm.eps).sqrt())
    norm.bias.data.copy_(scales * mean + bias)


def _layers_in(path: Path) -> Iterator[tuple[Tensor, Tensor]]:
    """The weights and biases of each layer of a file, in order."""
    graph = onnx.load(path).graph
    values = {value.name: torch.tensor(to_array(value)) for value in graph.initializer}
    for before, node in zip([None, *graph.node], graph.node, strict=False):
        if node.op_type in ("Conv", "Gemm"):
            yield values[node.input[1]], values[node.input[2]]
        elif before and node.op_type == "BatchNormalization":  # the one that was not folded
            scale, shift, mean, variance = (values[name] for name in node.input[1:])
            scale = scale / (variance + 1e-5).sqrt()
            yield values[before.input[1]].T * scale[:, None], shift - mean * scale
