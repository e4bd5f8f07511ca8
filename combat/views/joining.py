"""From an invite or a personal link to a seat with a character."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from combat.commands.campaigns.edits import TakeCharacter
from combat.commands.heroes.making import why_shut_out
from combat.commands.people.seats import AddSeat, check_room_for, is_same_name
from combat.forms.people import JoinForm
from combat.models import Campaign, Character, Knock, Seat
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.screens.knowledge import viewer_for
from combat.store import knocks, seats
from combat.store.seats import DELETED, remembered_seats
from combat.store.table import Table
from combat.views import browsers, knocking, rates
from combat.views.links import SharedLink, shared_link
from combat.views.previews import invitation_preview
from combat.views.seated import page, seated, send
from combat.wording import show


def join(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST takes a seat or knocks, so a chat app's preview of the link uses nothing up."""
    campaign = knocking.invited_to(token)
    known = [seat for seat in remembered_seats(request.session) if seat.campaign == campaign]
    form, refusal = JoinForm(request.POST if "name" in request.POST else None), ""
    try:
        if "seat" in request.POST:
            return _come_back(request, campaign, request.POST["seat"])
        if form.is_valid():
            return _come_in(request, campaign, form.cleaned_data["name"])
    except Refusal as error:
        refusal = show(error.cause)
    if not request.POST and _is_at_the_door(request, campaign, known):
        return redirect("door", token)
    context = {
        "campaign": campaign,
        "form": form,
        "refusal": refusal,
        "known": known,
        "others": [each for each in knocks.open_to_knocks(campaign) if each not in known],
        "preview": invitation_preview(request, campaign),
    }
    return render(request, "pages/join.html", context)


def _is_at_the_door(request: HttpRequest, campaign: Campaign, known: list[Seat]) -> bool:
    mine = knocks.of_browser(campaign, knocking.browser_at(request, campaign))
    if mine is None:
        return False
    return mine.state == Knock.State.WAITING or knocks.granted_seat(mine) not in (None, *known)


def _come_back(request: HttpRequest, campaign: Campaign, key: str) -> HttpResponse:
    seat = next((each for each in knocks.open_to_knocks(campaign) if each.key == key), None)
    if seat is None:
        raise Refusal(say("That person is no longer at this table."))
    return knocking.knock(request, campaign, seat.name, seat)


def _come_in(request: HttpRequest, campaign: Campaign, name: str) -> HttpResponse:
    """The seat's token follows from the browser and the name, so a second copy of the form finds the first's seat."""
    if refusal := rates.refusal(request, rates.JOINS, rates.address_of(request), campaign.invite_token):
        return refusal
    removals = campaign.seats.filter(is_removed=True).count()  # or a removed seat's link would come back to life
    token = browsers.mark(request, "seat", campaign.pk, name.casefold(), removals)
    if not campaign.approves_newcomers:
        # The invitation is the owner's, so the seat is added with the owner's right. A refusal is explained below.
        send(campaign.seats.get(user=campaign.owner), AddSeat(name, Seat.Role.PLAYER, token, signed_by=name))
    if seat := campaign.seats.filter(token=token, is_removed=False).first():
        return knocking.welcome(request, seat)
    if knocks.is_asking(campaign, knocking.browser_at(request, campaign), name, None):
        return redirect("door", campaign.invite_token)
    if any(is_same_name(each.name, name) for each in knocks.open_to_knocks(campaign)):
        raise Refusal(say("%(name)s is already at this table. If that is you, tap your name.", name=name))
    check_room_for(Table.load(campaign.pk), name)
    return knocking.knock(request, campaign, name)


def sit_down(request: HttpRequest, token: str) -> HttpResponse:
    seat = get_object_or_404(Seat._base_manager, token=token, is_removed=False)
    if seat.campaign.deleted_at:
        raise Http404(DELETED)
    seats.remember(request.session, seat)
    return redirect("table", seat.key)


@seated
def choose_character(request: HttpRequest, seat: Seat) -> HttpResponse:
    refusal = ""
    if request.method == "POST" and not (refusal := send(seat, TakeCharacter(request.POST.get("character", "")))):
        return redirect("table", seat.key)
    ready = list(
        seat.campaign.characters.filter(role=Character.Role.READY, is_retired=False).values_list("key", flat=True)
    )
    table = Table.load(seat.campaign_id, ready)
    party = table.scene.party()
    unheld = [each for each in party if not table.holder(each.key) and not seat.is_gm]
    free = [each for each in unheld if table.rows[each.key].is_offered]
    unused = [table.scene.characters[key] for key in ready if all(each.name != table.scene.name(key) for each in party)]
    viewer = replace(viewer_for(table, seat), plays=frozenset(ready))
    offers = [
        {
            "card": table.game.card(table.scene, viewer, each.key),
            "concept": each.sheet.concept,
            "is_ready": each.is_npc,
            "row": table.rows[each.key],
        }
        for each in (*free, *unused)
    ]
    return page(
        request,
        seat,
        "pages/choose_character.html",
        offers=offers,
        refusal=refusal,
        with_the_gm=[each.name for each in unheld if each not in free],
        link=_link_to_offer(request, seat),
        shut_out=why_shut_out(seat),
        draft=seat.drafts.values_list("name", flat=True).first(),
    )


def _link_to_offer(request: HttpRequest, seat: Seat) -> SharedLink | None:
    """Once, just after joining."""
    if request.session.get(knocking.LINK_OFFER) != seat.key:
        return None
    del request.session[knocking.LINK_OFFER]
    return shared_link(request, "sit_down", seat.token)


@seated
def my_link(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "pages/my_link.html", link=shared_link(request, "sit_down", seat.token))
