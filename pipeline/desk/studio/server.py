"""Serves the studio on this computer alone."""

import logging
import socket
from contextlib import suppress
from pathlib import Path

from waitress.server import BaseWSGIServer, create_server

from pipeline.core.files import write_atomically
from pipeline.desk.studio.app import MOST_UPLOADED, make_app
from pipeline.desk.studio.state import Studio, own_folder

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8713


def make_server(root: Path, editor: str, port: int | None) -> tuple[BaseWSGIServer, Studio]:
    """With no port, the usual one or else any that is free. Raises OSError if a named one is taken."""
    studio = Studio(root, editor)
    listener = _listen(port, own_folder(root) / "port")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A table asks for nine faces at once.
    # Above the studio's own limit, so that an editor whose file is a little too large is told so in words.
    server = create_server(make_app(studio), sockets=[listener], max_request_body_size=4 * MOST_UPLOADED)
    assert isinstance(server, BaseWSGIServer)
    return server, studio


def _listen(port: int | None, note: Path) -> socket.socket:
    """Opens the port. It tries for the same one each time, as a browser keeps unsaved text by address."""
    if port:
        return socket.create_server((LOOPBACK, port))
    if port is None:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, USUAL_PORT))
    with suppress(OSError, ValueError, OverflowError):
        return socket.create_server((LOOPBACK, int(note.read_bytes())))
    listener = socket.create_server((LOOPBACK, 0))
    with suppress(OSError):
        write_atomically(note, b"%d" % listener.getsockname()[1])
    return listener


def address_of(server: BaseWSGIServer) -> str:
    assert server.socket is not None
    return f"http://{LOOPBACK}:{server.socket.getsockname()[1]}/"
