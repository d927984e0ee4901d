import json

from PIL import Image

from tests import pictures


def test_no_file_ends_a_check(run, file, tmp_path, monkeypatch):
    for size in ((1, 2001), (2001, 1), (3, 9000)):
        file(pictures.encoded(Image.new("RGB", size), "JPEG"), f"{size}.jpg")
    file("HI\n#\nhi", "good.txt")
    rows = json.loads(run("check", tmp_path, "--json")[1])
    assert ["No grid" in (row["error"] or "") for row in rows] == [True, True, True, False]
    monkeypatch.setattr("wordsearch.reading.checking.solve", lambda *_, **__: 1 / 0)
    assert "ZeroDivisionError" in json.loads(run("check", tmp_path, "--json")[1])[-1]["error"]
