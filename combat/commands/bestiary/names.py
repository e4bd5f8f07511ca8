COMMANDS: dict[str, type] = {}
FORM_COMMANDS: dict[str, type] = {}
