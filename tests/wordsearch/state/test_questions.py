"""What the card asks about a missing word, and when it must not."""

from wordsearch import Point, parse_puzzle, solve
from wordsearch.solving.verdict import with_verdict
from wordsearch.state import edits
from wordsearch.state.document import Document
from wordsearch.state.mode import Mode
from wordsearch.state.playing import Playing
from wordsearch.state.questions import Questions, Remedies
from wordsearch.values.reading import Reading

REMEDIES = Remedies(*[print] * len(Remedies._fields))


def solved(text, kind=Mode, **choices):
    mode = kind(Document(Reading(parse_puzzle(text))))
    mode.show(with_verdict(solve(mode.document.puzzle, **choices)))
    return mode


def answers(mode):
    return [list(question.answers) for question in Questions(mode, REMEDIES).all]


def test_no_correction_is_offered_from_a_stale_solution():
    mode = solved("PLAMET\nQZJKVX\n#\nplanet")
    assert answers(mode) == [["Change the grid", "Leave it"]]
    mode.document.apply(lambda now: edits.add_row(now, 0))  # which moves the typo
    assert answers(mode) == []


def test_the_grid_is_not_changed_where_letters_would_have_to_move():
    assert answers(solved("PLNETQ\nQZJKVX\n#\nplanet")) == [["Mend the grid…", "Leave it"]]


def test_a_typo_is_not_given_away_in_play():
    assert answers(solved("PLAMET\nQZJKVX\n#\nplanet", Playing)) == []


def test_a_bent_word_is_no_longer_found_when_an_edit_spoils_its_path():
    mode = solved("CAQ\nATZ\n#\ncat", Playing, paths="bent")
    mode.document.play.found["cat"] = (Point(0, 0), Point(1, 0), Point(1, 1))
    mode.show(mode.solution)
    assert mode.is_ticked_off(mode.results[0])
    mode.document.apply(lambda now: edits.retype(now, {Point(1, 0): "X"}))
    mode.show(solve(mode.document.puzzle, paths="bent"))
    assert mode.results[0].matches and not mode.is_ticked_off(mode.results[0])
