"""The commands for pins and traps."""

from combat.commands.pins import harm, placing, tests, traps

COMMANDS: dict[str, type] = {
    "place_pin": placing.PlacePin,
    "move_pin": placing.MovePin,
    "number_pin": placing.NumberPin,
    "show_pin": placing.ShowPin,
    "remove_pin": placing.RemovePin,
    "save_trap": traps.SaveTrap,
    "spring_trap": traps.SpringTrap,
    "let_trap_pass": traps.LetTrapPass,
    "arm_trap": traps.ArmTrap,
    "ask_in_words": tests.AskInWords,
    "apply_roll": harm.ApplyRoll,
}
FORM_COMMANDS: dict[str, type] = {"pin_new": placing.PinNew}
