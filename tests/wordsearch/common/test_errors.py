import pytest

from wordsearch import InputError
from wordsearch.common.file_kinds import Kind, with_full_extra


def test_a_missing_visual_c_runtime_is_named():
    with pytest.raises(InputError, match=r"Visual C\+\+"), with_full_extra(Kind.PICTURE):
        raise ImportError("DLL load failed while importing onnxruntime_pybind11_state")
