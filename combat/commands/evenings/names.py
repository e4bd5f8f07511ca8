from combat.commands.evenings import recaps, sittings

COMMANDS: dict[str, type] = {
    "open_evening": sittings.OpenEvening,
    "share_recap": recaps.ShareRecap,
    "show_recap": recaps.ShowRecap,
    "put_recap_away": recaps.PutRecapAway,
}
FORM_COMMANDS: dict[str, type] = {
    "close_evening": sittings.CloseEvening,
    "draft_recap": recaps.DraftRecap,
}
