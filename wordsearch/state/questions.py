"""Every doubt about the open document, as a plain question with at most three answers.

An answer is an edit, or else it is noted in the play so that it is not asked for again.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wordsearch.common.dictionary import is_word
from wordsearch.common.plain_text import first_few, quoted, shortened, single_line
from wordsearch.common.spelling import letters, one_per_letter, written
from wordsearch.grid import GAP
from wordsearch.point import Point
from wordsearch.puzzle import doubts_among
from wordsearch.solution import Result, Slip, Solution
from wordsearch.solving import account, describe
from wordsearch.state import edits, keeping
from wordsearch.state.document import Edit
from wordsearch.state.editing import Offers, Review
from wordsearch.state.mode import Mode
from wordsearch.values.doubts import Question, in_reading_order, letter_question
from wordsearch.values.source import Span

_MOST_TYPOS = 50  # beyond that, the list is for another grid
_IN_A_QUESTION = 20  # letters of a word


class Remedies(NamedTuple):
    """The answers that the window has to carry out."""

    add_list: Callable[[], object]
    point_out: Callable[[str], object]
    open_in_boggle: Callable[[], object]
    respell: Callable[[str], object]
    edit: Callable[[], object]
    mend: Callable[[], object]
    open_set: Callable[[], object]


class Questions:
    """The questions as they stand now, and which of them the card asks."""

    def __init__(self, mode: Mode, remedies: Remedies) -> None:
        self._mode, self._document, self._remedies = mode, mode.document, remedies
        kinds = self._offers, self._of_entries, self._of_page, self._of_text, self._of_letters
        every = [question for kind in kinds for question in kind()]
        only, answered = mode.selection.only, self._document.play.answered
        self.all = [question for question in every if question.key not in answered]
        wanted = (
            *(q for q in every if mode.review and q.letter == mode.review.cursor),
            *(q for q in every if only and q.word == only.word and q.key != mode.left_key),
            *(q for q in self.all if q.key == mode.asked[0]),
            *self.all[mode.asked[1] :],
            *self.all,
        )
        self.current = next(iter(wanted), None)

    @property
    def place(self) -> tuple[int, int]:
        """The current question's number from 1, and how many there are."""
        at = next((at for at, question in enumerate(self.all, 1) if question is self.current), 0)
        return at, len(self.all) if at else 0

    def go_to(self, step: int) -> None:
        """Go so many questions on, and light up what that one is about."""
        if not self.all:
            return
        at = (max(1, self.place[0]) - 1 + step) % len(self.all)
        mode, question = self._mode, self.all[at]
        mode.select_word(question.word or None)
        mode.review = question.letter and Review(self._document, question.letter)
        mode.asked = question.key, at

    def _leave(self, key: str) -> Callable[[], None]:
        """The answer that changes nothing."""

        def leave() -> None:
            self._document.play.answered[key], self._mode.left_key = True, key
            self._document.on_change()

        return leave

    def _edit(self, edit: Edit) -> Callable[[], None]:
        return partial(self._document.apply, edit)

    def _offers(self) -> Iterator[Question]:
        mode, document, solution = self._mode, self._document, self._mode.solution
        if (changes := document.kept_changes) and not document.history.past:
            answers: Offers = {"Bring back my changes": partial(keeping.bring_back, mode, changes)}
            answers["No"] = document.forget_changes
            detail = "This is shown as it was read, without them."
            yield Question("changes", "Do you want your changes?", answers, detail)
        if kept := document.kept_set:
            answers = {"Open the set": self._remedies.open_set, "No": self._leave("set")}
            detail = f"This grid is one of the sheets of {quoted(kept.title)}, which has its key."
            yield Question("set", "Do you want the whole set?", answers, detail)
        if mode.looks_like_boggle:
            answers = {"Open in Boggle": self._remedies.open_in_boggle, "No": self._leave("boggle")}
            yield Question("boggle", "Is this a Boggle board?", answers)
        if call := document.reading.close_call:
            answer = partial(partial, edits.answer_close_call)
            answers = {
                "Yes": self._edit(answer(is_yes=True)),
                "No": self._edit(answer(is_yes=False)),
            }
            yield Question("row", call.question, answers, call.as_read)
        if solution and solution.suggestion and solution.variant == document.play.variant:
            allow = partial(document.set_variant, solution.suggestion.variant)
            answers = {"Yes": allow, "No": self._leave("rules")}
            yield Question("rules", "Look for more words?", answers, describe.suggestion(solution))

    def _of_entries(self) -> Iterator[Question]:
        mode, solution = self._mode, self._mode.solution
        if not solution or solution.puzzle != self._document.puzzle:
            return
        typos = [result for result in mode.faults.get("missing", ()) if result.near_misses]
        asked = {*mode.doubtful, *(result.word for result in typos[:_MOST_TYPOS])}
        if mode.selection.only in typos:
            asked |= {result.word for result in mode.selection.results}
        for result in (
            (result for result in solution.results if result.word in asked) if asked else ()
        ):
            is_typo = result.near_misses and not result.matches and result.word not in mode.done
            yield self._of_typo(solution, result) if is_typo else self._of_entry(result)

    def _of_entry(self, result: Result) -> Question:
        mode, word, name = self._mode, result.word, shortened(result.word, _IN_A_QUESTION)
        doubt, settle = mode.doubtful[word], partial(partial, mode.set_done, word)
        question = Question(f"entry {word}", "", {}, f"It {doubt}.", word)
        if doubt in (account.ABSENT, account.UNCLEAR):
            answers: Offers = {"Yes": settle(word in mode.done)}
            answers["Correct"] = partial(self._remedies.respell, word)
            answers["Remove"] = self._edit(lambda now: edits.respell_entry(now, word, ""))
            return question._replace(text=f"Does the list say {name}?", answers=answers)
        answers = {"Yes": settle(True), "Not yet": settle(False)}
        cells = mode.places_of(result)[0].runs[0]
        return question._replace(
            text=f"Have you found {name} already?", answers=answers, cells=cells
        )

    def _of_typo(self, solution: Solution, result: Result) -> Question:
        mode, document, word = self._mode, self._document, result.word
        miss = result.near_misses[mode.selection.place if mode.selection.only == result else 0]
        cells, key = miss.place.points, f"entry {word}"
        spelling = _as_word(miss.reads, word, document.puzzle.entries)

        def change_grid() -> None:
            document.apply(lambda now: edits.spell_along(now, word, cells), cells[miss.odd[0]])

        def change_word() -> None:
            mode.wanted_word = spelling
            document.apply(lambda now: edits.respell_entry(now, word, spelling))

        def leave() -> None:
            self._leave(key)()
            if word in mode.doubtful:
                mode.set_done(word, False)

        listed, seen = (shortened(text, _IN_A_QUESTION) for text in (word.upper(), miss.reads))
        detail = f"The grid {'was read as' if mode.has_pen else 'has'} {seen}."
        answers: Offers = {}
        if miss.edit in (Slip.WRONG, Slip.SWAPPED):  # any other would move letters along
            answers["Change the grid"] = change_grid
            if broken := _words_through(solution, {cells[at] for at in miss.odd}):
                detail += f" Changing it breaks {shortened(first_few(broken, 1))}."
        elif not mode.has_pen:
            answers["Mend the grid…"] = self._remedies.mend
        if spelling:
            answers["Change the word"] = change_word
        elif mode.has_pen:  # where the list may have been misread
            answers["Retype it"] = partial(self._remedies.respell, word)
        text = (
            f"Should it be {listed} or {seen}?" if spelling else f"Should the grid have {listed}?"
        )
        return Question(key, text, answers | {"Leave it": leave}, detail, word, miss.place.runs[0])

    def _of_page(self) -> Iterator[Question]:
        mode, remedies = self._mode, self._remedies
        warnings = {} if mode.hides else mode.account.warnings
        if why := warnings.get("the grid"):
            answers: Offers = {"Yes": self._leave("grid")}
            answers["Point it out"] = partial(remedies.point_out, "grid")
            yield Question("grid", "Is this the whole grid?", answers, why)
        if why := warnings.get("the list"):
            cells = mode.account.unlisted[0].points if mode.account.unlisted else ()
            answers = {"Yes": self._leave("list"), "Add a list…": remedies.add_list}
            has_list = self._document.puzzle.entries
            text = "Is the list complete?" if has_list else "Go on without a list?"
            yield Question("list", text, answers, why, cells=cells)

    def _of_text(self) -> Iterator[Question]:
        source, puzzle = self._document.reading.source, self._document.puzzle
        for span in (span for span in source.spans if span.is_doubtful):
            if span.role != "entry" or span.entry in puzzle.entries:
                yield self._of_span(span)
        for note in doubts_among(puzzle.notes):
            if note not in source.covered_notes:
                answers = {"Yes": self._leave(note), "Edit the puzzle": self._remedies.edit}
                yield Question(note, "Was this read rightly?", answers, note)

    def _of_span(self, span: Span) -> Question:
        source = self._document.reading.source
        text, line = (
            source.text[span.start : span.stop],
            source.text[slice(*source.line_round(span))],
        )

        def say(said: Span) -> Callable[[], None]:
            return self._edit(lambda now: edits.relabel(now, said))

        leave = self._leave(key := span_key(text))
        answers = {"Yes": say(Span("entry", span.start, span.stop)), "No": leave}
        if span.role == "entry":
            answers = {"Yes": leave, "No": say(Span("other", span.start, span.stop))}
            ends = {one.stop: one.start for one in source.spans if one.role == "entry"}
            if " " in text:
                answers["Split it"] = say(Span("entry", span.start + text.rindex(" "), span.stop))
            elif span.start - 1 in ends and source.text[span.start - 1] == " ":
                answers["Join it"] = say(Span("entry", ends[span.start - 1], span.stop))
        detail = "" if letters(line) == letters(text) else f"It is in “{single_line(line)}”."
        return Question(key, f"Is {quoted(text)} a word to find?", answers, detail, span=span)

    def _of_letters(self) -> Iterator[Question]:
        document = self._document

        def put(cell: Point, letter: str) -> None:
            document.apply(lambda now: edits.retype(now, {cell: letters(letter) or GAP}), cell)

        for cell in in_reading_order(doubts := document.reading.doubts):
            likely = written(document.puzzle.grid.at(cell)).strip(), *doubts[cell]
            yield letter_question(cell, likely, partial(put, cell))


def span_key(text: str) -> str:
    """The key of the question about a stretch of a source, which has this text."""
    return f"text {text}"


def _as_word(reads: str, entry: str, entries: Sequence[str]) -> str:
    """What a grid reads, in an entry's case and with its spaces, or "" if that is no word."""
    parts, rest = list[str](), one_per_letter(reads)
    for part in entry.split()[:-1] if len(rest) == len(letters(entry)) else ():
        parts, rest = [*parts, rest[: len(letters(part))]], rest[len(letters(part)) :]
    if not all(is_word(part, entries) for part in (*parts, rest)):
        return ""
    text = written(" ".join([*parts, rest]))
    return text.lower() if entry.islower() else text.title() if entry.istitle() else text


def _words_through(solution: Solution, cells: set[Point]) -> list[str]:
    """The found words that have no place without these cells."""
    found = (result for result in solution.results if result.matches)
    return [r.word for r in found if all(cells.intersection(m.points) for m in r.matches)]
