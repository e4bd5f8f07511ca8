"""One page for an NPC, and the editor of a power."""

import io
import re
from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from combat.forms.power import PowerForm
from combat.rules.powers.power import Power, Powered, PowerEffect
from combat.views.bestiary.powers import workshop_of
from tests.web.cast import Cast
from tests.web.secrets import watching

HOWL = {"name": "Howl", "whom": "area", "radius": "6", "uses": "1", "1-does": "condition", "1-text": "Shaken"}
WOLVES = {"name": "Pack", "when": "falling", "1-does": "call", "1-amount": "2", "1-npc": "wolf"}


class Controls(HTMLParser):
    """What a browser would post, and which fields it shows."""

    def __init__(self, html):
        super().__init__()
        self.values, self.unasked, self.name = {}, set(), None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if "hidden" in has and has.get("id", "").startswith("at-"):
            self.unasked.add(has["id"].rpartition("-")[2])
        if tag in ("select", "textarea"):
            self.name = has["name"]
        elif tag == "option" and ("selected" in has or self.name not in self.values):
            self.values[self.name] = [has["value"]]
        elif (
            tag == "input" and "name" in has and ("checked" in has or has["type"] not in ("checkbox", "radio", "file"))
        ):
            self.values.setdefault(has["name"], []).append(has.get("value", "on" * ("checked" in has)))

    def handle_data(self, text):
        if self.lasttag == "textarea" and self.name:
            self.values[self.name] = [text.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.name = None


class Page:
    def __init__(self, cast, address="bestiary/npc/", language="en"):
        self.client, self.base = cast.client(cast.gm, language), f"/table/{cast.gm.key}/"
        self.address, self.kind = self.base + address, next(iter(cast.table.game.powers.carriers))
        self.text = self.client.get(self.address).text
        self.values = Controls(self.text).values

    def add_power(self, typed):
        fresh = Controls(self.client.get(f"{self.base}bestiary/power/{self.kind}/").text).values
        self.values |= fresh | {"power": [*self.values.get("power", []), *fresh["power"]]}
        return self.type(typed, -1)

    def type(self, typed, place=0):
        self.values |= {f"power-{self.values['power'][place]}-{name}": [value] for name, value in typed.items()}
        return self

    def redraw(self, **more):
        return self.client.post(f"{self.base}bestiary/power/{self.kind}/", self.values | more).text

    def save(self, typed=None):
        return self.client.post(self.address, self.values | (typed or {}))


@pytest.fixture(params=["astellas", "bruxos"])
def either(request, db):
    return Cast() if request.param == "astellas" else Cast("bruxos", ("kara", "ilo"))


def template(cast, name="Grim"):
    return cast.gm.campaign.characters.filter(name=name).first()


def entry(cast, name):
    return next((each for each in cast.table.scene.catalogue.entries.values() if each.name == name), None)


def boss(cast, typed=None):
    answer = Page(cast).add_power(HOWL).add_power(WOLVES).save({"name": "Grim", **(typed or {})})
    assert answer.status_code == 302, re.findall("class=.*error.*", answer.text)
    return template(cast)


def powers_of(cast, row):
    return row.sheet[next(iter(cast.table.game.powers.carriers.values())).slot]


def page_of(cast, row):
    return Page(cast, f"bestiary/npc/{row.key}/")


def test_a_boss_is_saved_whole_and_undone_whole(either):
    things = "2 × Torch\r\n\r\n- a black key\r\n5 gp"
    row = boss(either, {"npc-notes": "Hates fire", "npc-things": things, "npc-gold": "30", "npc-face": "werewolf"})
    howl, pack = entry(either, "Howl"), entry(either, "Pack")
    assert howl.power == Power(whom="area", radius=6, uses=1, effects=[PowerEffect("condition", text="Shaken")])
    assert (pack.power.whom, pack.power.effects[0].npc, howl.secret, pack.secret) == ("self", "wolf", True, True)
    assert powers_of(either, row) == [howl.key, pack.key]
    assert (row.role, row.notes, row.portrait) == ("template", "Hates fire", "face-werewolf")
    assert sorted(each["quantity"] for each in row.pack) == [1, 2, 35]
    either.send(either.gm, "undo", entry=either.gm.campaign.journal.latest("number").number)
    assert template(either).is_retired
    assert entry(either, "Howl").retired


def test_saving_an_untouched_page_changes_nothing(either):
    row = boss(either, {"npc-notes": "Hates\r\nfire", "npc-things": "2 × Torch\nKey x2", "npc-silver": "3"})
    assert page_of(either, row).save().status_code == 302
    last = either.gm.campaign.journal.latest("number")
    assert (last.events, last.is_undoable, template(either).pack) == ([], False, row.pack)


def test_a_power_that_cannot_work_saves_nothing_and_loses_nothing(either):
    page = Page(either).add_power(WOLVES).add_power(HOWL | {"radius": ""})
    answer = page.save({"name": "Grim", "npc-notes": "Hates fire"})
    assert (answer.status_code, template(either), entry(either, "Pack")) == (422, None, None)
    assert "An area needs its radius." in answer.text
    page.values = Controls(answer.text).values
    assert page.type({"radius": " 6 m"}, 1).save().status_code == 302
    assert (template(either).notes, entry(either, "Howl").power.radius) == ("Hates fire", 6)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"name": " "}, "Give the power a name."),
        ({"radius": "six"}, "Enter a whole number."),
        ({"1-does": ""}, "Add at least one effect."),
        ({"1-text": "a\x00" * 200}, "at most 120 characters"),
        ({"when": "never"}, "Select a valid choice."),
        ({"1-does": "call", "1-npc": "nobody"}, "Select a valid choice."),
    ],
)
def test_the_cause_is_named(cast, typed, cause):
    assert cause in Page(cast).add_power(HOWL | typed).save({"name": "Grim"}).text


def test_the_sentence_follows_the_typing_and_only_what_applies_is_asked(either):
    page = Page(either).add_power(HOWL | {"count": "nonsense"})
    drawn = page.redraw()
    assert "once a fight: every foe within 6 m is Shaken for 1 round." in drawn
    assert {"count", "cost_score", "difficulty", "npc", "amount"} <= Controls(drawn).unasked
    assert not {"radius", "per", "text", "rounds"} & Controls(drawn).unasked
    assert 'value="nonsense"' in drawn
    assert page.redraw(more="1").count("data-effect ") == 2
    assert page.save({"name": "Grim"}).status_code == 302


def test_two_gms_keep_each_others_changes(cast):
    row = boss(cast)
    one, other = page_of(cast, row), page_of(cast, row)
    one.type({"radius": "9"}).save({"vigor": "20", "npc-gold": "7", "npc-notes": "One's"})
    refused = other.type({"name": "Wail"}).save({"npc-notes": "Other"})
    assert "One&#39;s" in refused.text
    other.values = Controls(refused.text).values
    assert other.save().status_code == 302
    assert (entry(cast, "Wail").power.radius, template(cast).sheet["vigor"]) == (9, 20)
    assert (template(cast).pack[0]["quantity"], template(cast).notes) == (7, "Other")


def test_a_removed_power_leaves_his_sheet_and_stays_in_the_armoury(either):
    page = page_of(either, boss(either))
    page.save({"power": page.values["power"][1:]})
    assert powers_of(either, template(either)) == [entry(either, "Pack").key]
    assert not entry(either, "Howl").retired


def test_a_duplicate_says_whom_its_powers_are_shared_with(cast):
    row = boss(cast)
    cast.client(cast.gm).post(f"/table/{cast.gm.key}/bestiary/", {"key": row.key, "do": "duplicate"})
    assert "also reaches: Grim (copy)." in page_of(cast, row).text


def test_a_call_outlives_the_retirement_of_those_called(cast):
    row = boss(cast)
    cast.client(cast.gm).post(f"/table/{cast.gm.key}/bestiary/", {"key": "wolf", "do": "retire"})
    assert page_of(cast, row).type({"1-amount": "3", "0-amount": "3"}, 1).save().status_code == 302
    assert [(each.npc, each.amount) for each in entry(cast, "Pack").power.effects] == [("wolf", "3")]


def test_an_uploaded_portrait_and_a_file_that_is_none(cast):
    refused = Page(cast).save({"name": "Grim", "npc-picture": SimpleUploadedFile("a.png", b"words")})
    assert (refused.status_code, template(cast)) == (422, None)
    Image.new("RGB", (40, 40)).save(picture := io.BytesIO(), "PNG")
    row = boss(cast, {"npc-picture": SimpleUploadedFile("a.png", picture.getvalue())})
    assert cast.gm.campaign.pictures.filter(key=row.portrait).exists()


def test_every_starter_power_reads_back_as_it_is_written(either):
    table = either.table
    workshop = workshop_of(table.campaign, table.scene.catalogue)
    starters = [each for each in table.scene.catalogue.all(Powered) if each.power.effects]
    assert starters
    for starter in starters:
        form = PowerForm(workshop, table.game.kind_of(starter), starter)
        assert (form.flaw(), form.changes(), form.power) == (None, {}, starter.power), starter.key


def test_the_armoury_edits_a_power_and_keeps_the_other_language(cast):
    assert Page(cast, "armoury/technique/aim/").type({"uses": "2"}).save().status_code == 302
    aim = cast.table.scene.catalogue.entries["aim"]
    assert (aim.power.uses, set(aim.name)) == (2, {"en", "pt"})


def test_every_kind_of_power_is_made_in_the_armoury(either):
    for kind in either.table.game.powers.carriers:
        page = Page(either, f"armoury/{kind}/new/").type({"name": kind, "1-does": "condition", "1-text": "Dazed"})
        assert page.save().status_code == 302
        assert (entry(either, kind).power.effects[0].text, entry(either, kind).secret) == ("Dazed", False)


def test_a_thug_needs_only_a_name(either):
    weapon = either.table.scene.catalogue.all(either.table.game.kinds["weapon"].shape)[0]
    assert Page(either, "bestiary/thug/").save({"name": "Thug", "weapon": weapon.key}).status_code == 302
    assert template(either, "Thug").sheet["weapons"] == [weapon.key]


def test_a_power_written_for_a_foe_in_mid_fight_reaches_no_player(cast):
    cast.fight()
    row = cast.gm.campaign.characters.filter(role="npc").last()
    assert f"bestiary/npc/{row.key}/" in Page(cast, f"characters/{row.key}/").text
    page = page_of(cast, row).add_power(HOWL)
    seen = watching(cast, cast.ana, lambda: page.save({"npc-notes": "Hates fire", "npc-things": "A black key"}))
    assert entry(cast, "Howl").key in cast.table.scene.characters[row.key].sheet.techniques
    assert not [secret for secret in ("Howl", "Shaken", "Hates fire", "black key") if secret in seen]


def test_a_condition_that_is_only_a_name_is_offered_something_that_hinders(either):
    page = Page(either).add_power(HOWL | {"1-rounds": "3"})
    assert "“Shaken” is only a name." in page.redraw()
    hindering = page.redraw(more="hindrance")
    assert re.search("and (rolls −1d6|has To hit −2) for 3 rounds", hindering)
    assert "only a name" not in hindering
    assert '"hindrance" hidden' in page.type({"whom": "allies"}).redraw()


def test_a_troll_is_not_left_to_heal_his_foes_unawares(either):
    page = Page(either).add_power({"name": "Regrow", "when": "round_start", "1-does": "heal", "1-amount": "3"})
    assert "This heals a foe." in page.redraw()
    assert "This heals a foe." not in page.type({"whom": "self"}).redraw()
