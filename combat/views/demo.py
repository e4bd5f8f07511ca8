"""The way into the demo, and its “See it as a player”: a real player's seat in a frame, or a phone."""

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from combat.commands.campaigns.foundation import demo_seat
from combat.commands.people.seats import AddSeat, Reassign, RemoveSeat
from combat.models import Seat
from combat.models.keys import new_token
from combat.rules.games import GAMES
from combat.rules.scene import Character
from combat.rules.words import say
from combat.screens.demo import TRIAL_PLAYER as TRIAL_PLAYER
from combat.screens.demo import trial_player
from combat.store import seats
from combat.store.table import Table
from combat.views.internet import Internet
from combat.views.leaves import done, leaf, refused
from combat.views.links import shared_link
from combat.views.seated import gm_only, send
from combat.wording import show


@require_POST
@login_required(login_url="sign_in")
def open_demo(request: HttpRequest, game: str) -> HttpResponse:
    assert isinstance(request.user, User)
    if game not in GAMES:
        raise Http404
    return redirect("table", demo_seat(request.user, game).key)


@gm_only
def as_a_player(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.campaign.is_demo:
        raise Http404
    table = Table.load(seat.campaign_id)
    player = _player_in_this_browser(request, table)
    held = table.held_by(player) if player else []
    if request.method == "POST":
        match request.POST.get("do"):
            case "leave":
                cause = _get_up(table, seat, player or trial_player(table))
            case "dismiss":
                cause = _get_up(table, seat, trial_player(table))
            case _:
                cause = _sit_down(request, table, seat, player)
        return refused(cause) if cause else done()
    if player and held:
        return leaf(request, seat, "demo/phone.html", player=player, hero=table.scene.name(held[0]))
    return leaf(
        request,
        seat,
        "demo/ways.html",
        hero=_offered_hero(table, player or trial_player(table)),
        invitation=shared_link(request, "join", seat.campaign.invite_token),
        has_switch=Internet(request).has_switch,
    )


def _players(table: Table) -> list[Seat]:
    return [each for each in table.seats.values() if each.role == Seat.Role.PLAYER]


def _player_in_this_browser(request: HttpRequest, table: Table) -> Seat | None:
    remembered = seats.remembered_seats(request.session)
    return next((each for each in _players(table) if each in remembered), None)


def _offered_hero(table: Table, player: Seat | None) -> Character | None:
    """The one that he holds, or else a free one. A hero who is down has little to show, and comes last."""
    if player and table.held_by(player):
        return table.scene.characters[table.held_by(player)[0]]
    free = [each for each in table.scene.party() if not each.is_seated]
    standing = [each for each in free if table.fight and table.game.footing.is_standing(table.scene, each.key)]
    return next(iter(standing or free), None)


def _sit_down(request: HttpRequest, table: Table, gm: Seat, player: Seat | None) -> str:
    """This browser holds the player's seat as it would through his personal link, beside the GM's own."""
    player = player or trial_player(table)
    hero = _offered_hero(table, player)
    if hero is None:
        return show(say("Every hero already has a player."))
    if player is None:
        token = new_token()
        if cause := send(gm, AddSeat(show(TRIAL_PLAYER), Seat.Role.PLAYER, token)):
            return cause
        player = Seat.objects.get(token=token)
    seats.remember(request.session, player)
    return "" if table.held_by(player) else send(gm, Reassign(hero.key, player.key))


def _get_up(table: Table, gm: Seat, player: Seat | None) -> str:
    """The hero is free again. The trial seat goes, but someone who joined under his own name keeps his."""
    if player is None:
        return ""
    for who in table.held_by(player):
        if cause := send(gm, Reassign(who, is_offered=True)):
            return cause
    return send(gm, RemoveSeat(player.key)) if player == trial_player(table) else ""
