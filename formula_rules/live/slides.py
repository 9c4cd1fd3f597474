"""Which slide is shown during a live session: the one that the caller named last, or else the follower's."""

from functools import partial

from formula_rules.live.window import Window
from formula_rules.model.slide_set import SlideSet
from formula_rules.packs.language import Language
from formula_rules.timeline.follower import SlideFollower
from formula_rules.timeline.screen import Screen, SlideChange


class LiveSlides:
    """Offsets are into the lecture."""

    def __init__(self, slide_set: SlideSet, language: Language) -> None:
        self._slide_set = slide_set
        self._language = language
        self._changes: list[SlideChange] = []
        self._follower = SlideFollower(slide_set.contents, language) if len(slide_set.slides) > 1 else None
        self.current = slide_set.slides[0].slide if len(slide_set.slides) == 1 else None
        """The number of the slide on screen, as far as anything tells."""

    def show(self, slide: int, offset: int) -> None:
        """The caller says that the slide with this number is on screen from here on."""
        indices = {summary.slide: index for index, summary in enumerate(self._slide_set.slides)}
        if self._follower and self.current is not None:
            self._changes = [SlideChange(0, indices[self.current])]
        self._follower = None
        earlier = [change for change in self._changes if change.offset < offset]
        self._changes = [*earlier, SlideChange(offset, indices.get(slide))]
        self.current = slide

    def screen(self, window: Window) -> Screen | None:
        if not self._slide_set.slides:
            return None
        changes = [SlideChange(max(offset - window.base, 0), slide) for offset, slide in self._changes]
        follow = partial(self._follower.timeline, window.text, window.base) if self._follower else None
        return Screen(window.text, self._slide_set, self._language, changes, follow)

    def move_on(self, window: Window, screen: Screen, until: int) -> None:
        """Takes in final words. Nobody will ask about the text before `until` again."""
        if self._follower and window.text:
            self.current = screen.stretches()[-1].slide
            self._follower.leave_behind(until)
        while len(self._changes) > 1 and self._changes[1].offset <= window.base:
            del self._changes[0]
