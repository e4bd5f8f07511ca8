"""The one way through: may this seat? → the rules decide → store the changed parts and journal → commit → hook."""

from contextlib import nullcontext, suppress
from copy import copy
from typing import Any

from django.db import IntegrityError, connection, transaction

from combat import shapes
from combat.commands import hook
from combat.commands.base import TableCommand
from combat.commands.campaigns.edits import EditEntry
from combat.commands.chat.posts import Chat
from combat.commands.dice import real_dice
from combat.commands.dice.real_dice import AwaitedRoll, FacesNeeded, TableDice
from combat.commands.fights.overrules import telling_the_overruled
from combat.commands.fights.rounds import Advance
from combat.commands.maps import places
from combat.commands.maps.watch import Watch
from combat.commands.names import name_of, parse
from combat.commands.people.waits import waits_of
from combat.commands.powers.calls import answer_calls
from combat.commands.rights import authorise, still_seated, subjects
from combat.commands.secrets.revealing import reveal_what_heroes_hold
from combat.commands.undo import Redo, Undo
from combat.models import Campaign, JournalEntry, Seat, statements
from combat.models.journal import seats_column
from combat.models.keys import new_token
from combat.rules.play import Event, Play, id_source
from combat.rules.refusals import Forbidden, Refusal, Repeated
from combat.rules.words import say
from combat.store.batches import Batch, Lookout, NeedsLock
from combat.store.changes import CAMPAIGN, EVERYTHING
from combat.store.table import Table

MOST_AWAITED_ROLLS = 30
CAMPAIGN_COLUMNS = [each.attname for each in Campaign._meta.concrete_fields if each.name != "version"]


def execute(seat: Seat, command: Any, command_id: str = "") -> int:
    """Returns the campaign's new version, or raises a refusal and changes nothing."""
    commit = commit_of(carry_out(seat, command, command_id))
    hook.after(commit)
    return commit.version


def commit_of(table: Table) -> hook.Commit:
    campaign = table.campaign
    waits = waits_of(table) if campaign.calls_phones else {}
    return hook.Commit(campaign.pk, campaign.version, frozenset(table.changed), table.written, waits)


def carry_out(seat: Seat, command: Any, command_id: str = "", kept: Table | None = None) -> Table:
    """A table `kept` from before spares reading the rows, if it is still true. After a refusal it no longer is.

    The caller runs the hook.
    """
    try:
        if kept:
            with suppress(NeedsLock):
                return _decide_then_lock(kept, seat, command, command_id)
        return _lock_then_decide(seat, command, command_id)
    except (Refusal, IntegrityError):  # asked only now, since the journal's constraint stops a second copy anyway
        if command_id and JournalEntry.objects.filter(campaign=seat.campaign_id, command_id=command_id).exists():
            raise Repeated(say("That has already been done.")) from None
        raise


def _decide_then_lock(table: Table, seat: Seat, command: Any, command_id: str) -> Table:
    """Every write raises the campaign's version, so an unchanged version shows that the table was still true."""
    campaign, batch, version = table.campaign, Batch(), table.campaign.version
    # Django gives up a whole transaction when a save fails, so one that the caller holds gets a savepoint.
    savepoint = transaction.atomic() if connection.in_atomic_block else nullcontext()
    try:
        with savepoint, connection.execute_wrapper(batch):
            cast = set(table.rows)
            table.written, table.changed = [], set()
            table.include(subjects(command))
            _decide(table, seat, command, command_id)
    except Refusal:
        if Campaign.objects.filter(pk=campaign.pk, version=version).exists():
            raise
        raise NeedsLock from None
    with transaction.atomic():
        if not statements.claim_versions(campaign, version):
            raise NeedsLock
        batch.run()
    if table.rows.keys() != cast:
        table.changed.add(EVERYTHING)
    return table


def _lock_then_decide(seat: Seat, command: Any, command_id: str) -> Table:
    lookout = Lookout()
    with transaction.atomic():
        table = Table.load(seat.campaign_id, subjects(command), lock=True)
        with connection.execute_wrapper(lookout):
            _decide(table, seat, command, command_id)
        statements.update(table.campaign, ["version"])
    if lookout.saw_other_writes:
        table.is_true_to_rows = False
        table.changed.add(EVERYTHING)
    return table


def _decide(table: Table, seat: Seat, command: Any, command_id: str) -> None:
    campaign, sender = table.campaign, still_seated(table, seat)
    if sender is None:
        raise Forbidden(say("You no longer have a seat at this table."))
    authorise(table, sender, command)
    stored = {name: copy(getattr(campaign, name)) for name in CAMPAIGN_COLUMNS}
    if isinstance(command, Chat):  # talk never moves a fight on
        command.post(table, sender, command_id)
    else:
        _play(table, sender, command, command_id)
    if columns := [name for name, value in stored.items() if getattr(campaign, name) != value]:
        statements.update(campaign, columns)
        table.changed.add(CAMPAIGN)


def _play(table: Table, seat: Seat, command: Any, command_id: str) -> None:
    earlier = {each["id"] for each in table.campaign.awaited_rolls}
    if hasattr(command, "step") and (rolling := real_dice.closing_step(table)):
        if not isinstance(command, Advance):
            raise Refusal(say("Too late: the dice are already rolling."))
        _run(table, seat, seat.name, command, command_id, rolling, may_ask=False)
    else:
        _run(table, seat, getattr(command, "signed_by", "") or seat.name, command, command_id)
    _retry_awaited_rolls(table, seat, earlier)
    _move_on(table, seat)


def _retry_awaited_rolls(table: Table, seat: Seat, ids: set[str]) -> None:
    """Any command may complete one, change its dice, excuse its roller or overtake it. Running it again tells which."""
    for awaited in real_dice.awaited_rolls(table):
        if awaited.id in ids:
            command = parse(table.game, awaited.command, awaited.values)
            table.include(subjects(command))
            try:
                _run(table, seat, awaited.actor, command, "", awaited)
            except Refusal:  # overtaken while its dice were being typed
                real_dice.drop(table, awaited.id)
                table.include()
                dropped = Event("roll_dropped", {"command": awaited.command})
                _journal(table, awaited.actor, awaited.command, "", [dropped], is_undoable=False)


def _move_on(table: Table, seat: Seat) -> None:
    if not table.is_ready():
        table.campaign.is_held = False
    elif not table.campaign.is_held and not real_dice.closing_step(table) and not _awaits_a_trap(table):
        _run(table, seat, "", Advance(table.scene.ongoing.step.id), "")


def _awaits_a_trap(table: Table) -> bool:
    return table.maps.shown is not None and bool(table.maps.shown.catches)


def _run(
    table: Table,
    seat: Seat,
    actor: str,
    command: Any,
    command_id: str,
    resumed: AwaitedRoll | None = None,
    may_ask: bool = True,
) -> None:
    dice = TableDice(table, resumed.recorded if resumed else (), may_ask)
    play = Play(dice, id_source(f"{table.campaign.version + 1}-"))
    watch = Watch(table)
    try:
        if isinstance(command, TableCommand):
            command.apply(table, seat, play)
        else:
            with telling_the_overruled(table, seat, play):
                command.run(table.scene, play)
        answer_calls(table, play)
        if table.maps.shown:
            places.settle(table.maps.shown)
        watch.end(play, is_undo=isinstance(command, Undo | Redo))
    except FacesNeeded as missing:
        table.include()
        awaited = AwaitedRoll(play.new_id(), actor, name_of(command), shapes.dump(command), dice.used, missing.needed)
        _put_aside(table, awaited, resumed, command_id)
        return
    if resumed:
        real_dice.drop(table, resumed.id)
    table.campaign.is_held |= play.holds_the_step
    real_dice.tell_of_typed(table, dice, play)
    table.write(table.image_in_use())
    for entry in play.kept:
        EditEntry(table.game.kind_of(entry), entry.key, shapes.dump(entry)).apply(table, seat, play)
    reveal_what_heroes_hold(table, play)
    is_undoable = getattr(command, "is_undoable", True) and bool(table.before or play.events)
    _journal(table, actor, name_of(command), command_id, play.events, is_undoable, play.opens_round)


def _put_aside(table: Table, awaited: AwaitedRoll, resumed: AwaitedRoll | None, command_id: str) -> None:
    events: list[Event] = []
    if resumed is None:
        _check_room_for(table, awaited)
    elif awaited.needed == resumed.needed and len(awaited.recorded) == len(resumed.recorded):
        return
    elif awaited.rollers & resumed.rollers:  # still the same request
        awaited.id = resumed.id
        awaited.typed = [each for each in resumed.typed if each in awaited.recorded]
        events = real_dice.tell_of_changed(table, resumed, awaited)
    else:
        real_dice.drop(table, resumed.id)
    real_dice.keep(table, awaited)
    _journal(table, awaited.actor, "await_dice", command_id, events, is_undoable=False)


def _check_room_for(table: Table, new: AwaitedRoll) -> None:
    waiting = real_dice.awaited_rolls(table)
    if any((each.command, each.values) == (new.command, new.values) for each in waiting):
        raise Refusal(say("That is already waiting for its real dice."))
    if len(waiting) >= MOST_AWAITED_ROLLS and new.command != "advance":
        raise Refusal(say("%(count)s rolls are already waiting. Settle one first.", count=MOST_AWAITED_ROLLS))


def _journal(
    table: Table,
    actor: str,
    command: str,
    command_id: str,
    events: list[Event],
    is_undoable: bool,
    opens_round: bool = False,
) -> None:
    campaign = table.campaign
    table.record(
        actor=actor,
        command=command,
        command_id=command_id or new_token(),
        fight=(campaign.fight.state or table.before.get("fight") or {}).get("id", ""),
        events=[shapes.dump(event) for event in events],
        before=table.before_image(),
        for_gm=any(event.audience in ("all", "gm") for event in events),
        for_players=any(event.audience in ("all", "players") for event in events),
        for_seats=seats_column(seat for event in events for seat in event.seats),
        is_staged=any(event.staged for event in events),
        opens_round=opens_round,
        is_undoable=is_undoable,
    )
    table.before = {}
