from wordsearch import InputError, Point
from wordsearch.common.dictionary import DictionaryError
from wordsearch.common.progress import unwatched
from wordsearch.state import edits, loading
from wordsearch.state.app_state import AppState
from wordsearch.state.preferences import Preferences
from wordsearch.state.session import Session

PUZZLE = "CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n#\ncat cow planet yak\n"


def failed(error, *chosen):
    """The dictionary in use and the error on show, once solving has failed."""
    state = AppState(Preferences())
    state.open(Session.blank())
    for name in chosen:
        state.choose_dictionary(name)
    state.fail(state.unsolved, error)
    return state.dictionary.name, state.solve_error


def test_a_dictionary_that_fails_gives_way_to_the_one_before():
    assert failed(DictionaryError("damaged"), "english", "mine.txt") == ("english", "")


def test_one_that_is_chosen_again_and_fails_gives_way_to_the_usual_one():
    assert failed(DictionaryError("damaged"), "mine.txt", "mine.txt") == ("common", "")


def test_a_failure_of_the_usual_one_is_shown():
    assert failed(DictionaryError("damaged")) == ("common", "Damaged.")


def test_another_failure_keeps_the_dictionary():
    assert failed(InputError("too many"), "mine.txt") == ("mine.txt", "Too many.")


def test_a_solution_from_before_an_edit_is_not_accepted(file):
    state, session = AppState(Preferences()), loading.from_files([file(PUZZLE)], 1, unwatched)
    state.open(session)
    before = state.unsolved
    session.document.record(edits.retype(session.document.content, {Point(0, 0): "B"}))
    state.accept(before, before.solve(unwatched))
    assert (session.answers.solution, state.unsolved.puzzle.grid.cells[0]) == (None, "B")
