import os
import sys
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand

from combat.simulator import worker
from combat.simulator.playing import spare_the_collector

STDOUT = 1


class Command(BaseCommand):
    help = "Plays the simulations that are waiting, and exits. The server starts it when there are any."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if sys.platform != "win32":
            os.nice(10)
        spare_the_collector()
        with suppress(KeyboardInterrupt):  # the Ctrl+C that stops the server
            worker.drain(_pulse)


def _pulse() -> None:
    """The server reads this process's output, so a dot cannot be written once it has stopped, however it stopped."""
    try:
        os.write(STDOUT, b".")
    except OSError as error:
        raise KeyboardInterrupt from error
