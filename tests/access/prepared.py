"""The stage's adventure. Each thing's key says who has it, and whatever is the GM's alone holds `HUSH`."""

from django.utils import timezone

from combat.commands.campaigns.edits import CreateCharacter, EditCharacter, EditEntry
from combat.commands.execution import execute
from combat.commands.fights.encounters import EditEncounter
from combat.commands.treasure.containers import MakeContainer
from combat.commands.treasure.roll_tables import WriteRollTable
from combat.store import pages
from tests.random_play import boss

MARKUP = "'\"><script>"
HUSH = "Xyzzy"
SECRET = f"{HUSH}{MARKUP}"
WISH = "Plugh"  # in what the owner has asked of the GM
SHARINGS = {"secret": "gm", "chosen": "chosen", "shown": "everyone", "party": "party", "binned": "party"}
OPEN_TEXT = f"{MARKUP} 2d6 [[{MARKUP}]] ![{MARKUP}](picture:shown)\n\n> [!read]\n> {MARKUP}"
GMS_PASSAGE = f"> [!gm]\n> {SECRET} [[{SECRET}]] ![](picture:secret)"


def write_pages(cast):
    gm, campaign = cast.gm, cast.gm.campaign
    for key, sharing in SHARINGS.items():
        name = SECRET if key in ("secret", "binned") else MARKUP
        pages.create(campaign, MARKUP, name, name, f"{OPEN_TEXT}\n\n{GMS_PASSAGE}", sharing=sharing, key=key)
        for picture in ("shown", "secret"):
            campaign.page_pictures.create(page=key, picture=picture)
    pages.rewrite(gm, campaign.pages.get(key="shown"), f"{OPEN_TEXT}!\n\n{GMS_PASSAGE}", is_new_version=True)
    cast.send(gm, "share_page", page="chosen", sharing="chosen", seats=[cast.ana.key])
    cast.send(gm, "bin_page", page="binned")
    campaign.handouts.create(key="chosen", name=MARKUP, text=MARKUP, picture="chosen")
    cast.send(gm, "give_handout", handout="chosen", seat=cast.ana.key)


def hide_treasure(cast):
    for key, name in (("shown", MARKUP), ("secret", SECRET)):
        execute(cast.gm, MakeContainer(key, name, f"{name}\n3d6 gold"))
    cast.send(cast.gm, "open_container", container="shown")
    execute(cast.gm, WriteRollTable("secret", SECRET, f"{SECRET}\n2d4 {SECRET}"))
    cast.send(cast.gm, "roll_on_table", table="secret")


def hide_entries(cast, template):
    """The NPC in the fight has secret powers, which he has not used."""
    execute(cast.gm, EditEntry("weapon", "secret", {"name": SECRET, "description": SECRET, "secret": True}))
    boss.endow(cast.gm, template, "wolf", name=lambda key: SECRET if key in boss.SECRETS else MARKUP)


def ask_the_gm(cast, character):
    """An edit and a new character wait, and the first has enough for a level. Returns the new one's key."""
    cast.send(cast.gm, "award_experience", amount=1000, who=[character], reason=MARKUP)
    cast.send(cast.gm, "set_sheet_control", control="approval")
    execute(cast.ana, EditCharacter(character, {"concept": f"{WISH}{MARKUP}"}))
    execute(cast.ana, newcomer := CreateCharacter(f"{WISH}{MARKUP}", {}))
    cast.send(cast.gm, "set_sheet_control", control="free")
    return newcomer.made


def people_the_village(cast):
    """One villager has spoken. One evening's recap is shared, and the other's is not."""
    gm, campaign = cast.gm, cast.gm.campaign
    for key, name in (("shown", MARKUP), ("secret", SECRET)):
        campaign.villagers.create(key=key, name=name, portrait=key, page="secret")
        campaign.evenings.create(key=key, name=MARKUP, opened_at=timezone.now(), first_entry=1, last_entry=1, recap=key)
    cast.send(gm, "chat", who="shown", text=MARKUP)
    cast.send(gm, "open_evening", name=MARKUP, recalls="shown")


def key_the_map(cast, template):
    """Returns the trap's pin. The pin at 1,1 is shown, though its page is not."""

    def do(command, **values):
        cast.send(cast.gm, command, map="shown", **values)

    execute(cast.gm, EditEncounter("placed", {"name": SECRET, "map": "shown", "notes": GMS_PASSAGE}))
    do("lay_ambush", who=template, at="9,0", encounter="placed", alias=SECRET)
    do("place_pin", at="1,1", kind="page", target="secret")
    do("place_pin", at="2,2", kind="page", target="shown")
    do("place_pin", at="3,3", kind="encounter", target="placed")
    do("place_pin", at="4,4", kind="container", target="secret")
    do("save_trap", at="9,9", name=SECRET, harm="1d6", notes=SECRET)
    pins = {pin.place: key for key, pin in cast.table.maps.shown.setting.pins.items()}
    do("show_pin", pin=pins[1, 1], on=True)
    return pins[9, 9]
