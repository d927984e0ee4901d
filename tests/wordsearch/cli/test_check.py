import json


def test_the_check_command(run, file, tmp_path):
    file("MARSQ\nZJKVX\nSRAMQ\nQCRAP\n#\nmars venus", "10.txt")
    file("HI\n#\nhi", "2.txt")
    file(b"\xff\xfe", "3.doc")
    file("", ".hidden")
    status, out, _ = run("check", tmp_path, "--json")
    clean, unreadable, faulty = json.loads(out)
    assert (status, clean["error"], "UTF-8" in unreadable["error"]) == (1, None, True)
    assert faulty == {
        "file": "10.txt",
        "puzzle": 1,
        "missing": ["venus"],
        "repeated": ["mars"],
        "rude": [{"word": "CRAP", "row": 4, "column": 2, "direction": "E"}],
        "error": None,
        "notes": [],
        "sure": True,
    }
    assert "Missing: venus. Repeated: mars. Rude: C***.\n1 of 3 clean" in run("check", tmp_path)[1]


def test_a_check_says_what_reading_skipped(run, file):
    path = file("ZOLTAN\nTIGERQ\nXOTTER\nBVZEKW\nEMULPA\nANTJSL\nRHCFDY\n\ntiger\nemu")
    (row,) = json.loads(run("check", path, "--json")[1])
    assert '"ZOLTAN"' in row["notes"][0] and row["notes"][0] in run("check", path)[1]
