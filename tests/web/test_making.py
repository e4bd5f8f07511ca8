"""Making a character in steps: the budget, the dice, the draft and the GM's rules."""

import html
import re

import pytest

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.edits import EditEntry
from combat.commands.heroes.doubts import doubts_about
from combat.commands.heroes.house_rules import EditCreation
from combat.models import Campaign, Seat
from combat.store.drafts import Drafting
from combat.wording import show
from tests.web.cast import Cast

STEPS = ("name", "archetype", "attributes", "gear", "powers", "review")


class Maker:
    def __init__(self, cast, seat=None, language="en"):
        self.cast, self.seat = cast, seat or cast.ana
        self.client = cast.client(self.seat, language)

    def address(self, step):
        return f"/table/{self.seat.key}/heroes/new/{step}/"

    def reads(self, step):
        return html.unescape(self.client.get(self.address(step)).text)

    def posts(self, step, **values):
        return self.client.post(self.address(step), values)

    def taps(self, step, *controls):
        for control in controls:
            assert self.posts(step, tap=control).status_code == 200

    def starts(self, archetype):
        self.posts("name", name="Zefa", concept="A smuggler", face="hood")
        assert self.posts("archetype", archetype=archetype and f"{archetype}_archetype").status_code == 200
        return self

    def rolls(self):
        return self.posts("attributes", do="roll")

    def finishes(self):
        return self.posts("review", do="finish")

    @property
    def drafting(self):
        return Drafting(Campaign.objects.get(pk=self.seat.campaign_id), self.seat)

    @property
    def sheet(self):
        return self.drafting.making.sheet


@pytest.fixture
def bruxos(db):
    return Cast("bruxos", ("kara", "ilo"))


def rule(cast, **changes):
    execution.execute(cast.gm, EditCreation(changes))


def rules_page(cast):
    return f"/table/{cast.gm.key}/heroes/rules/"


def scores(sheet):
    return [sheet.strength, sheet.agility, sheet.intellect, sheet.luck]


def rolled(cast, archetype="thief"):
    maker = Maker(cast).starts(archetype)
    cast.will_roll([1, 2, 3], [6, 6, 4], [3, 3, 4], [5, 4, 4])
    assert maker.rolls().status_code == 302
    return maker


def test_an_archetype_becomes_a_character_whom_undo_takes_back(cast):
    maker = Maker(cast).starts("guard")
    maker.taps("attributes", "attributes charisma less", "attributes strength more")
    assert maker.finishes().status_code == 302
    row = cast.ana.characters.get(name="Zefa")
    assert (row.portrait, row.is_retired, row.sheet["concept"]) == ("face-hood", False, "A smuggler")
    assert (row.sheet["strength"], row.sheet["weapons"], row.condition["vigor"]) == (4, ["sword", "spear"], 9)
    assert maker.finishes().status_code == 422
    cast.send(cast.gm, "undo", entry=cast.table.campaign.version)
    assert cast.ana.characters.get(name="Zefa").is_retired


@pytest.mark.parametrize("game", [("astellas", ("nico", "vick")), ("bruxos", ("kara", "ilo"))])
def test_each_starter_archetype_spends_the_whole_budget_and_no_more(db, game):
    cast = Cast(*game)
    drafting = Maker(cast).drafting
    assert len(drafting.archetypes) == 5
    for archetype in drafting.archetypes:
        making = drafting.started_as(archetype)
        assert drafting.creation.flaws(making) == []
        assert {each.left for each in drafting.creation.limits(making) if each.is_points} == {0}
    assert doubts_about(cast.table, cast.table.game.sheet()) == []
    for step in STEPS:
        assert Maker(cast, language="pt-br").client.get(Maker(cast).address(step)).status_code == 200


def test_no_run_of_taps_passes_the_budget(cast):
    maker = Maker(cast).starts("")
    maker.taps("attributes", *["attributes strength more"] * 7, *["scores vigor more"] * 3, "attributes charisma more")
    assert (maker.sheet.strength, maker.sheet.charisma, maker.sheet.vigor) == (4, 2, 9)
    for control in ("armour full_plate take", "weapons fangs take", "nonsense"):
        assert maker.posts("gear", tap=control).status_code == 422
    maker.taps("gear", "weapons axe take", "weapons axe take", "weapons mace take", "weapons sling take")
    assert maker.sheet.weapons == ["sling", "mace"]
    assert maker.sheet.proficiencies == {"maces": 2, "slings": 3}


def test_a_weapon_shows_the_dice_that_it_would_give(cast):
    card = Maker(cast).starts("").reads("gear").split('id="weapons-axe"')[1].split('class="option"')[0]
    assert re.findall(r"<dt>(\w+)</dt><dd>(\d+)", card) == [("L", "5"), ("M", "6"), ("P", "4"), ("Weight", "1")]


def test_a_draft_is_held_to_the_budget_as_it_is_at_the_end(cast):
    maker = Maker(cast).starts("reaver")
    assert cast.client(cast.gm).post(rules_page(cast), {"attribute_points": "x"}).status_code == 422
    rule(cast, highest_attribute=3)
    assert "Strength: 4, and the limit is 3." in maker.finishes().text
    maker.taps("attributes", "attributes strength less")
    assert "Attribute points: 1 left" in maker.reads("review")
    assert maker.finishes().status_code == 302


def test_a_character_from_paper_who_exceeds_the_budget_waits_for_the_gm(cast):
    sheet = cast.table.game.sheet(strength=9, vigor=30)
    assert "Strength: 9, and the limit is 4." in map(show, doubts_about(cast.table, sheet))
    typed = {name: value for name, value in shapes.dump(sheet).items() if isinstance(value, int | str) and value != ""}
    sent = cast.client(cast.ana).post(f"/table/{cast.ana.key}/characters/new/", typed | {"name": "Zefa"})
    assert sent.status_code == 302
    assert "Zefa" not in [each.name for each in cast.table.scene.party()]
    rule(cast, is_on=False)
    assert doubts_about(cast.table, sheet) == []


def test_a_draft_is_found_again_on_another_device_and_by_nobody_else(cast):
    Maker(cast).starts("scout").posts("archetype", go="gear")
    elsewhere = cast.client(cast.ana)
    assert elsewhere.get(f"/table/{cast.ana.key}/heroes/new/").url.endswith("/gear/")
    listed = elsewhere.get(f"/table/{cast.ana.key}/characters/").text
    assert listed.index("Go on with Zefa") < listed.index("Play Iara")
    assert "Zefa" not in Maker(cast, cast.bia).reads("review")
    assert Maker(cast, cast.seat("Caio", Seat.Role.SPECTATOR)).posts("name", name="Zefa").status_code == 403


@pytest.mark.parametrize("values", [{"name": "Z" * 61}, {"name": "Ze\0fa"}, {"name": "Zé", "face": "nobody"}])
def test_a_bad_name_or_face_leaves_the_draft_as_it_was(cast, values):
    maker = Maker(cast).starts("")
    assert maker.posts("name", **values).status_code == 422
    assert maker.drafting.row.name == "Zefa"


def test_what_is_retired_or_secret_leaves_the_draft_and_every_step(cast):
    maker = Maker(cast).starts("guard")
    execution.execute(cast.gm, EditEntry("weapon", "spear", {"retired": True}))
    execution.execute(cast.gm, EditEntry("technique", "shield_wall", {"secret": True}))
    assert (maker.sheet.weapons, maker.sheet.techniques) == (["sword"], [])
    assert not any("shield_wall" in page or "Shield work" in page for page in map(maker.reads, STEPS))
    assert maker.posts("powers", tap="techniques shield_wall take").status_code == 422


def test_the_dice_are_on_the_record_and_outlast_starting_again(bruxos):
    assert "Roll the attributes first." in Maker(bruxos).starts("thief").finishes().text
    maker = rolled(bruxos)
    assert scores(maker.sheet) == [10, 16, 6, 13]
    assert "Ana rolls a new character" in bruxos.screen(bruxos.bia)
    maker.posts("review", do="restart")
    assert (maker.drafting.row.name, scores(maker.sheet)) == ("", [6, 16, 10, 13])
    assert "Only the GM can let you roll again." in maker.rolls().text
    [doubt] = doubts_about(bruxos.table, bruxos.table.game.sheet(), bruxos.ana)
    assert show(doubt) == "These are not the attributes that Ana rolled."


def test_rolls_are_traded_and_never_raised(bruxos):
    maker = rolled(bruxos, "")
    maker.taps("attributes", *["attributes strength more"] * 5)
    assert scores(maker.sheet) == [16, 13, 6, 10]
    rule(bruxos, arranges=False)
    maker.taps("attributes", "attributes strength more")
    assert maker.finishes().status_code == 302
    assert scores(bruxos.table.scene.characters[bruxos.key("Zefa")].sheet) == [6, 16, 10, 13]


def test_the_gm_grants_one_more_roll(bruxos):
    maker, gm = rolled(bruxos), bruxos.client(bruxos.gm)
    assert "Ana rolled 6, 16, 10, 13." in gm.get(rules_page(bruxos)).text
    assert gm.post(rules_page(bruxos), {"reroll": bruxos.ana.key}).status_code == 302
    rule(bruxos, dice=4)
    bruxos.will_roll(*[[1, 6, 6, 5]] * 4)
    assert (maker.rolls().status_code, maker.rolls().status_code) == (302, 422)
    assert scores(maker.sheet) == [17] * 4
    assert "Ana rolls the attributes again" in bruxos.screen(bruxos.bia)
    assert maker.finishes().status_code == 302


def test_spells_cost_training(bruxos):
    maker = rolled(bruxos, "warrior")
    maker.taps("powers", "spells dread take")
    assert maker.sheet.spells == []
    maker.taps("attributes", "training hit_die less")
    maker.taps("powers", "spells dread take")
    assert (maker.sheet.spells, maker.sheet.resistance, show(maker.sheet.calling)) == (["dread"], 8, "Warrior")


def test_a_stored_campaign_has_no_budget_until_its_gm_wants_one(cast):
    campaign = Campaign.objects.get(pk=cast.gm.campaign_id)
    del campaign.world["creation"]
    campaign.equipment.filter(kind="archetype").delete()
    campaign.equipment_stamp = "older"
    campaign.save()
    maker = Maker(cast)
    maker.taps("attributes", *["attributes strength more"] * 7)
    assert maker.sheet.strength == 9
    assert maker.client.get(maker.address("archetype")).status_code == 302
    assert cast.client(cast.gm).post(rules_page(cast), {"archetypes": "add"}).status_code == 302
    assert "Duellist" in maker.reads("archetype")
    rule(cast, offers_archetypes=False)
    assert maker.posts("archetype", archetype="guard_archetype").status_code == 302
    assert maker.sheet.weapons == []


def test_locked_sheets_shut_the_steps(cast):
    maker = Maker(cast).starts("guard")
    Campaign.objects.update(sheet_control="locked")
    assert maker.finishes().status_code == 403
    assert "heroes/new" not in maker.client.get(f"/table/{cast.ana.key}/characters/").text


def test_a_bruxos_weapon_counts_the_rolled_strength(bruxos):
    card = rolled(bruxos, "warrior").reads("gear").split('id="weapons-mace"')[1].split('class="option"')[0]
    assert re.findall(r"<dd>(.*?)</dd>", card) == ["+4", "1d6+3"]
