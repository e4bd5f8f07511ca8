"""What everyone owns, counted from the stored rows and not by the inventory's own code."""

from collections import Counter

from combat.rules.catalogue import Gear
from combat.rules.coins import COINS
from combat.rules.fields import referring_fields
from combat.wording import show

MAY_ADD_OR_SPEND = (
    *("add_item", "carry_light", "count_item", "edit_character"),
    *("change_purse", "count_as_coins", "fill_container", "open_container", "remove_from_container"),
)
MONEY = "the worth of coins"  # in copper, since paying and splitting make change
WORTH = {"gold": 100, "silver": 10, "copper": 1}


def holdings(table, rows):
    """By the thing's name, over all these characters."""
    catalogue, owned = table.scene.catalogue, Counter()
    for row in rows:
        for slot in referring_fields(table.game.sheet):
            held = row["sheet"][slot]
            gear = catalogue.pick(Gear, [held] if isinstance(held, str) else held)
            owned.update(show(each.name).casefold() for each in gear if not each.innate)
        owned.update(_stored(catalogue, row["pack"]))
    return owned


def contained(table, chests):
    """What is only prepared is nobody's yet."""
    return _stored(table.scene.catalogue, [item for contents in chests for item in contents.get("items", [])])


def _stored(catalogue, items):
    owned = Counter()
    for item in items:
        if item.get("coin"):
            owned[MONEY] += WORTH[item["coin"]] * item["quantity"]
        else:
            name = catalogue.entries[item["entry"]].name if item["entry"] else item["text"]
            owned[show(name).casefold()] += item["quantity"]
    return owned


def _named(items):
    """As the log tells them."""
    told = Counter()
    for item in items:
        if coin := next((key for key, each in COINS.items() if each.name == item["name"]), None):
            told[MONEY] += WORTH[coin] * item["quantity"]
        else:
            told[show(item["name"]).casefold()] += item["quantity"]
    return told


def added_or_spent(entry, is_first_opening=True):
    """What a journal entry says was added, less what was spent."""
    told = Counter()
    for event in entry.events:
        facts = event["facts"]
        match event["kind"]:
            case "item_counted":
                told.update(_named([{"name": facts["item"], "quantity": facts["by"]}]))
            case "container_opened" if is_first_opening:
                told.update(_named(facts["items"]))
            case "container_filled":
                told.update(_named(facts["items"]))
            case "container_lightened":
                told.subtract(_named(facts["items"]))
            case "purse_changed":
                (told.subtract if facts["is_spent"] else told.update)(_named(facts["items"]))
            case "counted_as_coins":
                told.update(_named(facts["items"]))
                told.subtract(_named(facts["written"]))
    assert not told or entry.command in MAY_ADD_OR_SPEND, f"{entry.command} made or destroyed something"
    return told
