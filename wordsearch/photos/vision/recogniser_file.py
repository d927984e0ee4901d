"""RapidOCR's line recogniser, cut down as it is loaded to the characters that a list can have.

Its last layer scores 18,000 Chinese and Japanese characters, which takes a fifth of its time and
most of its loading. An ONNX file is a protocol buffer, to which more fields can simply be appended.
"""

import numpy as np

from wordsearch.photos.vision.arrays import Array

_LAST_CHARACTER = "\u2700"
_OTHERS = 300  # of those, the commonest are kept, since they draw off what is no letter of ours
_WEIGHTS, _BIASES = b"linear_8.w_0", b"linear_8.b_0"


def cut_down(file: bytes) -> tuple[bytes, list[str]]:
    """The smaller model, and what its first columns stand for. The very first is no character."""
    # The file ends with its characters: the entry's name, three bytes of length, and its text.
    model = bytearray(file)
    listed = model[model.rindex(b"\tcharacter\x12") + 14 :].decode().splitlines()
    characters = ["", *listed, " "]
    is_ours = np.array([char < _LAST_CHARACTER for char in characters])
    tensors = {name: _taken_out(model, name, len(characters)) for name in (_WEIGHTS, _BIASES)}
    others = np.argsort(np.where(is_ours, np.inf, -tensors[_BIASES][0]))[:_OTHERS]
    kept, added = [*np.flatnonzero(is_ours), *others], b""
    for name, tensor in tensors.items():
        part = tensor[:, kept]
        sizes = b"".join(b"\x08" + _number(size) for size in part.shape)
        added += _field(5, sizes + b"\x10\x01" + _field(8, name) + _field(9, part.tobytes()))
    return b"".join([model, _field(7, added)]), [
        char for char in characters if char < _LAST_CHARACTER
    ]


def _taken_out(model: bytearray, name: bytes, columns: int) -> Array:
    """The numbers of a tensor, which follow its name and their length. It is given another name."""
    head = _field(8, name) + _number(9 << 3 | 2)
    start, length, shift = model.index(head) + len(head), 0, 0
    model[start - 2] = ord("x")
    while not shift or model[start - 1] > 127:
        length, shift, start = length | (model[start] & 127) << shift, shift + 7, start + 1
    return np.frombuffer(model, "<f4", length // 4, start).reshape(-1, columns)


def _field(number: int, content: bytes) -> bytes:
    return _number(number << 3 | 2) + _number(len(content)) + content


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _number(value >> 7)
