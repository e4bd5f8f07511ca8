from combat.commands.rooms import disguises, edits

COMMANDS: dict[str, type] = {
    "reset_encounter": edits.ResetEncounter,
    "remove_posts": edits.RemovePosts,
    "hold_back": edits.HoldBack,
    "disguise_npcs": disguises.DisguiseNpcs,
    "lift_disguise": disguises.LiftDisguise,
}
FORM_COMMANDS: dict[str, type] = {"gather_encounter": edits.GatherEncounter}
