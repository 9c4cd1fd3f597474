"""The desk's addresses. A request names lectures and slides by number, and never a file."""

import asyncio
import json
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import asdict, replace
from importlib.resources import files
from pathlib import Path, PurePath
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from formula_rules import FrmError, write_result
from frm_plugins.outputs.page.recording import is_on_web
from frm_workflows.desk import views
from frm_workflows.desk.desk import Desk
from frm_workflows.desk.parts import part_between, parts_of
from frm_workflows.desk.sitting import Sitting
from frm_workflows.desk.views import Json
from frm_workflows.review.editing import Change, ConflictError, Verdict

Answer = Callable[[Json], Json | Response]

EXPORTS = ("vtt", "srt", "ttml", "markdown", "text")
# Not the system's table: on Windows it may call a script plain text, which no browser then runs.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
_LECTURE_PAGE = files("frm_plugins.outputs.page")
_ASSETS = {
    asset.name: asset
    for asset in (
        *(files("frm_workflows.desk") / "assets").iterdir(),
        *(_LECTURE_PAGE / "font").iterdir(),
        _LECTURE_PAGE / "assets" / "base.css",
        _LECTURE_PAGE / "assets" / "formulae.css",
    )
    if PurePath(asset.name).suffix in _MEDIA_TYPES
}


def make_app(desk: Desk) -> Starlette:
    answers = _Answers(desk)
    lecture = "/lectures/{number:int}"
    routes = [
        _route("GET", "/", _asset),
        _route("GET", "/assets/{name}", _asset),
        _route("GET", "/course", answers.course),
        _route("POST", "/preview", _preview),
        _route("POST", "/parts", _parts),
        _route("POST", "/part-between", _part_between),
        _route("POST", "/forget", answers.forget),
        _route("GET", lecture, answers.lecture),
        _route("GET", lecture + "/progress", answers.progress),
        _route("GET", lecture + "/review", answers.review),
        _route("GET", lecture + "/words", answers.words),
        _route("GET", lecture + "/alike", answers.alike),
        _route("GET", lecture + "/media", answers.media),
        _route("GET", lecture + "/slides/{slide:int}", answers.slide),
        _route("GET", lecture + "/slides/{slide:int}/picture", answers.picture),
        _route("POST", lecture + "/changes", answers.change),
        _route("POST", lecture + "/give-up-lost", answers.give_up_lost),
        _route("POST", lecture + "/remember", answers.remember),
        _route("POST", lecture + "/export", answers.export),
    ]
    return Starlette(routes=routes)


def _route(method: str, path: str, answer: Answer) -> Route:
    """`answer` gets the values of the query, the body and the path as one mapping, and runs in a thread."""

    async def endpoint(request: Request) -> Response:
        try:
            body = json.loads(await request.body() or "{}")
            reply = await _in_thread(answer, {**request.query_params, **body, **request.path_params})
        except ConflictError as error:
            return JSONResponse({"error": str(error)}, 409)
        except (FrmError, OSError) as error:
            return JSONResponse({"error": str(error)}, 422)
        except (LookupError, TypeError, ValueError, RecursionError) as error:
            return JSONResponse({"error": f"the request was not understood: {error!r}"}, 400)
        if isinstance(reply, Response):
            return reply
        return Response(json.dumps(reply), media_type="application/json")  # As ASCII, which holds any file's name.

    return Route(path, endpoint, methods=[method])


async def _in_thread(answer: Answer, asked: Json) -> Json | Response:
    """Not in a pool's thread: Ctrl-C would have to wait for that, and a recording may take an hour to transcribe."""
    reply: Future[Json | Response] = Future()
    reply.set_running_or_notify_cancel()

    def work() -> None:
        try:
            reply.set_result(answer(asked))
        except Exception as error:
            reply.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(reply)


class _Answers:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def course(self, asked: Json) -> Json:
        desk, options = self._desk, self._desk.options
        return {
            "title": desk.title,
            "lectures": [{"name": name, "title": title} for name, title in desk.titles().items()],
            "captions": {"notation": options.notation, "replace": options.replace, "reflow": options.reflow},
        }

    def lecture(self, asked: Json) -> Json:
        return views.lecture(self._desk.refreshed(asked["number"]))

    def progress(self, asked: Json) -> Json:
        if not self._desk.is_quick_to_open(asked["number"]):
            return {"awaitsTranscription": True}
        return views.progress(self._desk.refreshed(asked["number"]))

    def review(self, asked: Json) -> Json:
        sitting = self._sitting(asked)
        state = sitting.read()
        if state.revision == asked.get("known"):
            return {"revision": state.revision}
        return views.review(sitting, state)

    def words(self, asked: Json) -> Json:
        sitting = self._sitting(asked)
        start, end = _ends(asked)
        if not 0 <= start < end <= len(sitting.result.text):
            raise FrmError("these words are not in the transcript")
        return views.words(sitting, start, end)

    def alike(self, asked: Json) -> Json:
        return {"verdicts": [asdict(verdict) for verdict in self._sitting(asked).alike(*_ends(asked))]}

    def change(self, asked: Json) -> Json:
        sitting = self._sitting(asked)
        changes = [Change(_verdict(one["before"]), _verdict(one["after"])) for one in asked["changes"]]
        seen = list(filter(None, map(_verdict, asked["seen"])))
        return views.review(sitting, sitting.change(changes, seen))

    def give_up_lost(self, asked: Json) -> Json:
        sitting = self._sitting(asked)
        sitting.give_up_lost()
        return views.review(sitting, sitting.read())

    def remember(self, asked: Json) -> Json:
        self._sitting(asked)
        ticket, change = self._desk.remember(asked["number"], *_ends(asked))
        return {"ticket": ticket, "file": str(change.path), "added": change.added}

    def forget(self, asked: Json) -> Json:
        self._desk.forget(int(asked["ticket"]))
        return {}

    def export(self, asked: Json) -> Json:
        if asked["format"] not in EXPORTS or asked["notation"] not in ("unicode", "ascii", "latex"):
            raise FrmError("there is no such format or notation")
        wishes = {"notation": asked["notation"], "replace": bool(asked["replace"]), "reflow": bool(asked["reflow"])}
        result = self._sitting(asked).read().result
        return {"text": write_result(result, asked["format"], replace(self._desk.options, **wishes))}

    def media(self, asked: Json) -> Response:
        media = self._sitting(asked).work.media
        if media and is_on_web(media):
            return RedirectResponse(media)
        if not (media and Path(media).is_file()):
            raise HTTPException(404)
        # A browser tells a recording by its content. A type from the name could make a page of it.
        return FileResponse(media, media_type="application/octet-stream")

    def slide(self, asked: Json) -> Json:
        slides = {slide.slide: slide for slide in self._sitting(asked).result.slides}
        return {"formulae": [views.formula(latex) for latex in dict.fromkeys(slides[asked["slide"]].formulas)]}

    def picture(self, asked: Json) -> Response:
        media_type, content = self._desk.picture(asked["number"], asked["slide"])
        return Response(content, media_type=media_type)

    def _sitting(self, asked: Json) -> Sitting:
        sitting = self._desk.sitting(asked["number"])
        if "edition" in asked and int(asked["edition"]) != views.edition(sitting.result):
            raise FrmError("the transcript has changed since this page was loaded; load the page again")
        return sitting


def _asset(asked: Json) -> Response:
    name = asked.get("name", "desk.html")
    if name not in _ASSETS:
        raise HTTPException(404)
    return Response(_ASSETS[name].read_bytes(), media_type=_MEDIA_TYPES[PurePath(name).suffix])


def _preview(asked: Json) -> Json:
    return views.preview(str(asked["latex"]))


def _parts(asked: Json) -> Json:
    parts = parts_of(str(asked["latex"]))
    return {"parts": [{**views.formula(part.latex), "span": (part.start, part.end)} for part in parts]}


def _part_between(asked: Json) -> Json:
    (start, end), (other_start, other_end) = asked["spans"]
    return views.formula(part_between(str(asked["latex"]), (start, end), (other_start, other_end)).latex)


def _ends(asked: Json) -> tuple[int, int]:
    return int(asked["start"]), int(asked["end"])


def _verdict(given: Any) -> Verdict | None:
    if given is None:
        return None
    if given["decision"] not in ("accept", "reject"):
        raise ValueError(given["decision"])
    return Verdict(*_ends(given), str(given["latex"]), given["decision"], bool(given.get("is_dictated")))
