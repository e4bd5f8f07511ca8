"""This server's one tunnel, which is off until the host turns it on."""

import logging
import threading
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings

from astellas_site.tunnels import choice
from astellas_site.tunnels.service import Service
from astellas_site.tunnels.status import Phase, Status
from astellas_site.tunnels.supervisor import Supervisor

UNDER_WAY = (Phase.STARTING, Phase.ON, Phase.RECONNECTING)
logger = logging.getLogger("astellas.tunnel")


class Tunnel:
    def __init__(self) -> None:
        self.target = ""  # the server's own address, once it has one
        self.status = Status()
        self.watchers: list[Callable[[Status], None]] = []
        self.last_visited = ""  # the address at which the latest request came through
        self._shared: set[str] = set()
        self._supervisor: Supervisor | None = None
        self._switch = threading.Lock()

    @property
    def is_offered(self) -> bool:
        """A server with a public URL is on the internet already."""
        return bool(self.target) and not settings.PUBLIC_URL

    @property
    def has_been_on(self) -> bool:
        return bool(self._shared)

    @property
    def has_moved(self) -> bool:
        """Players may hold links to an earlier address, and nobody has come to this one yet."""
        return self.status.shared_address not in ("", self.last_visited) and len(self._shared) > 1

    def start(self, service: type[Service]) -> None:
        """Asking twice keeps the address, and so does asking for a missing program. After a failure, it tries again."""
        with self._switch:
            if self.status.phase in UNDER_WAY and (self.status.service is service or not service.find()):
                return
            self._end_supervisor()
            if not service.find():
                self._report(Status(Phase.MISSING, service))
                return
            self._report(Status(Phase.STARTING, service))
            self._supervisor = Supervisor(service, self.target, self._report)
            self._supervisor.start()

    def stop(self) -> None:
        """Returns once the program has ended."""
        with self._switch:
            self._end_supervisor()
            self._report(Status())

    def _end_supervisor(self) -> None:
        if self._supervisor:
            self._supervisor.stop()
            self._supervisor = None

    def _report(self, status: Status) -> None:
        if status == self.status:
            return
        _answer_to(status.address, instead_of=self.status.address)
        if status.service and status.phase is Phase.ON:
            self._shared.add(status.address)
            choice.remember(status.service)
        self.status = status
        logger.info("The tunnel is now %s %s", status.phase, status.address)
        for watcher in self.watchers:
            try:
                watcher(status)
            except Exception:  # say, a terminal that was closed
                logger.exception("The tunnel's state could not be reported")


def _answer_to(address: str, instead_of: str) -> None:
    hosts = list(settings.ALLOWED_HOSTS)
    if former := urlsplit(instead_of).hostname:
        hosts.remove(former)
    if host := urlsplit(address).hostname:
        hosts.append(host)
    settings.ALLOWED_HOSTS = hosts


tunnel = Tunnel()
