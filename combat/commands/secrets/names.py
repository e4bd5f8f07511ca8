from combat.commands.secrets.revealing import RevealEntry

COMMANDS: dict[str, type] = {"reveal_entry": RevealEntry}
