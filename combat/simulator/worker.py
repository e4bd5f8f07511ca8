"""Works through the queue, in a process of its own."""

import logging
from collections.abc import Callable
from contextlib import closing
from time import monotonic

from django.db import IntegrityError, transaction
from django.utils import timezone

from combat import shapes
from combat.models import Simulation
from combat.simulator import snapshot
from combat.simulator.cores import running_totals, usable_cores

State = Simulation.State
FIRST_REPORT_SECONDS = 0.2
REPORT_EVERY_SECONDS = 0.5
MOST_SECONDS = 90

logger = logging.getLogger(__name__)


def drain(pulse: Callable[[], None] = lambda: None) -> None:
    """`pulse` is called before each report, and raises KeyboardInterrupt once the server has gone."""
    while job := _claim():
        try:
            _run(job, pulse)
        except KeyboardInterrupt:
            _report(job, state=State.FAILED, scene=None)
            raise
        except Exception:
            logger.exception("A simulation failed")
            _report(job, state=State.FAILED, scene=None)


def _claim() -> Simulation | None:
    """Nothing, if another worker is busy: he will see to the rest of the queue."""
    queued = Simulation.objects.filter(state=State.QUEUED)
    while job := queued.select_related("campaign").last():
        try:
            with transaction.atomic():
                if queued.filter(pk=job.pk).update(state=State.RUNNING, heard_at=timezone.now()):
                    return job
        except IntegrityError:
            break
    return None


def _report(job: Simulation, **columns: object) -> bool:
    """False once it has been cancelled."""
    return bool(Simulation.objects.filter(pk=job.pk, state=State.RUNNING).update(heard_at=timezone.now(), **columns))


def _run(job: Simulation, pulse: Callable[[], None]) -> None:
    game = job.campaign.game
    totals = running_totals(game, snapshot.load(game, job.scene), job.fights, usable_cores())
    began = monotonic()
    next_report = began + FIRST_REPORT_SECONDS
    with closing(totals):
        for tally in totals:
            now = monotonic()
            if tally.fights == job.fights or now - began >= MOST_SECONDS:
                _report(job, tally=shapes.dump(tally), state=State.DONE, scene=None)
                return
            if now >= next_report:
                pulse()
                if not _report(job, tally=shapes.dump(tally)):
                    return
                next_report = now + REPORT_EVERY_SECONDS
