"""The GM's page of seats, links and who holds which character."""

import hashlib
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, QueryDict

from combat.commands.campaigns.edits import RetireCharacter
from combat.commands.people import seats as commands
from combat.commands.people.knocks import ApproveNewcomers, LetIn, TurnAway
from combat.commands.rooms.company import is_left_over
from combat.forms.people import ROLES, SeatForm
from combat.models import Campaign, Character, Seat
from combat.models.keys import new_token
from combat.rules.words import say
from combat.store.seats import SESSION_KEY, remember
from combat.store.table import Table
from combat.views.internet import Internet
from combat.views.leaves import leaf
from combat.views.links import shared_link
from combat.views.seated import gm_only, go, page, send, submit

ANYONE = "anyone"  # in place of a seat's key


def _command(posted: QueryDict) -> object | None:
    seat, who, role = (str(posted.get(name, "")) for name in ("seat", "who", "role"))
    replaces_links = "replaces_links" in posted
    known: dict[object, object] = {
        "role": commands.SetRole(seat, role, replaces_links) if role in Seat.Role.values else None,
        "remove": commands.RemoveSeat(seat, "replaces_invite" in posted, replaces_links),
        "replace_link": commands.ReplaceLink(seat),
        "replace_invite": commands.ReplaceInvite(),
        "replace_all_links": commands.ReplaceAllLinks(),
        "approve_newcomers": ApproveNewcomers(True),
        "admit_newcomers": ApproveNewcomers(False),
        "let_in": LetIn(str(posted.get("knock", ""))),
        "turn_away": TurnAway(posted.getlist("knock")),
        "reassign": commands.Reassign(who, is_offered=True) if seat == ANYONE else commands.Reassign(who, seat),
        "retire": RetireCharacter(who, True),
        "bring_back": RetireCharacter(who, False),
    }
    return known.get(posted.get("do"))


def _stamp(campaign: Campaign) -> str:
    """Changes whenever the page would show other people, links or characters."""
    seats = campaign.seats.filter(is_removed=False).values_list("key", "name", "role", "token")
    characters = campaign.characters.filter(role__in=[Character.Role.PLAYER, Character.Role.NPC]).order_by("pk")
    holders = characters.values_list("key", "name", "seat", "is_offered", "is_retired")
    shown = (campaign.invite_token, campaign.approves_newcomers, list(seats), list(holders))
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:12]


def _title(seat: Seat) -> object:
    """The owner is the GM, and anyone else with his role is a co-GM."""
    return say("GM") if seat.user_id else dict(ROLES)[Seat.Role(seat.role)]


@gm_only
def invitation_leaf(request: HttpRequest, seat: Seat) -> HttpResponse:
    invite = shared_link(request, "join", seat.campaign.invite_token)
    return leaf(request, seat, "internet/leaf.html", invite=invite, internet=Internet(request))


@gm_only
def people(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The GM waits here for his players, so the open page asks with `?seen`, and is told 204 until there is news."""
    stamp = _stamp(seat.campaign)
    if request.method == "GET" and request.GET.get("seen") == stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    form, refusal = SeatForm(request.POST if request.POST.get("do") == "add" else None), ""
    if submit(form, seat, lambda: commands.AddSeat(**form.cleaned_data, token=new_token())):
        return go(request, "people", seat.key)
    if (command := _command(request.POST)) and not (refusal := send(seat, command)):
        seat.refresh_from_db()
        if seat.key in request.session.get(SESSION_KEY, {}):  # he may have replaced the link that he came by
            remember(request.session, seat)
        return go(request, "people" if seat.is_gm else "table", seat.key)
    table = Table.load(seat.campaign_id)
    seats = [each for each in table.seats.values() if not each.is_screen]
    return page(
        request,
        seat,
        "pages/people.html",
        form=form,
        refusal=refusal,
        stamp=stamp,
        roles=ROLES,
        seats=seats,
        titles={each.key: _title(each) for each in seats},
        account_seats=[each for each in seats if each.user_id and each.user_id == request.user.pk],
        holders=[each for each in seats if each.role != Seat.Role.SPECTATOR and not each.user_id],
        invite=shared_link(request, "join", table.campaign.invite_token),
        links={
            each.key: shared_link(request, "sit_down", each.token) for each in seats if each == seat or not each.user_id
        },
        characters=[row for row in table.rows.values() if not (row.is_retired or is_left_over(table, row.key))],
        retired=seat.campaign.characters.filter(role=Character.Role.PLAYER, is_retired=True),
    )
