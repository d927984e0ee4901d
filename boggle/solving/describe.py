"""Verdicts in plain words, for the window and the terminal."""

from collections.abc import Mapping, Sequence

from boggle.solving.judging import Referee, Score, Scored, best_missed
from wordsearch.common.plain_text import count, shortened

_BRIEFLY = {
    "too-short": "Too short",
    "not-a-word": "Not a word",
    "not-on-board": "Not on the board",
    "shared": "Shared",
    "scores": "Struck out",  # by the table, or it would have points
}


def verdict(referee: Referee, word: str) -> str:
    shown = shortened(word, 24)
    if referee.is_banned(word):
        return f"{shown} is left out by the family filter."
    return {
        "scores": f"Yes! {shown} scores {count(referee.points(word), 'point')}.",
        "too-short": f"{shown} is too short: words need {referee.solution.min_length} letters.",
        "not-on-board": f"{shown} is a word, but it is not on this board.",
        "not-a-word": f"{shown} is not in the dictionary.",
    }[referee.verdict(word)]


def briefly(scored: Scored) -> str:
    text = count(scored.score, "point") if scored.score else _BRIEFLY[scored.verdict]
    return f"{text} (ruled)" if scored.is_overruled else text


def winner(scores: Sequence[Score], round_number: int) -> str:
    playing = [score for score in scores if score.words]
    most = max((score.points for score in playing), default=0)
    names = [shortened(score.name, 20) for score in playing if score.points == most]
    if len(playing) < 2:
        return f"Round {round_number}: {count(most, 'point')}{''.join(f' for {n}' for n in names)}"
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]} draw round {round_number}"
    return f"{names[0]} wins round {round_number}"


def nobody_found(referee: Referee, scores: Sequence[Score]) -> str:
    """A line with the best everyday words that were missed, or "" if there are none."""
    missed = ", ".join(found.word for found in best_missed(referee, scores))
    return f"Nobody found: {missed}" if missed else ""


def game_winner(totals: Mapping[str, int]) -> str:
    most = max(totals.values(), default=0)
    *others, last = [shortened(name, 20) for name in totals if totals[name] == most] or ["Nobody"]
    who = f"{', '.join(others)} and {last} draw" if others else f"{last} wins"
    return f"{who} the game, with {count(most, 'point')}"
