"""Word Puzzle Solver: arguments in, then the window or a command."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from typing import Any

from wordsearch.cli.terminal import checked_output, prepare_streams
from wordsearch.common.about import NAME, VERSION
from wordsearch.common.work import InputError

__all__ = ["main"]

# Each front end is imported when it is chosen: all of them would add half to a Boggle command's
# time, and the commands must work without tkinter.
COMMANDS = {
    "solve": "wordsearch.cli.solve",
    "check": "wordsearch.cli.check",
    "make": "wordsearch.cli.make",
    "boggle": "boggle.cli.solve",
}
_BAD_INPUT = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the app, and return its exit status."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    prepare_streams()
    # Our matrices are small, and NumPy's idle threads would spin while the models need the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with checked_output():
            if arguments and arguments[0] in COMMANDS:
                return _run_command(arguments[0], arguments[1:])
            _run_window(arguments)
    except InputError as error:
        print(" ".join(str(error).splitlines()), file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _run_command(name: str, arguments: list[str]) -> int:
    from wordsearch.cli.arguments import Parser  # a plain launch needs none

    command = import_module(COMMANDS[name])
    parser = Parser(prog=f"{os.path.basename(sys.argv[0])} {name}")
    command.add_arguments(parser)
    options = parser.parse_args(arguments)
    # Solving makes many tuples and no cycles, but checking may run for long.
    with nullcontext() if name == "check" else _without_collecting():
        return int(command.run(options))


@contextmanager
def _without_collecting() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or the first collection would walk it all
        gc.enable()


def _run_window(arguments: list[str]) -> None:
    files = _files_to_open(arguments) if arguments else []
    try:
        from wordsearch.gui.main_window import open_window
    except ImportError as error:
        if "tk" not in str(error).lower():
            raise
        return _solve_in_terminal("Python's tkinter is not installed", files)
    with _without_collecting():  # starting leaves nothing to collect
        window = open_window(files, open_boggle)
    if window:
        return window.mainloop()
    return _solve_in_terminal("There is no display", files)


def _files_to_open(arguments: list[str]) -> list[str]:
    from wordsearch.cli.arguments import Parser

    parser = Parser(
        usage="%(prog)s [FILE [WORDS]] | solve|check|make|boggle ...",
        description=f"{NAME}: solves word searches and Boggle. With no command, opens the window.",
        epilog="Commands: `solve` prints a word search's solution, `check` finds the faults of "
        "worksheets, `make` makes one, and `boggle` lists a board's words. "
        "Each has its own --help.",
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a word search to open")
    parser.add_argument("words", nargs="?", metavar="WORDS", help="a file with its word list")
    parser.add_argument("--version", action="version", version=f"{NAME} {VERSION}")
    options = parser.parse_args(arguments)
    return [path for path in (options.file, options.words) if path]


def _solve_in_terminal(reason: str, files: list[str]) -> None:
    if not files:
        raise InputError(f"{reason}, so the window cannot open. Try the solve or boggle command")
    print(f"{reason}, so the solution is printed here.", file=sys.stderr)
    _run_command("solve", [*(f"--words={path}" for path in files[1:]), "--", files[0]])


def open_boggle(*given: Any) -> None:
    """The one place where the two games meet."""
    from boggle.gui.dialog import show_dialog

    show_dialog(*given)


if __name__ == "__main__":
    sys.exit(main())
