"""Measurements inside a window. Each runs as `python -m tests.benchmarks.windows NAME [FILE]`.

Each prints one line of numbers, which are seconds unless it says otherwise.
"""

import os
import sys
import time
import tkinter as tk
from itertools import cycle, islice, pairwise


def draw(window):
    """Return once the X server has drawn everything."""
    for _ in range(3):
        window.update()
        window.winfo_pointerx()


def report_when_drawn(window):
    if not window.winfo_viewable():
        window.wait_visibility()
    draw(window)
    print(time.time() - float(os.environ["LAUNCHED"]), flush=True)
    os._exit(0)


def launch_bare():
    report_when_drawn(tk.Tk())


def launch_buttons():
    """Until a click on Select Word Puzzle, made as early as can be, asks for the file dialog."""
    from tkinter import filedialog

    import solver_app

    def click(window):
        filedialog.askopenfilenames = lambda **_: report_when_drawn(window)
        for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
            window.start_screen.select.event_generate(event, when="tail")
        pump(window, lambda: False)

    tk.Tk.mainloop = click
    solver_app.main([])


def launch_app():
    """Until the menus are there too, and so all of the app has loaded."""
    import solver_app

    def report_when_loaded(window):
        pump(window, lambda: window["menu"])
        report_when_drawn(window)

    tk.Tk.mainloop = report_when_loaded
    solver_app.main([])


def pump(window, until):
    while not until():
        window.tk.dooneevent()


def started_app():
    """The app as it stands after the moment that choosing a file takes."""
    import solver_app

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as its `main` does
    from wordsearch.gui.main_window import open_window

    window = open_window([], solver_app.open_boggle)
    window.after(600, window.quit)
    window.mainloop()
    return window


def open_in(window, path):
    window.app.open([path])
    pump(
        window,
        lambda: window.app.view.letters.pool.labels and not window.app.unsolved,
    )
    draw(window)


def bare_labels(window, count):
    width = round(count**0.5)
    labels = [
        tk.Label(window, text=chr(65 + at % 26), width=2, font="Helvetica 12")
        for at in range(count)
    ]
    for at, label in enumerate(labels):
        label.grid(row=at // width, column=at % width)
    draw(window)
    return labels


def open_bare():
    window = tk.Tk()
    draw(window)
    start = time.perf_counter()
    bare_labels(window, 400)
    print(time.perf_counter() - start)


def open_app(path):
    window = started_app()
    start = time.perf_counter()
    open_in(window, path)
    print(time.perf_counter() - start)


def many_photos(count, *paths):
    """The megabytes in use after ten photos, and after all of them."""
    window, megabytes = started_app(), []
    state = window.app
    for path in islice(cycle(paths), int(count)):
        before = state.document
        window.app.open([path])
        pump(window, lambda before=before: state.document is not before and not state.unsolved)
        draw(window)
        with open("/proc/self/statm") as memory:
            megabytes.append(int(memory.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20)
    print(max(megabytes[:10]), max(megabytes[-10:]), flush=True)
    os._exit(0)


def launch_with(path):
    import solver_app

    def report_when_solved(window):
        pump(window, lambda: window.app.is_open and not window.app.unsolved)
        draw(window)
        print(time.time() - float(os.environ["LAUNCHED"]), flush=True)
        os._exit(0)

    tk.Tk.mainloop = report_when_solved
    solver_app.main([path])


def seconds_per_step(window, step, steps=20):
    start = time.perf_counter()
    for number in range(1, steps + 1):
        step(number)
        draw(window)
    return (time.perf_counter() - start) / steps


def scroll_bare(count):
    window = tk.Tk()
    labels = bare_labels(window, int(count))

    def relabel(number):
        for at, label in enumerate(labels):
            label.configure(text=chr(65 + (at + number) % 26))

    print(seconds_per_step(window, relabel))


def scroll_app(path):
    window = started_app()
    open_in(window, path)
    labels = window.app.view.letters.pool.labels
    seconds = seconds_per_step(window, lambda _: labels[0].event_generate("<Button-5>"))
    print(seconds, len(labels))


def boggle_stall(path):
    """The longest gap between timer ticks, from choosing a board until its words are listed."""
    from tkinter import filedialog

    window = started_app()
    window.open_boggle(b"", None, False)
    dialog = window.children["!boggledialog"]
    pump(window, lambda: dialog.results.table.view.total)
    draw(window)
    ticks = []

    def tick():
        ticks.append(time.perf_counter())
        window.after(1, tick)

    filedialog.askopenfilename = lambda **_: path
    tick()
    dialog.tasks.add(dialog.actions.open())
    pump(window, lambda: dialog.results.table.view.total > 10_000)
    draw(window)
    tick()
    print(max(later - earlier for earlier, later in pairwise(ticks)))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
