"""One name for NumPy's arrays, whose element types OpenCV does not track."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def inverses(matrices: Array) -> Array:
    """The inverses of many 2x2 matrices, far sooner than `pinv`. A singular one gets a huge one."""
    (a, b), (c, d) = matrices.transpose(1, 2, 0)
    determinants = a * d - b * c
    adjugates = np.array([[d, -b], [-c, a]])
    return np.asarray(adjugates / np.where(determinants, determinants, 1e-9)).transpose(2, 0, 1)
