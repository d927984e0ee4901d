"""One name for NumPy's arrays, whose element types OpenCV does not track."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
