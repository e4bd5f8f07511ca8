from combat.commands.village import backdrops, villagers

COMMANDS: dict[str, type] = {
    "rename_villager": villagers.RenameVillager,
    "retire_villager": villagers.RetireVillager,
    "choose_villager_face": villagers.ChooseVillagerFace,
    "remove_backdrop": backdrops.RemoveBackdrop,
}
FORM_COMMANDS: dict[str, type] = {
    "add_villager": villagers.AddVillager,
    "set_villager_portrait": villagers.SetVillagerPortrait,
    "give_villager_page": villagers.GiveVillagerPage,
    "set_backdrop": backdrops.SetBackdrop,
}
