from combat.commands.treasure import containers, purses, roll_tables, splitting, taking

COMMANDS: dict[str, type] = {
    "edit_container": containers.EditContainer,
    "fill_container": containers.FillContainer,
    "remove_from_container": containers.RemoveFromContainer,
    "open_container": containers.OpenContainer,
    "reset_container": containers.ResetContainer,
    "take_from_container": taking.TakeFromContainer,
    "put_in_container": taking.PutInContainer,
    "stash_everything": taking.StashEverything,
    "split_coins": splitting.SplitCoins,
    "split_spoils": splitting.SplitSpoils,
    "retire_roll_table": roll_tables.RetireRollTable,
    "roll_on_table": roll_tables.RollOnTable,
    "tell_result": roll_tables.TellResult,
    **purses.PURSE_COMMANDS,
}
FORM_COMMANDS: dict[str, type] = {
    "make_container": containers.MakeContainer,
    "write_roll_table": roll_tables.WriteRollTable,
}
