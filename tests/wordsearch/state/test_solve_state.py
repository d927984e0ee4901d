from wordsearch import InputError
from wordsearch.common.dictionary import DictionaryError
from wordsearch.state.solve_state import SolveState
from wordsearch.state.store import Preferences, Setting, Store


class Game(SolveState):
    request, answer = "first", None

    def _show(self, answer):
        self.answer = answer

    def _on_change(self):
        pass


def new_game():
    return Game(Preferences(Store()), Setting("dictionary", "common"))


def failed(error, *chosen):
    """The dictionary in use and the error on show, once solving has failed."""
    state = new_game()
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


def test_an_answer_from_before_an_edit_is_not_accepted():
    state = new_game()
    state.request = "second"
    state.accept("first", "answer")
    assert (state.answer, state.unsolved) == (None, "second")
