"""Running the three models: the project's own, and the two in RapidOCR's wheel that read lines.

Each is run straight from its file, so nothing is ever fetched.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from threading import Lock
from typing import TypeVar

import numpy as np
import onnxruntime

from wordsearch.common.native_lock import native_lock
from wordsearch.common.progress import Progress
from wordsearch.photos.vision.arrays import Array

Item = TypeVar("Item")
Read = TypeVar("Read")

OWN, RAPID_OCR = "letters", ("det", "rec")
MODELS = (OWN, *RAPID_OCR)  # in the order that they are needed
LINE_HEIGHT = 48
"""Of what the recogniser reads, in pixels."""
STEP = 8
"""It gives one guess for every so many pixels along a line."""
_READERS = min(4, os.cpu_count() or 1)  # more would only wait for each other's Python
_LOCK = native_lock()
_LOADING = {model: Lock() for model in MODELS}
_LAST_CHARACTER = "\u2700"  # the rest, some 18,000, are Chinese, Japanese and pictures


@cache
def characters() -> list[str]:
    """What each column of `recognise` stands for. The first is none, and the last any other."""
    return [char for char in _all_characters() if char < _LAST_CHARACTER] + [""]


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
    """For each step along a grey line of dark print, how likely each character is.

    Call it through `in_parallel`, whose threads an exit waits for as it does for the lock.
    """
    pixels = np.repeat(line[None, None].astype(np.float32) / 127.5 - 1, 3, axis=1)
    odds = _session("rec").run([], {"x": pixels})[0][0][:, _kept_columns()]
    return np.column_stack([odds, np.maximum(0, 1 - odds.sum(axis=1))])


def detect(rgb: Array) -> Array:
    """For each pixel, how likely it is to lie in a line of text. Sides are multiples of 32."""
    pixels = rgb[None, :, :, ::-1].transpose(0, 3, 1, 2).astype(np.float32) / 127.5 - 1
    return np.asarray(run("det", {"x": pixels})[0][0, 0])


def load() -> None:
    for model in MODELS:
        _session(model)


def model_path(model: str) -> str:
    """A model's file. A built app has RapidOCR's folder with its models and none of its code."""
    if model == OWN:
        return os.path.join(os.path.dirname(__file__), f"{OWN}.onnx")
    package = find_spec("rapidocr")
    if not package or not package.submodule_search_locations:
        raise ModuleNotFoundError(name="rapidocr")
    folder = next(iter(package.submodule_search_locations))
    return os.path.join(folder, "models", f"PP-OCRv6_{model}_small.onnx")


def run(model: str, inputs: dict[str, Array], outputs: Sequence[str] = ()) -> list[Array]:
    """Some of a model's outputs, or all."""
    with _LOCK:
        return list(_session(model).run(list(outputs), inputs))


@cache
def _all_characters() -> list[str]:
    return ["", *_session("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


@cache
def _kept_columns() -> Array:
    return np.flatnonzero([char < _LAST_CHARACTER for char in _all_characters()])


def _session(model: str) -> onnxruntime.InferenceSession:
    with _LOADING[model]:
        return _loaded(model)


@cache
def _loaded(model: str) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = 1 if model == "rec" else 0  # 0 is every core
    # Idle threads would spin on the cores that the next model needs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.enable_cpu_mem_arena = model != "det"  # which would keep its largest picture's memory
    options.enable_mem_pattern = False  # which helps only inputs of one size
    return onnxruntime.InferenceSession(model_path(model), options, ["CPUExecutionProvider"])
