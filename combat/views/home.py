from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from combat.backups import copies
from combat.commands.campaigns.foundation import found_campaign
from combat.forms.people import CampaignForm, TableNameForm
from combat.models import Seat
from combat.rules.games import GAMES
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.store import deletion
from combat.store.seats import remembered_seats
from combat.transfer.adventures.ready.offering import found_with
from combat.transfer.adventures.ready.shelf import ready_for, ready_named
from combat.views.accounts import name_at_tables
from combat.wording import show


def home(request: HttpRequest) -> HttpResponse:
    user, form = request.user, CampaignForm(request.POST or None, initial=_suggested(request))
    seats = remembered_seats(request.session)
    deleted, naming = [], None
    deletion.erase_expired_in_background()
    if isinstance(user, User):
        deleted = list(deletion.restorable(user))
        if not user.first_name:  # asked with each new campaign, until he gives one
            is_given = bool(request.POST.get("table_name", "").strip())
            naming = TableNameForm(user, request.POST if is_given else None, use_required_attribute=False)
        if form.is_valid() and not (naming and naming.errors):
            if naming and naming.is_valid():
                name_at_tables(user, naming.cleaned_data["table_name"])
            try:
                return redirect(_found(user, **form.cleaned_data))
            except Refusal as refusal:
                form.add_error(None, show(say("The campaign was not made. %(cause)s", cause=refusal.cause)))
        seats = [each for each in seats if not _is_in_own_demo(each, user)]
        seats = list(dict.fromkeys([*user.seats.select_related("campaign").reverse(), *seats]))
    context = {"seats": seats, "deleted": deleted, "form": form, "naming": naming, "games": GAMES.values()}
    context["adventures"] = [each for game in GAMES for each in ready_for(game)]
    context["offers_backups"] = user.is_superuser and not seats and not deleted and bool(copies.kept())
    return render(request, "pages/home.html", context)


def _is_in_own_demo(seat: Seat, user: User) -> bool:
    """As the trial player's is, which would list the demo a second time."""
    return seat.campaign.is_demo and seat.campaign.owner_id == user.pk


def _suggested(request: HttpRequest) -> dict[str, str]:
    """A link may choose the game with `?game=`, and its ready adventure with `&adventure=ready`."""
    game = request.GET.get("game", "")
    if game not in GAMES:
        game = next(iter(GAMES))
    wanted = ready_for(game) if request.GET.get("adventure") else []
    return {"game": game, "adventure": wanted[0].key if wanted else ""}


def _found(owner: User, name: str, game: str, adventure: str) -> str:
    """Returns the address of its table, where `book/adventures.js` opens the page that it names."""
    if not adventure:
        return reverse("table", args=[found_campaign(owner, name, game).key])
    if (ready := ready_named(game, adventure)) is None:
        raise Refusal(say("This game has no such ready adventure."))
    seat, first = found_with(owner, name, ready)
    return reverse("table", args=[seat.key]) + (f"#page-{first.key}" if first else "")
