"""Who is worth offering in a menu. The NPCs of past fights lie on the map for good, and would fill every list."""

from combat.rules.summaries import STANDING
from combat.store.table import Table

CAN_TALK = (STANDING, "surrendered", "fled")


def survivors(table: Table) -> list[str]:
    """Those who came through the last fight on their feet."""
    return [each["who"] for each in table.landmarks.ending.fighters if each["status"] in CAN_TALK]


def is_left_over(table: Table, who: str) -> bool:
    """He is on an open map only because an earlier fight left him there."""
    if table.scene.characters[who].is_seated or (table.fight and who in table.fight.fighters):
        return False
    has_fought = any(who in field.tokens and field.tokens[who].has_fought for field in table.maps.fields.values())
    return has_fought and who not in survivors(table)


def at_hand(table: Table) -> list[str]:
    """Of NPCs outside the fight who share a name, as a dungeon's unmet guards do, only the first."""
    keys, names = [], []
    for who, character in table.scene.characters.items():
        if character.is_retired or is_left_over(table, who):
            continue
        if table.scene.is_in_view(who) or character.name not in names:
            keys.append(who)
            names.append(character.name)
    return keys
