"""The leaves of the party's experience, of one sheet's history, and of gaining a level."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.formats import date_format

from combat.commands.growth.control import needs_approval
from combat.commands.growth.levels import LARGEST_AWARD, gains_of, way_up
from combat.forms.settings import CONTROLS
from combat.models import Character, Seat
from combat.rules.advancement import Option
from combat.rules.careers import Milestone
from combat.rules.glossary import signed
from combat.rules.prose import Words, bold, spaced
from combat.rules.refusals import Refusal
from combat.rules.words import Phrase, say
from combat.screens.growth import cards_for, dice_in_words, progress_of, worded
from combat.store import careers
from combat.store.portraits import portrait_of
from combat.store.table import Table
from combat.views.leaves import leaf, seen_as
from combat.views.seated import seated


@seated
def party(request: HttpRequest, seat: Seat) -> HttpResponse:
    seat, table = seen_as(request, seat), Table.load(seat.campaign_id)
    heroes = [
        {
            **progress_of(table, each.key),
            "portrait": portrait_of(table.game.key, table.rows[each.key]),
            "is_alive": table.game.can_fight(each),
        }
        for each in table.scene.party()
        if seat.is_gm or each.key in table.held_by(seat)
    ]
    return leaf(
        request,
        seat,
        "growth/party.html",
        heroes=heroes,
        cards=cards_for(table, seat),
        control=table.campaign.sheet_control,
        controls=CONTROLS,
        is_on=careers.ladder_of(table.campaign).rules.is_on,
        largest=LARGEST_AWARD,
    )


def _table_with(seat: Seat, key: str) -> Table:
    table = Table.load(seat.campaign_id, [key])
    row = table.rows.get(key)
    if row is None or row.role != Character.Role.PLAYER or not (seat.is_gm or key in table.held_by(seat)):
        raise Http404
    return table


@seated
def history(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    seat = seen_as(request, seat)
    table, milestones = _table_with(seat, key), []
    for each in reversed(careers.career_of(table.rows[key]).history):
        lines = worded(table, each.changes, seat.is_gm, is_new=each.kind == "new")
        if lines or each.kind != "edit":
            milestones.append({"title": _title(each), "day": _day(each.day), "lines": lines, "milestone": each})
    cards = [each for each in cards_for(table, seat) if each["who"] == key]
    return leaf(request, seat, "growth/history.html", hero=progress_of(table, key), milestones=milestones, cards=cards)


def _title(milestone: Milestone) -> Phrase:
    titles = {
        "new": say("Joined the party"),
        "edit": say("Sheet change"),
        "level": say("Level %(level)s", level=milestone.number),
        "award": say("%(amount)s experience", amount=signed(milestone.number)),
    }
    return titles[milestone.kind]


def _day(written: str) -> str:
    try:
        return date_format(date.fromisoformat(written))
    except ValueError:  # from a file
        return ""


@seated
def next_level(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """The choices so far are in the address, so Back takes one back and a reload loses none."""
    seat = seen_as(request, seat)
    table = _table_with(seat, key)
    context = {"who": key, "name": table.scene.name(key)}
    try:
        way = way_up(table, seat, key, request.GET.get("picks", "").split(","))
    except Refusal as refusal:
        return leaf(request, seat, "growth/no_level.html", **context, cause=refusal.cause)
    options = [
        {"picks": ",".join([*way.picks, each.key]), "name": each.name, "rise": _rise(each), "gives": each.gives}
        for each in way.options
    ]
    return leaf(
        request,
        seat,
        "growth/level.html",
        **context,
        way=way,
        options=options,
        lines=[*worded(table, gains_of(table, key, way), seat.is_gm), *dice_in_words(table, way.dice)],
        waits=needs_approval(table.campaign, seat),
    )


def _rise(option: Option) -> Words:
    change = option.change
    return None if change.after is True else spaced(str(change.before or 0), "→", bold(change.after))
