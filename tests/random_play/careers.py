"""Heroes who grow, and plausible values for the commands that name a request, a level, a power or a condition."""

from combat.commands import execution
from combat.commands.campaigns.edits import EditCharacter, Ticks
from combat.commands.growth.levels import way_up
from combat.rules.advancement import level_of
from combat.rules.refusals import Refusal
from combat.store import careers

HEALING_SPELL = "knitting"


def prepare(cast, chance):
    """Everyone has enough for a level. Both players have asked for it and for an edit, and Bia's edit is declined."""
    gm, party = cast.gm, [each.key for each in cast.table.scene.party()]
    cast.send(gm, "award_experience", amount=5000, who=party)
    if HEALING_SPELL in cast.table.scene.catalogue.entries:
        for who in party:
            execution.execute(gm, EditCharacter(who, {"spells": Ticks([HEALING_SPELL], [])}))
        cast.send(gm, "deal_damage", who=party[-1], amount="1")
    cast.send(gm, "set_sheet_control", control="approval")
    for seat in (cast.ana, cast.bia):
        who = seat.characters.get().key
        execution.execute(seat, EditCharacter(who, {"concept": "Reformed"}))
        level = level_of(cast.table.scene.characters[who].sheet) + 1
        cast.send(seat, "gain_level", who=who, level=level, picks=picks_for(chance, cast.table, who))
    declined = cast.bia.characters.get()
    cast.send(gm, "decline_request", character=declined.key, request=careers.request_of(declined, "edit").id)


def options_for(table, command, name, values):
    """None for a field that names none of these."""
    who = values.get("who")
    character = table.scene.characters.get(who) if isinstance(who, str) else None
    match command, name:
        case "award_experience" | "gain_level" | "heal_in_camp", "who" | "target":
            return [each.key for each in table.scene.party()]
        case "award_experience", "amount":
            return [50, 300, 1000, -100]
        case "gain_level", "level" if character:
            return [level_of(character.sheet) + 1]
        case _, "character":
            return list(table.campaign.characters.filter(has_requests=True).values_list("key", flat=True))
        case _, "request":
            rows = table.campaign.characters.filter(key=values["character"])
            return [each.id for row in rows for each in careers.requests_of(row)]
        case "end_condition", "who":
            return [key for key, each in table.scene.characters.items() if each.condition.lasting]
        case "end_condition", "condition" if character:
            return [each.id for each in character.condition.lasting]
        case "reveal_entry", "entry":
            return sorted(table.scene.catalogue.secrets)
        case "heal_in_camp", "power":
            return [HEALING_SPELL]
        case "declare" | "change_action" | "give_order", "power" | "technique":
            return _powers(table, [character] if character else table.scene.characters.values())
    return None


def picks_for(chance, table, who):
    """A whole level's choices, as the GM is offered them."""
    gm, picks = next(seat for seat in table.seats.values() if seat.is_gm), []
    try:
        while (way := way_up(table, gm, who, picks)).asked:
            picks.append(chance.choice(way.options).key)
    except Refusal:
        return []
    return picks


def _powers(table, characters):
    slots = [each.slot for each in table.game.powers.carriers.values() if each.slot]
    return [key for each in characters for slot in slots for key in getattr(each.sheet, slot)]
