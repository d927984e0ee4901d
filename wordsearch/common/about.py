"""The product's name and version, and the names of what is shipped."""

NAME = "Word Puzzle Solver"
VERSION = "1.0.0"
FULL_EDITION = "WordPuzzleSolver"
INSTALLER = f"{FULL_EDITION}-Setup.exe"
LINUX_DOWNLOAD = f"{FULL_EDITION}-linux.tar.gz"
NOTICES = "THIRD-PARTY-NOTICES.txt"
