import json

from wordsearch import read_puzzle


def test_the_make_command(run, file, tmp_path):
    words, saved = file("cat\nice cream\ndog", "list.txt"), tmp_path / "new.txt"
    options = ("--size", "9x10", "--directions", "e,S", "--title", "Pets", "--seed", 3, "--json")
    status, out, _ = run("make", words, *options, "--output", saved)
    assert (status, out) == (0, run("solve", saved, "--json")[1])
    assert {word["matches"][0]["direction"] for word in json.loads(out)["words"]} == {"E", "S"}
    assert (read_puzzle(saved).title, run("check", saved)[0]) == ("Pets", 0)
    assert "--seed" in run("make", words, "--output", tmp_path / "a.html", "--sheet", "both")[2]
    assert (tmp_path / "a.html").read_text().count("<svg") == 2
    for refused in (["--output", words], ["--sheet", "key"], ["--size", "3"], ["--directions=up"]):
        assert run("make", words, *refused)[:2] == (2, "")
