"""The NPC whom a power calls."""

from combat.models import Campaign, Character
from combat.rules.words import Text, in_each_language


def called_row(campaign: Campaign, key: str, name: Text) -> Character | None:
    """By his key, even if he is retired. A power from another campaign's file has only his name to go by."""
    npcs = campaign.characters.filter(role__in=(Character.Role.TEMPLATE, Character.Role.NPC))
    if key and (row := npcs.filter(key=key).first()):
        return row
    wanted = _spellings(name)
    templates = npcs.filter(role=Character.Role.TEMPLATE, is_retired=False).order_by("pk")
    namesake = next((pk for pk, each in templates.values_list("pk", "name") if wanted & _spellings(each)), None)
    return npcs.get(pk=namesake) if namesake else None


def _spellings(name: Text) -> set[str]:
    return {each.strip().casefold() for each in in_each_language(name)}
