"""Running the models with OpenCV: the project's own three, and two from RapidOCR that read lines.

Each is run straight from its file, so nothing is ever fetched.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np

from wordsearch.common.file_kinds import LibraryError
from wordsearch.common.native_lock import native_lock
from wordsearch.common.work import Progress
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.recogniser_file import cut_down

Item = TypeVar("Item")
Read = TypeVar("Read")

OWN, RAPID_OCR = ("finder", "reader", "tracer"), ("det", "rec")
MODELS_COMMAND = 'pip install --no-deps "rapidocr==3.10.*"'
LINE_HEIGHT = 48
"""The height of the lines that the recogniser reads, in pixels."""
STEP = 8
"""The recogniser gives one guess for every so many pixels along a line."""
# On Windows, OpenCV 5.1 crashes if a dense layer gets up to 12 rows at first, and more later.
_FIRST_INPUTS = {"rec": (1, 3, LINE_HEIGHT, 16 * STEP), "reader": (16, 3, 32, 32)}
_READERS = min(4, os.cpu_count() or 1)  # more would only wait for each other's Python
_LOCKS = {model: native_lock() for model in (*OWN, *RAPID_OCR)}  # each serves one thread at a time
# The detector takes 200 bytes a pixel, so it is shown a larger picture in halves that overlap.
_MOST_DETECTED, _SHARED_ROWS = 500_000, 32


@cache
def characters() -> list[str]:
    """What each column of `recognise` stands for. The first is none, and the last any other."""
    with _LOCKS["rec"]:
        return _recogniser()[1]


def in_parallel(
    read: Callable[[Item], Read], items: Sequence[Item], progress: Progress
) -> Iterator[Read]:
    """What is read of each item. A line is too small to share between cores, so each takes one."""
    with ThreadPoolExecutor(_READERS) as pool:
        try:
            for done, result in enumerate(pool.map(read, items)):
                progress(done / len(items))
                yield result
        finally:
            pool.shutdown(cancel_futures=True)


def recognise(line: Array) -> Array:
    """For each step along a grey line of dark print, how likely each character is."""
    pixels = np.repeat(line[None, None].astype(np.float32) / 127.5 - 1, 3, axis=1)
    odds = run("rec", pixels)[0][0][:, : len(characters()) - 1]
    return np.column_stack([odds, np.maximum(0, 1 - odds.sum(axis=1))])


def detect(rgb: Array) -> Array:
    """For each pixel, how likely it is to lie in a line of text. Sides are multiples of 32."""
    if rgb[..., 0].size > _MOST_DETECTED and len(rgb) > 4 * _SHARED_ROWS:
        middle = len(rgb) // 2 // 32 * 32
        upper, lower = detect(rgb[: middle + _SHARED_ROWS]), detect(rgb[middle - _SHARED_ROWS :])
        return np.vstack([upper[:middle], lower[_SHARED_ROWS:]])
    pixels = rgb[None, :, :, ::-1].transpose(0, 3, 1, 2).astype(np.float32) / 127.5 - 1
    return np.asarray(run("det", pixels)[0][0, 0])


def load() -> None:
    for model, lock in _LOCKS.items():
        with lock:
            _network(model)


def model_path(model: str) -> Path:
    """A model's file. A built app has RapidOCR's folder with its models and none of its code."""
    if model in OWN:
        return Path(__file__).with_name(f"{model}.onnx")
    package = find_spec("rapidocr")
    if not package or not package.submodule_search_locations:
        raise LibraryError(f"reading a picture needs RapidOCR's models. Run {MODELS_COMMAND}")
    folder = next(iter(package.submodule_search_locations))
    return Path(folder, "models", f"PP-OCRv6_{model}_small.onnx")


def run(model: str, views: Array) -> list[Array]:
    """All of a model's answers."""
    with _LOCKS[model]:
        network = _network(model)
        network.setInput(np.ascontiguousarray(views, np.float32))
        return list(network.forward(network.getUnconnectedOutLayersNames()))


@cache
def _recogniser() -> tuple[cv2.dnn.Net, list[str]]:
    file, known = cut_down(model_path("rec").read_bytes())
    return _loaded("rec", file), [*known, ""]


@cache
def _network(model: str) -> cv2.dnn.Net:
    return _recogniser()[0] if model == "rec" else _loaded(model, model_path(model).read_bytes())


def _loaded(model: str, file: bytes) -> cv2.dnn.Net:
    """A network from its file's bytes, since OpenCV on Windows opens only ASCII paths."""
    network = cv2.dnn.readNetFromONNX(np.frombuffer(file, np.uint8))
    if model in _FIRST_INPUTS:
        network.setInput(np.zeros(_FIRST_INPUTS[model], np.float32))
        network.forward(network.getUnconnectedOutLayersNames())
    return network
