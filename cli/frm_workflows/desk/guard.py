"""Lets only the editor's own page reach the desk.

Every user of this machine can connect to a loopback port, and every web site can make a browser do so. So each
address begins with a secret. It is not kept in a cookie, since a browser sends those to every port of a host.
"""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 2_000_000
_REFUSAL = "This is not the desk's address. Open the one that `frm review` printed; it is new with each start.\n"
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int, secret: str, plays_from_web: bool) -> None:
        self._app = app
        self._secret = secret.encode()
        self._hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
        media = "media-src 'self' http: https:" if plays_from_web else "media-src 'self'"
        self._headers = {**_HEADERS, "Content-Security-Policy": "; ".join((*_POLICY, media))}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        headers = Headers(scope=scope)
        answer = self._app
        if not (self._knows_secret(scope["path"]) and self._is_own_page(scope["method"], headers)):
            answer = PlainTextResponse(_REFUSAL, 403)
        elif "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            answer = PlainTextResponse(f"A request states its length, of at most {MAX_BODY_BYTES:,} bytes.\n", 413)
        await answer(scope, receive, send_guarded)

    def _knows_secret(self, path: str) -> bool:
        given = path.removeprefix("/").partition("/")[0]
        return secrets.compare_digest(given.encode("utf-8", "replace"), self._secret)

    def _is_own_page(self, method: str, headers: Headers) -> bool:
        host = headers.get("host")
        if host not in self._hosts:  # A site can point its own name at this machine.
            return False
        if "origin" in headers:
            return headers["origin"] == f"http://{host}"
        return method in ("GET", "HEAD")
