"""A virtual screen for machines without a desktop. It is as small as those of GitHub's runners."""

import atexit
import os
import subprocess


def start_screen():
    """Run Xvfb on a free display until this process ends, and give that display's name."""
    read_end, write_end = os.pipe()
    command = ["Xvfb", "-displayfd", str(write_end), "-screen", "0", "1024x768x24", "-dpi", "96"]
    server = subprocess.Popen(
        [*command, "-nolisten", "tcp", "-noreset"],
        pass_fds=[write_end],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    atexit.register(server.terminate)
    os.close(write_end)
    with os.fdopen(read_end) as announced:
        return f":{announced.readline().strip()}"
