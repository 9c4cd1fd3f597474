"""When to search a whole frame. Searches in vain are rationed, so that a video without slides is not slow."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from frm_workflows.watching.grey import Grey, levels

_FIRST_SEARCHES = 20
_SECONDS_A_SEARCH = 60.0
_COST_OF_A_SUCCESS = 0.25  # Even these must end, where the camera never stands still.
_PAUSE_GROWTH = 2.5
_LONGEST_PAUSE = 300.0
_TRIES_AT_THE_END = 4

_THUMBNAIL = 32, 18
_OTHER_GREY = 20.0
_OTHER_SCENE = 0.3  # the share of the thumbnail that has another grey


@dataclass
class _Scene:
    """A view, such as that of the speaker, in which a search has failed."""

    thumbnail: Grey
    failures: int = 0
    pause: float = 1.0
    next_search: float = 0.0


class Ration:
    def __init__(self) -> None:
        self._scenes: list[_Scene] = []
        self._spent = 0.0

    def is_due(self, picture: Image.Image, seconds: float) -> bool:
        return self._has_searches_left(seconds) and seconds >= self._scene(picture).next_search

    def is_worth_a_last_try(self, picture: Image.Image, seconds: float) -> bool:
        return self._has_searches_left(seconds) and self._scene(picture).failures < _TRIES_AT_THE_END

    def note_success(self) -> None:
        self._spent += _COST_OF_A_SUCCESS

    def note_failure(self, picture: Image.Image, seconds: float) -> None:
        scene = self._scene(picture)
        if not scene.failures:
            self._scenes.append(scene)
        self._spent += 1
        scene.failures += 1
        scene.pause = min(scene.pause * _PAUSE_GROWTH, _LONGEST_PAUSE)
        scene.next_search = seconds + scene.pause

    def _has_searches_left(self, seconds: float) -> bool:
        return self._spent < _FIRST_SEARCHES + seconds / _SECONDS_A_SEARCH

    def _scene(self, picture: Image.Image) -> _Scene:
        thumbnail = levels(picture.resize(_THUMBNAIL, Image.Resampling.BOX))
        for scene in self._scenes:
            if (np.abs(scene.thumbnail - thumbnail) > _OTHER_GREY).mean() < _OTHER_SCENE:
                return scene
        return _Scene(thumbnail)
