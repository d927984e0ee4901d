"""What Help says in the Boggle window."""

TYPING = "Click a tile and type. ? is any letter, a full stop blocks a tile, and T+H makes Th."
BONUSES = "Click a tile and type. Right-click it, or press *, for a double or triple bonus."

HOW_TO_USE = {
    "Enter a board": f"{TYPING} Open reads a photo of the dice, or a screenshot.",
    "Phone games": "Open or paste a screenshot. The app reads its bonuses, and picks that game's "
    f"scoring, which the box above the board changes. The best word comes first. {BONUSES}",
    "Settle a dispute": "Type one word or several in Check a word. Select a word to see its path "
    "and its meaning, or click a tile for the words that use it.",
    "Score a round": "Enter the board, press Score a round, and type or paste each player's words "
    "or score. "
    "Words that two players share are struck out. Select any word to overrule its verdict. Next "
    "round keeps a running score, and Play to ends the game after so many rounds or points.",
    "Play a round": "Say who is playing and for how long. The board stays covered until you "
    "press Start. Play on paper, or type words or drag across the tiles.",
    "Rules": "The link beside the buttons sets the edition, the size, the dictionary, "
    "the family filter, and how many words a rolled board must have.",
    "Keys": "Esc pauses a round. Among the lists, Ctrl+Enter scores them, and Ctrl+Delete in a "
    "name removes that player. Among the scores, Enter overrules the selected word.",
}
