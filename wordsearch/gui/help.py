"""What Help says in the main window."""

HOW_TO_USE = """\
Open a photo, screenshot, PDF or other file that holds a grid of letters and a list of words. If \
the words are in a second file, choose both together. F8 steps through any letters marked ?.

Green letters are part of a found word, and red ones are not. Select a word to see where it is, \
or click a letter to see its words. Select a missing word to see where it nearly is, and to \
correct the typo.

Edit puzzle lets you type in the grid, and change its words and its title. Work that you have not \
saved is kept even if the app is stopped.

Tab moves between the parts of the window, and arrow keys within them. Enter on a letter selects \
its words, and Esc clears the selection or cancels."""
