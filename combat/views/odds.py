"""The odds of the commands that a browser has on screen. They are fetched on demand, so pushes never pay for them."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST
from pydantic import TypeAdapter, ValidationError

from combat.commands.names import parse
from combat.commands.rights import authorise, subjects
from combat.display.odds_line import in_a_line
from combat.models import Seat
from combat.rules.odds import Odds
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.screens.knowledge import viewer_for
from combat.screens.secret_entries import known_odds
from combat.store.table import Table
from combat.views.figures import figure_of, percent, worded
from combat.views.seated import seated
from combat.wording import show

MOST_AT_ONCE = 24
ASKED = TypeAdapter(list[dict[str, Any]])


@require_POST
@seated
def odds(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Answers a list of commands with a list of their odds, blank where there are none to tell."""
    try:
        asked = ASKED.validate_json(request.body)
    except ValidationError:
        return _refused(say("That message is not a command."))
    if len(asked) > MOST_AT_ONCE:
        return _refused(say("Ask for the odds of at most %(most)s commands at once.", most=MOST_AT_ONCE))
    previewed = request.GET.get("as")
    commands = [_read(seat, values) for values in asked]
    table = Table.load(seat.campaign_id, [who for command in commands for who in subjects(command)])
    if seat.is_gm and previewed:
        seat = next((other for other in table.seats.values() if other.key == previewed), seat)
    viewer = viewer_for(table, seat, is_preview=bool(previewed))
    unseen = viewer.out_of_sight(table)

    def tell(command: object) -> Odds | None:
        if command is None or not table.campaign.shows_odds:
            return None
        try:
            authorise(table, seat, command)
            if getattr(command, "target", "") in unseen:
                return None
            return known_odds(table, viewer, command)
        except Refusal:
            return None

    return JsonResponse([_shown(tell(command)) for command in commands], safe=False)


def _refused(cause: object) -> HttpResponse:
    return HttpResponseBadRequest(show(cause), content_type="text/plain; charset=utf-8")


def _read(seat: Seat, values: dict[str, Any]) -> object:
    """A form that is half filled in has no odds yet."""
    try:
        return parse(seat.campaign.game, str(values.get("command")), values)
    except Refusal:
        return None


def _shown(told: Odds | None) -> dict[str, str]:
    if told is None:
        return {"full": "", "gist": "", "brief": ""}
    context = {
        "bars": told.bars,
        "sentences": [worded(each) for each in told.sentences],
        "figure_of": figure_of,
    }
    brief = percent(told.bars[0].chance) if told.bars else ""
    line = render_to_string("odds/line.html", context | {"bars": in_a_line(told.bars)})
    return {"full": render_to_string("odds/bars.html", context), "gist": line.strip(), "brief": brief}
