from combat.commands.adventures import handouts

COMMANDS: dict[str, type] = {
    "give_handout": handouts.GiveHandout,
    "take_back_handout": handouts.TakeBackHandout,
}
FORM_COMMANDS: dict[str, type] = {}
