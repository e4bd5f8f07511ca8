"""What each "?" opens. A section is named by its English anchor, in every language."""

from dataclasses import dataclass

from combat.manual.addresses import leaf_address, site_address

# Each section, with the screens that it explains. A screen is the name of a route, or of a part of the table.
SECTIONS = {
    "advancement": "growth",
    "advancement#experience-and-levels": "advancement next_level",
    "advancement#the-record-of-changes": "sheet_history",
    "adventures#adventures": "adventure_files",
    "adventures#handouts": """
        handouts handout new_handout edit_handout handout_leaf new_handout_leaf edit_handout_leaf
    """,
    "backups": "backups",
    "bestiary": "bestiary new_template new_thug copy_template linked_npc",
    "bestiary#an-npcs-page": "new_npc npc_page",
    "campaign#armoury": "armoury new_entry edit_entry copy_entry",
    "campaign#inventory": "character",
    "campaign#loot": "spoils spoils_leaf",
    "campaign#portraits-notes-and-printing": "choose_face",
    "characters": "choose_character",
    "characters#from-paper-or-a-file": "new_character edit_character",
    "characters#in-steps": "make_character",
    "characters#the-gms-rules": "creation_rules",
    "chat": "chat",
    "chat#a-fight-as-markdown": "fights",
    "encounters": "encounters room",
    "encounters#preparing-one": "new_encounter edit_encounter new_room edit_room",
    "evenings#backdrops": "choose_backdrop",
    "evenings#evenings": "evenings evening",
    "evenings#recaps": "close_evening",
    "evenings#villagers": "village villager villager_face",
    "files#a-campaign": "campaign_files import_campaign",
    "files#a-character": "character_files",
    "files#spreadsheets": "spreadsheets",
    "gm-guide": "table",
    "gm-guide#a-sheet": "sheet",
    "gm-guide#the-demo": "demo_player",
    "hosting#accounts": "account invitations sign_in sign_up",
    "internet": "internet",
    "map#making-one": "maps new_map edit_map align_map new_room_map",
    "map": "map",
    "map#the-gms-tools": "building drawing",
    "notes": "pages page binned_pages",
    "notes#saving-and-versions": "page_versions page_version",
    "notes#sharing": "page_settings",
    "notes#writing-a-page": "new_page edit_page",
    "odds#the-simulator": "simulator simulate_npc",
    "people": "people invitation_leaf",
    "people#coming-back": "my_link",
    "phone-and-tv#on-a-phone": "device",
    "phone-and-tv#on-a-tv-or-a-stream": "shared_screen",
    "player-guide": "join",
    "player-guide#on-the-map": "sketching",
    "powers": "draft_power",
    "secrets": "entry_leaf",
    "sight": "lighting",
    "traps#applying-a-roll": "apply_roll",
    "traps#pins": "pins pin new_pin shown_pin",
    "traps#tests-in-words": "test_in_words",
    "traps#traps": "new_trap",
    "treasure": "treasure",
    "treasure#containers": "container new_container put_in_container",
    "treasure#roll-tables": "roll_tables roll_table new_roll_table edit_roll_table",
    "{game}#rulings-that-a-campaign-can-change": "settings",
}
FOR_GMS = {screen: section for section, screens in SECTIONS.items() for screen in screens.split()}
FOR_PLAYERS = FOR_GMS | {
    "table": "player-guide",
    "map": "player-guide#on-the-map",
    "sheet": "player-guide#your-sheet",
}


@dataclass(frozen=True)
class Topic:
    name: str
    anchor: str

    @property
    def address(self) -> str:
        return site_address(self.name, self.anchor)

    @property
    def leaf(self) -> str:
        return leaf_address(self.name, self.anchor)


def topic_of(screen: str, is_gm: bool = True, game: str = "") -> Topic:
    """The contents, for a screen that has no section."""
    sections = FOR_GMS if is_gm else FOR_PLAYERS
    name, _, anchor = sections.get(screen, "").format(game=game).partition("#")
    return Topic(name, anchor)
