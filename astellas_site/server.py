"""Daphne, run inside a management command."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from importlib import import_module

from django.conf import settings

from astellas_site.network import lan_addresses as lan_addresses  # a released name
from astellas_site.tunnels.tunnel import tunnel

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
SWITCH_SECONDS = 0.001
COLLECTION_THRESHOLDS = 20_000, 20, 50


def claim(interface: str, port: int) -> int:
    """Raises OSError if the port cannot be had. Port 0 means any free one."""
    with socket.socket() as probe:
        if os.name != "nt":  # there, this would let two servers share a port
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((interface, port))
        return int(probe.getsockname()[1])


def _tune_interpreter() -> None:
    # The event loop gives up the interpreter at every socket write, and would wait 5 ms to get it back from a painter.
    sys.setswitchinterval(SWITCH_SECONDS)
    # A full collection stops every table for as long as it takes to walk the heap.
    import_module(settings.ROOT_URLCONF)  # so that the views are frozen too
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)


def _stop_on_signals(stop: Callable[..., None]) -> None:
    """Twisted hears SIGTERM only once it runs, and never SIGHUP, which is what closing a terminal's window sends."""
    signal.signal(signal.SIGTERM, stop)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, stop)


def serve(interface: str, port: int, when_listening: Callable[[], None]) -> None:
    # Importing Daphne installs Twisted's reactor, which other commands must not do.
    from daphne import http_protocol, ws_protocol
    from daphne.server import reactor

    from astellas_site import bodies, sockets
    from astellas_site.asgi import application

    _tune_interpreter()
    _stop_on_signals(reactor.sigTerm)
    http_protocol.WebRequest = bodies.GuardedRequest  # Daphne has no setting for either
    ws_protocol.WebSocketFactory.protocol = sockets.RoomySocket
    tunnel.target = f"http://{LOOPBACK}:{port}"
    bodies.GuardedServer(
        bodies.with_bodies(application),
        endpoints=[f"tcp:port={port}:interface={interface}"],
        websocket_timeout=-1,  # the default closes a day-old socket with a code that htmx does not retry
        ready_callable=when_listening,
    ).run()
    tunnel.stop()
