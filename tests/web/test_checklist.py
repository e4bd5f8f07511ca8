import re

from django.utils import timezone

from combat.commands.campaigns.foundation import found_campaign
from combat.models import Seat


def ticked(cast, seat=None):
    steps = re.findall(r'<li id="first-(\w+)">(.*?)</li>', cast.screen(seat or cast.gm), re.DOTALL)
    return [name for name, markup in steps if "data-done" in markup] if steps else None


def wish(cast, seat, do):
    return cast.client(seat).post(f"/table/{seat.key}/first-steps/", {"do": do})


def test_each_step_is_ticked_from_the_campaign(cast):
    assert ticked(cast) == ["players", "heroes"]
    cast.seat("Caio")
    assert ticked(cast) == ["players"]
    cast.gm.campaign.encounters.create(name="Wolves")
    cast.fight()
    assert ticked(cast) is None
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    evening = cast.gm.campaign.evenings.create(name="First", opened_at=timezone.now(), first_entry=1)
    assert ticked(cast) == ["players", "encounter", "fight"]
    cast.gm.campaign.evenings.filter(pk=evening.pk).update(last_entry=2)
    assert ticked(cast) == ["players", "encounter", "fight", "evening"]


def test_a_player_never_gets_it(cast):
    cast.send(cast.ana, "switch_seat", switch="shows_checklist", on=True)
    assert ticked(cast, cast.ana) is None


def test_it_is_dismissed_in_all_his_campaigns_and_brought_back_in_one(cast):
    found_campaign(cast.gm.user, "Earlier", "bruxos")
    wish(cast, cast.gm, "hide")
    found_campaign(cast.gm.user, "Later", "astellas")
    assert ticked(cast) is None
    assert not Seat.objects.filter(shows_checklist=True).exists()
    wish(cast, cast.gm, "show")
    assert list(Seat.objects.filter(shows_checklist=True)) == [cast.gm]


def test_a_wish_that_cannot_be_met_is_told_why(cast):
    assert "Say whether" in wish(cast, cast.gm, "fold").text


def test_in_a_fight_it_is_brought_back_as_a_leaf_and_then_returns_to_the_roster(cast):
    address = f"/table/{cast.gm.key}/first-steps/"
    assert wish(cast, cast.gm, "show").headers["Astellas-Opens"] == ""
    wish(cast, cast.gm, "hide")
    cast.fight()
    assert wish(cast, cast.gm, "show").headers["Astellas-Opens"] == "first-steps/"
    leaf = cast.client(cast.gm).get(address).text
    assert "2/5" in leaf and "start_fight" not in leaf
    assert cast.client(cast.ana).get(f"/table/{cast.ana.key}/first-steps/").status_code == 403
    assert ticked(cast) is None
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert ticked(cast) == ["players", "heroes", "fight"]
