"""The demo's “See it as a player”: a real player's seat in a frame beside the GM's scene, or a phone."""

from django.http import Http404, HttpRequest, HttpResponse

from combat.commands.people.seats import AddSeat, Reassign
from combat.models import Seat
from combat.models.keys import new_token
from combat.rules.scene import Character
from combat.rules.words import say
from combat.store import seats
from combat.store.table import Table
from combat.views.internet import Internet
from combat.views.leaves import done, leaf, refused
from combat.views.links import shared_link
from combat.views.seated import gm_only, send
from combat.wording import show

TRIAL_PLAYER = say("Trial player")


@gm_only
def as_a_player(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.campaign.is_demo:
        raise Http404
    table = Table.load(seat.campaign_id)
    player = _player_in_this_browser(request, table)
    held = table.held_by(player) if player else []
    if request.method == "POST":
        is_leaving = request.POST.get("do") == "leave"
        cause = _give_back(seat, held) if is_leaving else _sit_down(request, table, seat, player)
        return refused(cause) if cause else done()
    if player and held:
        return leaf(request, seat, "demo/phone.html", player=player, hero=table.scene.name(held[0]))
    return leaf(
        request,
        seat,
        "demo/ways.html",
        hero=_free_hero(table),
        invitation=shared_link(request, "join", seat.campaign.invite_token),
        has_switch=Internet(request).has_switch,
    )


def _players(table: Table) -> list[Seat]:
    return [each for each in table.seats.values() if each.role == Seat.Role.PLAYER]


def _player_in_this_browser(request: HttpRequest, table: Table) -> Seat | None:
    remembered = seats.remembered_seats(request.session)
    return next((each for each in _players(table) if each in remembered), None)


def _free_hero(table: Table) -> Character | None:
    return next((each for each in table.scene.party() if not each.is_seated), None)


def _sit_down(request: HttpRequest, table: Table, gm: Seat, player: Seat | None) -> str:
    """This browser holds the player's seat as it would through his personal link, beside the GM's own."""
    if player and table.held_by(player):
        return ""
    hero, name = _free_hero(table), show(TRIAL_PLAYER)
    if hero is None:
        return show(say("Every hero already has a player."))
    player = player or next((each for each in _players(table) if each.name == name), None)
    if player is None:
        if cause := send(gm, AddSeat(name, Seat.Role.PLAYER, token := new_token())):
            return cause
        player = Seat.objects.get(token=token)
    seats.remember(request.session, player)
    return "" if table.held_by(player) else send(gm, Reassign(hero.key, player.key))


def _give_back(gm: Seat, heroes: list[str]) -> str:
    for who in heroes:
        if cause := send(gm, Reassign(who, is_offered=True)):
            return cause
    return ""
