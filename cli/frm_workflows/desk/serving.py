"""Runs the desk on a loopback port, and opens it in the browser."""

import os
import secrets
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from starlette.routing import Mount, Router
from starlette.types import ASGIApp

from formula_rules import FrmError
from frm_workflows.desk.guard import Guard

LOOPBACK = "127.0.0.1"


class Server:
    """Takes its port at once, so that a port in use is told before the slow work. Port 0 is any free one."""

    def __init__(self, port: int) -> None:
        try:
            self._socket = socket.create_server((LOOPBACK, port))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
            raise FrmError(f"port {port} cannot be used: {cause}; choose another, or leave out --port") from None
        self._port = self._socket.getsockname()[1]
        self._secret = secrets.token_urlsafe(24)
        self.address = f"http://{LOOPBACK}:{self._port}/{self._secret}/"

    def run(self, app: ASGIApp, plays_from_web: bool) -> None:
        """Until Ctrl-C, which is raised again once the server has stopped."""
        guarded = Guard(Router([Mount(f"/{self._secret}", app)]), self._port, self._secret, plays_from_web)
        config = uvicorn.Config(
            guarded,
            log_level="critical",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,  # A paused player keeps its connection open for ever.
        )
        uvicorn.Server(config).run([self._socket])


@contextmanager
def opened_in_browser(address: str) -> Iterator[None]:
    """Other users can read a browser's command line, so it gets a private file that leads on to the address."""
    with tempfile.TemporaryDirectory(prefix="frm-review-") as folder:
        signpost = Path(folder, "desk.html")
        signpost.write_text(
            f'<!DOCTYPE html><title>frm review</title><meta http-equiv="refresh" content="0; url={address}">'
            f'<a href="{address}">Open the desk</a>\n'
        )
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[signpost.as_uri()], daemon=True).start()
        yield
