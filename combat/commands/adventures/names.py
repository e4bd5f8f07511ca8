from combat.commands.adventures import handouts, imports

COMMANDS: dict[str, type] = {
    "give_handout": handouts.GiveHandout,
    "take_back_handout": handouts.TakeBackHandout,
}
FORM_COMMANDS: dict[str, type] = {"import_notes": imports.ImportNotes, "import_adventure": imports.ImportAdventure}
