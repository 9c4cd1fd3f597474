"""What the desk asks about one lecture: its queue, and suggestions for any of its words."""

import threading
from collections.abc import Callable
from functools import cached_property

from formula_rules import Result
from formula_rules.advice.second_look import SecondLook
from formula_rules.annotator import pipeline_of
from formula_rules.pipeline import Pipeline
from frm_workflows.desk.queue import Item, make_queue
from frm_workflows.desk.suggestions import Suggestion, suggestions_for
from frm_workflows.lecture import Material, Method, prepare_lecture


class Adviser:
    """`result` is the lecture's, without a review. Several threads may use one at once."""

    def __init__(self, result: Result, make_pipeline: Callable[[], Pipeline]) -> None:
        self._result = result
        self._make_pipeline = make_pipeline
        self._lock = threading.Lock()

    @classmethod
    def of(cls, result: Result, material: Material, method: Method) -> "Adviser":
        """For what `annotate_lecture` made of this material. The deck is read again when it is first needed."""
        return cls(result, lambda: pipeline_of(*prepare_lecture(material, method, result.language)))

    def queue(self) -> list[Item]:
        with self._lock:
            return list(self._queue)

    def suggest(self, start: int, end: int) -> list[Suggestion]:
        """What `text[start:end]` may say, from any slide and from dictation, the best first."""
        start = max(start, 0)
        words = self._result.text[start : max(end, 0)]
        if not words.strip():
            return []
        start, end = start + len(words) - len(words.lstrip()), start + len(words.rstrip())
        with self._lock:
            return suggestions_for(self._look, start, end)

    def slide_at(self, offset: int) -> int | None:
        with self._lock:
            return self._look.slide_at(offset)

    @cached_property
    def _look(self) -> SecondLook:
        return SecondLook(self._make_pipeline(), self._result)

    @cached_property
    def _queue(self) -> list[Item]:
        return make_queue(self._result, self._look)
