"""A ready adventure, added with one press to a campaign that exists."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from combat.models import Campaign, Seat
from combat.models.keys import new_token
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.transfer.adventures.ready.offering import bring_in
from combat.transfer.adventures.ready.shelf import ReadyAdventure, ready_for, ready_named
from combat.views.leaves import done, refused
from combat.views.seated import gm_only
from combat.wording import show


class Offer(NamedTuple):
    adventure: ReadyAdventure
    pages: int  # that the campaign has. Every import adds some, so two presses with one count are a slip.


def offers_to(campaign: Campaign) -> list[Offer]:
    return [Offer(each, campaign.pages.count()) for each in ready_for(campaign.game_key)]


@require_POST
@gm_only
def add_ready(request: HttpRequest, seat: Seat) -> HttpResponse:
    adventure = ready_named(seat.campaign.game_key, request.POST.get("adventure", ""))
    if adventure is None:
        return refused(show(say("This game has no such ready adventure.")))
    pages = request.POST.get("pages", "")
    try:
        first = bring_in(seat, adventure, f"ready-{pages[:9]}" if pages.isdecimal() else new_token())
    except Refusal as refusal:
        return refused(f"{show(say('Nothing was imported.'))} {show(refusal.cause)}")
    return done(f"notes/{first.key}/" if first else "notes/")
