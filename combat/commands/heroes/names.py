from combat.commands.heroes import house_rules, making

FORM_COMMANDS: dict[str, type] = {
    "roll_attributes": making.RollAttributes,
    "make_character": making.MakeCharacter,
    "edit_creation": house_rules.EditCreation,
    "add_archetypes": house_rules.AddArchetypes,
    "grant_reroll": house_rules.GrantReroll,
}
