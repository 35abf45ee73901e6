"""The server's socket, token, log and shutdown."""

import errno
import logging
import os
import signal
import socket
from typing import Any

import uvicorn
from fastapi import FastAPI

from mtproof.cli.server.gate import is_loopback
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.tasks.serving.answers import without_text

_MAKE_TOKEN = 'python -c "import secrets; print(secrets.token_urlsafe())"'


def read_token(host: str) -> bytes | None:
    """From the environment, since other users can read a command's arguments."""
    token = os.environ.get("MTPROOF_TOKEN")
    if token is None and not is_loopback(host):
        raise InputError(
            f"Other machines may reach --host {host!r}, so it needs a token in the environment "
            f"variable MTPROOF_TOKEN. Make one with: {_MAKE_TOKEN}"
        )
    if token is None:
        return None
    if not (token := token.strip()) or not (token.isascii() and token.isprintable()):
        raise InputError(
            f"MTPROOF_TOKEN is empty, or is not plain ASCII. Make a token with: {_MAKE_TOKEN}"
        )
    return token.encode()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} of {host} is in use."
            raise InputError(f"{cause} Stop what listens there, or give another --port.") from error
        cause = f"Cannot listen on port {port} of {host}: {error.strerror}."
        raise InputError(f"{cause} Check --host and --port.") from error
    # Or each response's body waits 40 ms for its head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _WithoutText(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        return without_text(ei[1])


def server_of(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        # httptools takes headers of any size, and loses the body if a client offers HTTP/2.
        http="zttp",
        ws="none",
        lifespan="off",
        proxy_headers=False,
        log_config=None,
        log_level="error",
        access_log=False,  # A path or a query may hold a user's text.
    )
    return uvicorn.Server(config)


def run(app: FastAPI, listener: socket.socket) -> None:
    """Until SIGTERM or Ctrl-C, and then until the requests in hand are answered."""
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutText("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], force=True)
    server = server_of(app)
    handler.addFilter(lambda _: not server.force_exit)  # Each request that is cut off would log.
    for number in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises it again once it has stopped.
        signal.signal(number, server.handle_exit)
    host, port = listener.getsockname()[:2]
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    report(f"Listening on {address} (the API is at {address}/docs)")
    server.run([listener])
    if server.force_exit:
        raise KeyboardInterrupt
