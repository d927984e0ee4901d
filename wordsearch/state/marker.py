"""Marking a word in the grid: by a drag, or by choosing one end and then the other."""

from wordsearch.common.point import Point
from wordsearch.state.answers import Answers


class Marker:
    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._is_new = False

    def press(self, point: Point) -> None:
        self._is_new = self._answers.stroke is None
        self._answers.set_stroke((self._answers.stroke or (point,))[0], point)

    def move(self, point: Point) -> None:
        if (stroke := self._answers.stroke) and stroke[1] != point:
            self._answers.set_stroke(stroke[0], point)

    def release(self) -> None:
        """A first click leaves its cell waiting for the other end."""
        if (stroke := self._answers.stroke) and not (self._is_new and stroke[0] == stroke[1]):
            self._answers.mark(stroke)

    def choose(self, point: Point) -> None:
        self.press(point)
        self.release()
