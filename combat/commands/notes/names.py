from combat.commands.notes import pages, reading_aloud

COMMANDS: dict[str, type] = {
    "rename_page": pages.RenamePage,
    "rename_folder": pages.RenameFolder,
    "share_page": pages.SharePage,
    "bin_page": pages.BinPage,
    "empty_bin": pages.EmptyBin,
    "restore_version": pages.RestoreVersion,
    "read_aloud": reading_aloud.ReadAloud,
    "end_reading": reading_aloud.EndReading,
}
FORM_COMMANDS: dict[str, type] = {"create_page": pages.CreatePage}
