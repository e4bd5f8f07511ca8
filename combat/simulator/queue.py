"""The queue of simulations. It is kept in the database, so that any number of server processes share one worker."""

import os
import subprocess
import sys
from datetime import timedelta
from pathlib import Path
from threading import Lock, Thread
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from combat.models import Campaign, Simulation
from combat.rules.game import AnyScene
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.simulator import snapshot

State = Simulation.State
MOST_WAITING = 8
MOST_WAITING_FOR_A_CAMPAIGN = 3
KEPT_FOR_A_CAMPAIGN = 6
PRESUMED_DEAD_AFTER = timedelta(seconds=60)

_has_a_worker = Lock()  # held while a worker that this process started is alive


def unfinished() -> QuerySet[Simulation]:
    return Simulation.objects.filter(state__in=(State.QUEUED, State.RUNNING))


def submit(campaign: Campaign, scene: AnyScene, fights: int, caption: dict[str, Any]) -> None:
    stored = snapshot.dump(campaign.game, scene)
    with transaction.atomic():
        # PostgreSQL would let two requests count the same free place.
        Campaign.objects.select_for_update().order_by("pk").values("pk").first()
        if unfinished().filter(campaign=campaign).count() >= MOST_WAITING_FOR_A_CAMPAIGN:
            raise Refusal(
                say(
                    "This campaign already has %(count)s simulations under way. Wait, or cancel one.",
                    count=MOST_WAITING_FOR_A_CAMPAIGN,
                )
            )
        if unfinished().count() >= MOST_WAITING:
            raise Refusal(say("The simulator's queue is full. Try again in a minute."))
        campaign.simulations.create(scene=stored, fights=fights, caption=caption)
        kept = list(campaign.simulations.values_list("pk", flat=True)[:KEPT_FOR_A_CAMPAIGN])
        campaign.simulations.filter(pk__lt=kept[-1]).exclude(pk__in=unfinished()).delete()
    keep_going()


def cancel(campaign: Campaign, key: str) -> None:
    """The worker finds out at its next report."""
    unfinished().filter(campaign=campaign, key=key).update(state=State.CANCELLED, scene=None)


def keep_going() -> None:
    """Starts a worker if there is work and no sign of one. Every look at a simulation's progress comes through here."""
    now = timezone.now()
    recently = now - PRESUMED_DEAD_AFTER
    if not unfinished().exists() or unfinished().filter(heard_at__gte=recently).exists():
        return
    unfinished().filter(state=State.RUNNING, heard_at__lt=recently).update(state=State.FAILED, scene=None)
    # Of two servers that get here together, only one changes these rows.
    if not _has_a_worker.locked() and unfinished().exclude(heard_at__gte=recently).update(heard_at=now):
        start_worker()


def start_worker() -> None:
    if _has_a_worker.acquire(blocking=False):
        Thread(target=_keep_a_worker, daemon=True).start()


def _keep_a_worker() -> None:
    root = str(Path(__file__).resolve().parents[2])
    paths = os.pathsep.join(filter(None, (root, os.environ.get("PYTHONPATH"))))
    try:
        subprocess.run(
            [sys.executable, "-P", "-m", "django", "simulate"],
            env={**os.environ, "PYTHONPATH": paths},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # by which it knows that this server is still there
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),  # on Windows, which has no `nice`
            check=False,
        )
    finally:
        _has_a_worker.release()
