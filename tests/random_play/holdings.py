"""What everyone owns, counted from the stored rows and not by the inventory's own code."""

from collections import Counter

from combat.rules.catalogue import Gear
from combat.rules.fields import referring_fields
from combat.wording import show

MAY_ADD_OR_SPEND = ("add_item", "carry_light", "count_item", "edit_character")


def holdings(table, rows):
    """By the thing's name, over all these characters."""
    catalogue, owned = table.scene.catalogue, Counter()
    for row in rows:
        for slot in referring_fields(table.game.sheet):
            held = row["sheet"][slot]
            gear = catalogue.pick(Gear, [held] if isinstance(held, str) else held)
            owned.update(show(each.name).casefold() for each in gear if not each.innate)
        for item in row["pack"]:
            name = catalogue.entries[item["entry"]].name if item["entry"] else item["text"]
            owned[show(name).casefold()] += item["quantity"]
    return owned


def added_or_spent(entry):
    """What a journal entry says was added, less what was spent."""
    told = Counter()
    for event in entry.events:
        if event["kind"] == "item_counted":
            assert entry.command in MAY_ADD_OR_SPEND, f"{entry.command} made or destroyed something"
            told[show(event["facts"]["item"]).casefold()] += event["facts"]["by"]
    return told
