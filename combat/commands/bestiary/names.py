from combat.commands.bestiary.conditions import EndCondition, GiveCondition
from combat.commands.bestiary.npcs import SaveNpc

COMMANDS: dict[str, type] = {"give_condition": GiveCondition, "end_condition": EndCondition}
FORM_COMMANDS: dict[str, type] = {"save_npc": SaveNpc}
