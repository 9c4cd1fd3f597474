"""Has the regions of a sheet read by the recogniser, unless the cache knows them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from formula_rules import FrmError, ReadOptions
from formula_rules.io.recognisers import Recognise
from frm_plugins.cache import Cache
from frm_plugins.ocr.sheet import Sheet

if TYPE_CHECKING:
    from PIL.Image import Image

FINDER = 1
"""Goes up whenever other regions would be found on the same sheet."""
MAX_REGIONS = 60
# More at once are faster, but take more memory and are lost together at Ctrl-C.
_AT_ONCE = 12


class Reading(NamedTuple):
    """What the recogniser made of a region with so many `marks`. It has not been doubted yet."""

    latex: str
    marks: int
    left: int
    top: int
    right: int
    bottom: int


class SheetReader:
    def __init__(self, options: ReadOptions) -> None:
        if options.recogniser is None:
            raise FrmError("no formula recogniser is installed; see `frm plugins`")
        self._options = options
        self._recogniser = options.recogniser
        self._recognise: Recognise | None = None
        folder = options.ocr_model.resolve() if options.ocr_model else ""
        self.cache = Cache("ocr", f"{self._recogniser.identity} {folder}")

    def read(self, sheet: Sheet, on_model_work: Callable[[], None]) -> list[Reading] | None:
        """From the top down; None if the sheet cannot be drawn. A region past `MAX_REGIONS` reads as nothing."""
        content = ascii((FINDER, sheet.key, sheet.known)).encode()
        readings = _restored(self.cache.recall("sheets", content))
        if readings is None and (picture := sheet.draw()) is not None:
            readings = self._read_anew(picture, sheet, on_model_work)
            self.cache.keep("sheets", content, readings)
        return readings

    def _read_anew(self, picture: "Image", sheet: Sheet, on_model_work: Callable[[], None]) -> list[Reading]:
        from frm_plugins.ocr.ink import Ink
        from frm_plugins.ocr.regions import formula_regions

        ink = Ink(picture)
        regions = list(filter(ink.is_on_plain_ground, formula_regions(ink.marks, sheet.known)))
        answers = self._answers([ink.crop(region) for region in regions[:MAX_REGIONS]], on_model_work)
        answers += [""] * (len(regions) - len(answers))
        return [Reading(latex, len(region), *region.bounds) for latex, region in zip(answers, regions, strict=True)]

    def _answers(self, crops: Sequence["Image"], on_model_work: Callable[[], None]) -> list[str]:
        """A formula that stays on screen for several slides is read once."""
        contents = [f"{crop.size}".encode() + crop.tobytes() for crop in crops]
        crop_of = dict(zip(contents, crops, strict=True))
        answers = {content: self.cache.recall("crops", content) for content in crop_of}
        unread = [content for content, answer in answers.items() if not isinstance(answer, str)]
        if unread:
            self._load()  # first, since it may have something to say
            on_model_work()
        for start in range(0, len(unread), _AT_ONCE):
            batch = unread[start : start + _AT_ONCE]
            for content, answer in zip(batch, self._recognised([crop_of[each] for each in batch]), strict=True):
                answers[content] = answer
                self.cache.keep("crops", content, answer)
        return [answers[content] for content in contents]

    def _recognised(self, crops: Sequence["Image"]) -> list[str]:
        with self._blaming_the_recogniser():
            answers = list(self._load()(crops))
            if len(answers) != len(crops) or not all(isinstance(answer, str) for answer in answers):
                raise TypeError("it must give one string for each picture")
        return answers

    def _load(self) -> Recognise:
        if self._recognise is None:
            with self._blaming_the_recogniser():
                self._recognise = self._recogniser.load(self._options.ocr_model, self._tell)
        return self._recognise

    def _tell(self, line: str) -> None:
        self._options.progress(line, None)

    @contextmanager
    def _blaming_the_recogniser(self) -> Iterator[None]:
        try:
            yield
        except FrmError:
            raise
        except Exception as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            raise FrmError(f"the formula recogniser '{self._recogniser.identity}' failed: {cause}") from error


def _restored(entry: object) -> list[Reading] | None:
    if not isinstance(entry, list):
        return None
    kinds = [str, int, int, int, int, int]
    if not all(isinstance(fields, list) and list(map(type, fields)) == kinds for fields in entry):
        return None
    return [Reading(*fields) for fields in entry]
