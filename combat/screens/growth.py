"""Requests that wait for the GM, what came of them, and how far a hero is from his next level."""

from typing import TypedDict

from combat import shapes
from combat.commands.growth.newcomers import whole_sheet
from combat.commands.heroes.doubts import doubts_about
from combat.models import Campaign, Character, Seat
from combat.rules.advancement import LEVEL, level_of
from combat.rules.careers import Growth, Request
from combat.rules.differences import Difference, added, applied, as_it_is, in_words, label_for, lines_of, value_in
from combat.rules.inventory import Item, name_of
from combat.rules.prose import Words, bold, labelled, listed, spaced
from combat.rules.secret_entries import known_to
from combat.rules.views import Named
from combat.rules.words import Text, say
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView, reads
from combat.store import careers
from combat.store.changes import CAMPAIGN, STEP
from combat.store.portraits import portrait_of
from combat.store.table import Table


class RequestCard(TypedDict):
    who: str
    name: Text
    portrait: str
    request: Request
    lines: list[Words]
    warnings: list[Words]
    can_amend: bool


class Progress(TypedDict):
    who: str
    name: Text
    level: int
    experience: int
    needed: int | None
    is_on: bool
    can_gain: bool
    is_waiting: bool


class Requests(TypedDict):
    is_gm: bool
    cards: list[RequestCard]
    more: int
    ready: list[Named]


def worded(table: Table, changes: list[Difference], is_gm: bool, is_new: bool = False) -> list[Words]:
    lines = lines_of(table.game.sheet, changes, known_to(table.scene.catalogue, is_gm))
    return [(as_it_is if is_new else in_words)(table.game.sheet, line) for line in lines]


def dice_in_words(table: Table, dice: list[Growth]) -> list[Words]:
    return [
        labelled(label_for(table.game.sheet, each.field), "+", bold(f"{each.number}d{each.sides}")) for each in dice
    ]


def cards_for(table: Table, seat: Seat) -> list[RequestCard]:
    """The GM is shown all that wait, and a player his own, answered ones too."""
    rows = table.campaign.characters.filter(has_requests=True)
    return [
        _card(table, seat, row, request)
        for row in (rows if seat.is_gm else rows.filter(seat=seat))
        for request in careers.requests_of(row)
        if row.is_retired == careers.is_newcomer(row) and (request.is_waiting or not seat.is_gm)
    ]


def _card(table: Table, seat: Seat, row: Character, request: Request) -> RequestCard:
    doubts: list[Words] = []
    if request.kind == "new":
        sheet = shapes.load(table.game.sheet, row.sheet)
        lines = worded(table, whole_sheet(table.game, sheet), is_gm=True, is_new=True) if seat.is_gm else []
        if request.is_waiting:
            doubts += doubts_about(table, sheet, table.seats.get(row.seat_id or 0))
        if seat.is_gm and (experience := careers.career_of(row).experience):
            lines.append(labelled(say("Experience"), bold(experience)))
        if seat.is_gm and row.pack:
            lines.append(labelled(say("Inventory"), _carried(table, row)))
    else:
        changes = _from_now(table, row, request) if request.is_waiting else request.changes
        lines = [*worded(table, changes, seat.is_gm), *dice_in_words(table, request.dice)]
    return RequestCard(
        who=row.key,
        name=row.name,
        portrait=portrait_of(table.game.key, row),
        request=request,
        lines=lines,
        warnings=doubts + _warnings(table, row, request) if seat.is_gm else doubts,
        can_amend=request.kind != "level" and request.state != "approved",
    )


def _carried(table: Table, row: Character) -> Words:
    """What a character from a file brings, besides what he has equipped."""
    items = (shapes.load(Item, each) for each in row.pack)
    return listed(spaced(each.quantity, "×", name_of(each, table.scene.catalogue)) for each in items)


def _plain(table: Table, row: Character) -> dict[str, object]:
    return careers.plain_sheet(row.name, shapes.load(table.game.sheet, row.sheet))


def _from_now(table: Table, row: Character, request: Request) -> list[Difference]:
    """What approving it would do to the sheet as it stands."""
    now = _plain(table, row)
    then = added(now, request.changes) if request.kind == "level" else applied(now, request.changes)
    changes = [Difference(each.field, value_in(now, each), value_in(then, each), each.key) for each in request.changes]
    return [each for each in changes if each.before != each.after]


def _warnings(table: Table, row: Character, request: Request) -> list[Words]:
    warnings: list[Words] = []
    now, ladder = _plain(table, row), careers.ladder_of(table.campaign)
    if request.kind == "level" and now[LEVEL] != request.level - 1:
        warnings.append(
            say("%(name)s is now at level %(level)s. Decline this request.", name=row.name, level=now[LEVEL])
        )
    elif request.kind == "level" and not ladder.has_enough(careers.career_of(row), request.level - 1):
        warnings.append(say("%(name)s does not have enough experience for a level.", name=row.name))
    elif any(value_in(now, each) != each.before for each in request.changes):
        warnings.append(say("The sheet has changed since this was asked. The figures shown are today's."))
    if row.seat_id not in table.seats:
        warnings.append(say("%(by)s no longer plays this character.", by=request.by))
    return warnings


def progress_of(table: Table, who: str) -> Progress:
    row, ladder = table.rows[who], careers.ladder_of(table.campaign)
    level, career = level_of(table.scene.characters[who].sheet), careers.career_of(row)
    is_locked = table.campaign.sheet_control == Campaign.Control.LOCKED
    return Progress(
        who=who,
        name=row.name,
        level=level,
        experience=ladder.experience(career, level),
        needed=ladder.needed_after(level),
        is_on=ladder.rules.is_on,
        can_gain=ladder.has_enough(career, level) and not careers.waiting_request(row, "level") and not is_locked,
        is_waiting=any(each.is_waiting for each in careers.requests_of(row)),
    )


@reads("requests", "listing", "sheet", "career", "advancement")
def _cards(view: TableView, seat: int) -> list[RequestCard]:
    cards = cards_for(view.table, view.table.seats[seat]) if _any_requests(view) else []
    if any(each["request"].kind == "new" and each["request"].is_waiting for each in cards):
        view.reads("world")  # for the rules of creation
    return cards


@reads("requests")
def _any_requests(view: TableView) -> bool:
    return view.table.campaign.characters.filter(has_requests=True).exists()


@reads(CAMPAIGN, "advancement", "listing")
def _progress(view: TableView, who: str) -> Progress | None:
    view.reads(f"sheet:{who}", f"career:{who}", f"requests:{who}")
    return progress_of(view.table, who) if view.table.rows[who].role == Character.Role.PLAYER else None


@reads(STEP)
def _is_fighting(view: TableView) -> bool:
    return view.table.fight is not None


@region("growth/requests.html", "listing")
def requests(view: TableView, knowledge: Knowledge) -> Requests | None:
    """The dock shows one card at a time. In a fight it has other work, and only tells the GM how many wait."""
    if knowledge.seat not in view.table.seats:
        return None
    cards = _cards(view, knowledge.seat)
    heroes = [] if knowledge.is_gm else [_progress(view, who) for who in view.table.rows if who in knowledge.plays]
    ready = [Named(each["who"], each["name"]) for each in heroes if each and each["can_gain"]]
    if not (cards or ready):
        return None
    if not _is_fighting(view):
        return Requests(is_gm=knowledge.is_gm, cards=cards[:1], more=len(cards[1:]), ready=ready)
    if knowledge.is_gm:
        return Requests(is_gm=True, cards=[], more=len(cards), ready=[])
    newcomers = [each for each in cards if each["request"].kind == "new" and not knowledge.plays]
    return Requests(is_gm=False, cards=newcomers[:1], more=0, ready=[]) if newcomers else None


@region("growth/career.html")
def career(view: TableView, knowledge: Knowledge) -> Progress | None:
    return _progress(view, knowledge.focus) if knowledge.focus else None
