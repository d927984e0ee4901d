import os
import shutil
import subprocess
import sys

import pytest

from tests.paths import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="needs unshare")
@pytest.mark.parametrize(
    "route",
    [
        ["solver_app.py", "solve", "puzzles/harbour_photo.jpg"],
        ["-c", "import wordsearch; print(wordsearch.read_puzzle('puzzles/harbour_photo.jpg'))"],
    ],
    ids=["command", "read_puzzle"],
)
def test_a_photo_is_read_with_no_network_and_leaves_no_file(route, tmp_path):
    """From outside, since a compiled library passes no Python socket."""
    offline = ["unshare", "--net", "--map-root-user"]
    if not shutil.which("unshare") or subprocess.run([*offline, "true"]).returncode:
        pytest.skip("this system lets no process leave the network")
    environment = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "PATH": os.environ["PATH"]}
    command = [*offline, sys.executable, *route]
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert ("LOBSTER" in done.stdout, done.stderr, list(tmp_path.rglob("*"))) == (True, "", [])
