"""What the GM has prepared for random play, and plausible values for the commands that name it."""

from django.utils import timezone

from combat.commands import execution
from combat.commands.fights.encounters import EditEncounter
from combat.commands.treasure.containers import MakeContainer
from combat.commands.treasure.roll_tables import WriteRollTable
from combat.commands.village.villagers import AddVillager
from combat.models.keys import new_key
from combat.notes.passages import passages_of
from combat.store import pages
from combat.wording import show

HALL = "Cold air rises from the [[Chest]].\n\n> [!read]\n> Torchlight on wet stone.\n\n> [!gm]\n> [[Guards]] wait."
LOOT = ("Rope", "50 gold", "2d6 silver", "d4 Torch", "7 cp\nDagger")
ROWS = {
    "page": "pages",
    "container": "containers",
    "table": "roll_tables",
    "villager": "villagers",
    "evening": "evenings",
    "recalls": "evenings",
    "encounter": "encounters",
}
OF_POSTS = ("remove_posts", "hold_back", "disguise_npcs", "lift_disguise")
# Fields that are optional, but without which the command is mostly refused.
NEEDED = {
    "among": ("split_coins", "split_spoils"),
    "at": ("save_trap",),
    "name": ("save_trap", "open_evening", "rename_page", "rename_villager"),
    "picks": ("gain_level",),
    "seats": ("share_page",),
    "text": ("fill_container", "count_as_coins", "remove_from_container"),
}
# An item is an entry, a text or a coin. One that is several at once is refused.
ITEM = {"entry", "text", "coin"}


def prepare(cast):
    gm, campaign = cast.gm, cast.gm.campaign
    hall = pages.create(campaign, gm.name, "Hall", "Tomb", HALL)
    pages.rewrite(gm, hall, f"{HALL}\n\nA stone falls for 2d6.", is_new_version=True)
    pages.create(campaign, cast.ana.name, "Our diary", text="We went in.", sharing="party")
    recap = pages.create(campaign, gm.name, "Last time", text="They reached the [[Hall]].")
    campaign.evenings.create(name="The first", opened_at=timezone.now(), first_entry=1, last_entry=1, recap=recap.key)
    execution.execute(gm, AddVillager(new_key(), "Marta"))
    execution.execute(gm, WriteRollTable(new_key(), "Rumours", "Nothing\n2d4 wolves\nSee the [[Hall]]"))
    execution.execute(gm, MakeContainer(new_key(), "Chest", "\n".join(LOOT)))
    execution.execute(gm, MakeContainer(urn := new_key(), "Urn", "A sealed letter x3\nRope\n10 gold"))
    cast.send(gm, "open_container", container=urn)
    for hero in cast.table.scene.party():
        cast.send(gm, "change_purse", who=hero.key, coin="gold", quantity=5)


def key_the_map(cast, key, template):
    """The trap is wide, so that someone walks into it."""
    gm, test = cast.gm, show(cast.table.game.hazards.example)
    execution.execute(gm, EditEncounter(guards := new_key(), {"name": "Guards", "map": key, "tells_name": True}))
    cast.send(gm, "lay_ambush", map=key, who=template, at="11,2", count=2, encounter=guards, alias="Shape")
    cast.send(gm, "place_pin", map=key, at="12,2", kind="encounter", target=guards)
    cast.send(gm, "place_pin", map=key, at="1,1", kind="page", target=gm.campaign.pages.get(name="Hall").key)
    cast.send(gm, "save_trap", map=key, at="3,0", name="Darts", columns=2, rows=10, test=test, harm="1d6")


def options_for(table, command, name, values):
    """None for a field that names nothing of the adventure."""
    campaign, hazards = table.campaign, table.game.hazards
    match command, name:
        case "place_pin", "target":
            return _pins(table) if values["kind"] == "trap" else _keys(campaign, values["kind"])
        case _, "pin":
            return _pins(table)
        case _, "who" if command in OF_POSTS:
            runs = campaign.encounters.filter(key=values["encounter"]).values_list("run", flat=True)
            return [post["who"] for run in runs for post in run.get("posts", [])]
        case _, "encounter" if command in OF_POSTS:
            return [each.key for each in campaign.encounters.all() if each.run.get("posts")]
        case ("ask_in_words", "text") | ("save_trap", "test"):
            return [show(hazards.example)]
        case "save_trap", "harm":
            return ["1d6", "30"]
        case "save_trap" | "apply_roll", "effect":
            return list(hazards.effects)
        case "fill_container", "text":
            return LOOT
        case "count_as_coins", "text" if values["who"] in table.rows:
            return [item["text"] for item in table.rows[values["who"]].pack]
        case "take_from_container" | "remove_from_container", "text":
            return ["Rope", "A sealed letter"]
        case "rename_folder", "folder":
            return list(campaign.pages.values_list("folder", flat=True))
        case "read_aloud" | "restore_version", "page":
            return list(campaign.pages.filter(text__contains="[!read]").values_list("key", flat=True))
        case _, "passage":
            return [each.key for each in passages_of(HALL)]
        case _, "version":
            return list(campaign.page_versions.filter(page=values["page"]).values_list("pk", flat=True))
        case "tell_result", "entry":
            return list(campaign.journal.filter(command="roll_on_table").values_list("number", flat=True))
        case _, "among":
            return [each.key for each in table.scene.party()]
        case _, "seats":
            return [seat.key for seat in table.seats.values()]
        case "choose_villager_face", "face":
            return ["", "wolf"]
    return _keys(campaign, name) if name in ROWS else None


def armed_cells(table):
    pins = table.maps.shown.setting.pins.values() if table.maps.shown else ()
    return [f"{x},{y}" for pin in pins if pin.is_armed for x, y in pin.cells]


def _keys(campaign, name):
    return list(getattr(campaign, ROWS[name]).values_list("key", flat=True))


def _pins(table):
    return list(table.maps.shown.setting.pins) if table.maps.shown else []
