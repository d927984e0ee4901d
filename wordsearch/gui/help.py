"""What Help says in the main window."""

HOW_TO_USE = {
    "Open a puzzle": "Choose a photo, screenshot, PDF or other file that holds a grid of letters "
    "and a list of words. If the words are in a second file, choose both together. F8 steps "
    "through any letters marked ?.",
    "Read the answer": "Green letters are part of a found word, and red ones are not. Select a "
    "word to see where it is, or click a letter to see its words. Select a missing word to see "
    "where it nearly is, and to correct the typo. If words wrap, bend or have letters left out, "
    "the app offers to look for them, and so does the Puzzle menu.",
    "Play, with hints": "Tick Hints only to hide the answers. Drag across a word, or click its two "
    "ends, to tick it off. Select a word for a hint: where to look, then its first letter, then "
    "its direction. Your progress is kept.",
    "Print": "Print opens the puzzle, its answer key or both in your browser, which prints them. "
    "While the answers are hidden, it prints only the puzzle.",
    "For teachers": "Missing, repeated and rude words are listed under the count, and Mend changes "
    "the filler to remove the last two. The File menu makes a puzzle from a list of words, and "
    "checks a whole folder.",
    "Edit": "Edit puzzle lets you type in the grid, and change its words and its title. Work that "
    "you have not saved is kept even if the app is stopped.",
    "Boggle": "The Boggle menu opens a second window, which finds every word on a board and "
    "settles disputes. It has Help of its own.",
    "Keys and eyes": "Tab moves between the parts of the window, and arrow keys within them. Enter "
    "on a letter selects its words, or marks an end while you play. Esc clears the selection or "
    "cancels. The View menu has larger text and other colours.",
}
