"""Tables that differ only in their secret entries send a player the same bytes."""

import json
import re
from difflib import unified_diff
from itertools import product

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from combat import shapes
from combat.commands import execution
from combat.commands.campaigns.copies import CopyCharacter, DuplicateEntry
from combat.commands.campaigns.edits import EditEntry, RetireCharacter, TakeCharacter, Ticks
from combat.commands.campaigns.foundation import found_campaign
from combat.commands.fights.encounters import EditEncounter
from combat.commands.people.seats import Reassign
from combat.models import Character, Seat
from combat.rules.encounters import Group
from combat.rules.refusals import Forbidden, Refusal, Stale
from combat.store.equipment import catalogue_of
from combat.views.heroes.outline import STEPS
from combat.wording import show
from tests.web import archives, note_files, test_spreadsheets
from tests.web.secrets import watching
from tests.web.with_secrets import HOWL, KEYS, LORE, Astellas, Bruxos


@pytest.fixture(params=[Astellas, Bruxos])
def cast(request, db, stopped_clock):
    return request.param()


def steady(cast, text):
    """Less what differs in any two tables: random keys and tokens."""
    for row in Character.objects.filter(role="npc"):
        text = text.replace(row.key, "npc")
    return re.sub(r'((?:csrfmiddlewaretoken|drawing|X-CSRFToken)(?:" value=|": |&#34;: ))("|&#34;)[\w-]*', r"\1", text)


def in_a_table(cast, prepare, look):
    """Both tables have as many entries in the journal, since its numbers are in the open."""
    with transaction.atomic():
        prepare()
        type(cast.table.campaign).objects.update(version=500)
        seen = look()
        transaction.set_rollback(True)
    return seen


def differences(one, other):
    """Only the lines that differ, since pytest takes minutes to compare whole pages."""
    lines = ("\n".join(map(str, each)).splitlines() for each in (one, other))
    return [line for line in unified_diff(*lines, n=0) if line[0] in "+-"]


def pages(cast):
    kinds, hero = cast.table.game.kinds, cast.hero
    addresses = [
        *(f"armoury/{kind}/" for kind in kinds),
        *(f"armoury/?q={words}" for words in ("reaver", "moon", "e")),
        *(f"secrets/{key}/" for key in KEYS),
        *(f"heroes/new/{step}/" for step in STEPS),
        *(f"characters/{hero}/{page}" for page in ("", "belongings/", "print/")),
        *("characters/", "characters/new/", f"files/characters/{hero}.json", "treasure/", "notes/?q=reaver"),
        *("evenings/log/?q=reaver", f"growth/of/{hero}/", f"growth/of/{hero}/level/"),
    ]
    answers = {address: cast.get(address) for address in addresses}
    return {address: (each.status_code, steady(cast, each.text)) for address, each in answers.items()}


def test_no_page_of_a_players_changes(cast):
    cast.send(cast.gm, "award_experience", amount=120, who=[cast.hero])
    without = in_a_table(cast, lambda: None, lambda: pages(cast))
    secret = in_a_table(cast, cast.invent, lambda: pages(cast))
    for address in without:
        assert not differences(secret[address], without[address]), address
    assert {address for address, (status, _) in without.items() if status == 404} == {f"secrets/{k}/" for k in KEYS}


def up_to_the_declarations(cast):
    def start():
        cast.fight("bandit")
        attack = {"command": "declare", "step": cast.step.id, "who": cast.hero, "action": "attack", "target": cast.foe}
        asked.append(cast.post("odds/", json.dumps([attack]), content_type="application/json").text)
        asked.append(cast.get(f"offers/?target={cast.foe}").text)

    asked = []
    seen = watching(cast, cast.ana, start)
    return [steady(cast, text) for text in (*asked, seen.first_paint, *seen.pushes, cast.screen(cast.watcher))]


@pytest.fixture(params=[False, True], ids=["words", "numbers"])
def watched(request, cast):
    cast.watcher = cast.seat("Caio", Seat.Role.SPECTATOR)
    type(cast.table.campaign).objects.update(npc_numbers=request.param, shows_odds=True)
    return cast


def test_nothing_shows_that_a_foe_has_secret_powers(watched):
    cast = watched
    without = in_a_table(cast, lambda: None, lambda: up_to_the_declarations(cast))
    secret = in_a_table(cast, lambda: (cast.invent(), cast.empower()), lambda: up_to_the_declarations(cast))
    assert not differences(secret, without)
    assert "%" in without[0]


def test_secret_gear_is_only_unknown(watched):
    cast = watched
    weak = in_a_table(cast, lambda: (cast.invent(1), cast.arm()), lambda: up_to_the_declarations(cast))
    strong = in_a_table(cast, lambda: (cast.invent(5), cast.arm()), lambda: up_to_the_declarations(cast))
    assert not differences(weak, strong)
    assert "Unknown weapon" in weak[2] and "Unknown armour" in weak[2]
    assert not re.search("Reaver|Wyrmskin|Venom", "".join(weak))


def test_a_secret_key_is_answered_as_a_made_up_one(cast):
    def answer(command, **values):
        with transaction.atomic():
            try:
                cast.send(cast.ana, command, who=hero, **values)
                told = steady(cast, cast.screen(cast.ana))
            except Refusal as refusal:
                told = show(refusal.cause)
            transaction.set_rollback(True)
        return told

    def tries():
        cast.fight("bandit")
        foe, told = cast.foe, {}
        for action, (field, key) in product(cast.actions, [("weapon", "reaver"), (cast.field, "howl")]):
            for target, modifiers in (("", []), (foe, []), (foe, [7])):
                values = {field: key, "action": action, "target": target, "modifiers": modifiers}
                told[action, field, bool(target), *modifiers] = answer("declare", **values)
        told["add"] = answer("add_item", text="Reaver")
        told["equip"] = answer("equip", entry="reaver", on=True)
        told["count"] = answer("count_item", entry="reaver", total=1)
        told["give"] = answer("give_item", entry="reaver", to=foe)
        return told

    hero = cast.hero
    without, secret = in_a_table(cast, lambda: None, tries), in_a_table(cast, cast.invent, tries)
    assert [key for key in without if without[key] != secret[key]] == []


def test_a_form_or_a_file_that_names_a_secret_is_refused_as_if_there_were_none(cast):
    file = json.loads(cast.get(f"files/characters/{cast.hero}.json").content)
    weapon = next(each for each in file["entries"] if each["kind"] == "weapon")

    def imported(**forged):
        entry = weapon | forged
        data = file | {"entries": [*file["entries"], entry], "sheet": file["sheet"] | {"weapons": [entry["key"]]}}
        return cast.post("files/characters/", {"file": SimpleUploadedFile("a.json", json.dumps(data).encode())})

    def tries():
        answers = [
            imported(key="reaver", name="Stick"),
            imported(key="stick", name="Reaver"),
            cast.post(f"characters/{cast.hero}/", {"name": "Nico", "weapons": "reaver", cast.slot: "howl"}),
            cast.post("armoury/", {"key": "reaver", "do": "reveal"}),
        ]
        return [f"{each.status_code} {steady(cast, each.text)}" for each in answers]

    without = in_a_table(cast, lambda: None, tries)
    assert not differences(in_a_table(cast, cast.invent, tries), without)
    assert all("what the armoury lacks" in text for text in without[:2])


def play_the_round(cast, **order):
    cast.rolls_freely()
    cast.send(cast.gm, "declare", who=cast.foe, **order)
    for _ in range(12):
        if cast.table.fight.round == 1:
            cast.send(cast.gm, "advance")


def all_told(cast):
    numbers = cast.table.campaign.journal.values_list("number", flat=True)
    return cast.screen(cast.ana) + "".join(cast.get(f"log/{number}/").text for number in numbers)


def test_a_use_shows_its_name_and_result_until_the_gm_reveals_the_rest(cast):
    cast.invent()
    cast.empower()
    cast.fight("bandit")
    assert "Reveal Moonhowl" in cast.screen(cast.gm)
    play_the_round(cast, action=cast.action, target=cast.foe, **{cast.field: "howl"})
    told = all_told(cast)
    assert "Moonhowl" in told and "Shaken" in told
    assert LORE not in told and "Ironhide" not in told and "once a fight" not in told.lower()
    assert cast.get("secrets/howl/").status_code == 404

    with pytest.raises(Forbidden):
        cast.send(cast.ana, "reveal_entry", entry="howl")
    assert "The GM reveals a secret" in watching(
        cast, cast.ana, lambda: cast.send(cast.gm, "reveal_entry", entry="howl")
    )
    assert LORE in cast.get("secrets/howl/").text and LORE in cast.get(f"armoury/{cast.kind}/?q=moonhowl").text
    assert "Reveal Moonhowl" not in cast.screen(cast.gm)
    with pytest.raises(Stale):
        cast.send(cast.gm, "reveal_entry", entry="howl")
    cast.undo()
    assert cast.get("secrets/howl/").status_code == 404


def test_a_blow_with_a_secret_weapon_tells_its_name_and_leaves_it_secret(cast):
    cast.invent()
    cast.arm()
    cast.fight("bandit")
    play_the_round(cast, action="attack", target=cast.hero)
    told = all_told(cast)
    assert "Reaver" in told and LORE not in told
    assert "Unknown weapon" in cast.screen(cast.ana) and cast.secrets == set(KEYS)


def test_secret_terms_that_the_gm_attaches_are_told_by_name_only(db):
    cast = Bruxos()
    cast.make("terms", "curse", "Moonblight", effect="stun", save=37)
    cast.fight("bandit")
    cast.rolls_freely()
    cast.send(cast.gm, "declare", who=cast.foe, action="spell", target=cast.hero, words="He mutters")
    cast.send(cast.gm, "advance")
    seen = watching(cast, cast.ana, lambda: cast.send(cast.gm, "attach_terms", who=cast.foe, saved="curse"))
    assert "Moonblight" in seen
    assert not re.search(r"against 37|[Ss]tun", " ".join(seen.pushes))


def test_a_ready_character_keeps_his_secrets_until_he_is_taken(cast):
    cast.invent()
    ready = cast.table.campaign.characters.filter(role="ready").order_by("id")[2]
    cast.edit(ready.key, weapons=["reaver"])
    assert "Reaver" not in cast.get("characters/").text
    execution.execute(cast.ana, TakeCharacter(ready.key))
    assert "reaver" not in cast.secrets


def test_a_hero_is_offered_no_secret_effect(db):
    cast = Astellas()
    cast.invent()
    cast.fight("bandit")
    cast.will_roll([6] * 40)
    cast.declare(cast.ana, "Nico", "attack", "Bandit")
    cast.declare(cast.bia, "Vick", "defend")
    cast.send(cast.gm, "declare", who=cast.foe, action="flee")
    picks = cast.step.prompts[cast.hero].picks
    assert picks and "Venom" not in cast.screen(cast.ana)


def test_what_a_hero_is_given_is_revealed_with_it_and_undone_with_it(cast):
    cast.invent()
    seen = watching(cast, cast.ana, lambda: cast.send(cast.gm, "add_item", who=cast.hero, text="wyrmskin"))
    assert "no longer a secret" in seen.pushes[0] and '<option value="Wyrmskin"' in seen.pushes[0]
    assert cast.secrets == set(KEYS) - {"wyrmskin"}
    cast.undo()
    assert cast.secrets == set(KEYS)
    cast.edit(cast.hero, **{cast.slot: Ticks(["howl"], [])})
    assert cast.secrets == set(KEYS) - {"howl"}


def test_loot_is_revealed_as_it_is_taken(cast):
    cast.invent()
    cast.arm()
    cast.fight("bandit")
    foe = cast.foe
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    cast.send(cast.gm, "offer_loot", who=[foe], on=True)
    assert "Reaver" in cast.screen(cast.ana) and cast.secrets == set(KEYS)
    cast.send(cast.ana, "loot", who=cast.hero, source=foe, entry="reaver")
    with_it = {"sickening"} if isinstance(cast, Bruxos) else set()
    assert cast.secrets == set(KEYS) - {"reaver"} - with_it


def test_an_npc_who_is_handed_to_a_player_brings_his_secrets_into_the_open(cast):
    cast.invent()
    cast.empower()
    cast.fight("bandit")
    execution.execute(cast.gm, Reassign(cast.foe, cast.ana.key))
    assert cast.secrets == set(KEYS) - {"howl", "ironhide"}


@pytest.mark.parametrize("is_retired", [False, True])
def test_what_a_hero_has_cannot_be_made_secret(cast, is_retired):
    hero = cast.hero
    key = cast.table.scene.characters[hero].sheet.weapons[0]
    if is_retired:
        execution.execute(cast.gm, RetireCharacter(hero, True))
    assert "cannot be secret while" in cast.post("armoury/", {"key": key, "do": "conceal"}, cast.gm).text
    assert cast.post("armoury/", {"key": "fangs", "do": "conceal"}, cast.gm).status_code == 302
    assert cast.secrets == {"fangs"}


def secret_names(seat):
    campaign = Seat.objects.get(pk=seat.pk).campaign
    return {each.name for each in catalogue_of(campaign).secrets.values()}


def test_it_stays_secret_in_copies_and_files(cast):
    cast.invent()
    cast.empower()
    names = secret_names(cast.gm)
    assert secret_names(archives.arrive(archives.export(cast))) == names

    def elsewhere():
        return found_campaign(User.objects.get(username="mestre"), "Other", cast.table.game.key)

    bandit = cast.table.campaign.characters.get(key="bandit")
    execution.execute(other := elsewhere(), CopyCharacter(bandit))
    assert secret_names(other) == {"Moonhowl", "Ironhide"}

    file = SimpleUploadedFile("a.json", cast.get("files/characters/bandit.json", cast.gm).content)
    cast.post("files/characters/", {"file": file}, other := elsewhere())
    assert secret_names(other) == {"Moonhowl", "Ironhide"}

    test_spreadsheets.upload(cast, "armour", test_spreadsheets.export(cast, "armour"), other := elsewhere())
    assert secret_names(other) == {"Wyrmskin"}

    execution.execute(cast.gm, EditEncounter("den", {"name": "Den", "groups": [shapes.dump(Group("bandit", 1))]}))
    adventure = note_files.take_out(cast, cast.gm, "export/", name="The den")
    execution.execute(
        other := elsewhere(), EditEntry(cast.kind, "open", {"name": "Moonhowl", "power": shapes.dump(HOWL)})
    )
    note_files.bring_in(cast, other, "import/", {"den.adventure": adventure})
    assert secret_names(other) >= {"Moonhowl", "Ironhide"}

    execution.execute(cast.gm, DuplicateEntry(cast.table.scene.catalogue.entries["howl"], "twin", "Twin"))
    assert secret_names(cast.gm) == names | {"Twin"}
