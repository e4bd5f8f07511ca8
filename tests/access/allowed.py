"""Who may use each route and each command. Everyone else is refused, and whatever is not listed fails the tests."""

GM, CO_GM, OWNER, PLAYER, SPECTATOR = "GM", "co-GM", "the character's owner", "another player", "spectator"
REMOVED, RIVAL, ANONYMOUS, HOST = "removed player", "another campaign's GM", "anonymous", "the server's host"

NOBODY = set()
GMS = {GM, CO_GM}
HOLDERS = GMS | {OWNER}
PLAYERS = HOLDERS | {PLAYER}
SEATED = PLAYERS | {SPECTATOR}
ACCOUNTS = {GM, RIVAL, HOST}
EVERYONE = SEATED | ACCOUNTS | {REMOVED, ANONYMOUS}


def route(allowed, method="get", **arguments):
    """The arguments go in its address, in place of the stage's own. One in braces names something on the stage."""
    return allowed, method, arguments


ROUTES = {
    "health": route(EVERYONE),
    "home": route(EVERYONE),
    "manual": route(EVERYONE),
    "manual_page": route(EVERYONE, name="map"),
    "manual_picture": route(EVERYONE, name="map"),
    "reference": route(EVERYONE),
    "service_worker": route(EVERYONE),
    "site_manifest": route(EVERYONE),
    "set_language": route(EVERYONE, "post"),
    "sign_in": route(EVERYONE),
    "sign_out": route(EVERYONE, "post"),
    # The secret in the address is the right.
    "host": route(EVERYONE, token="{host_link}"),
    "join": route(EVERYONE, token="{invitation}"),
    "door": route(EVERYONE, token="{invitation}"),
    "sign_up": route(EVERYONE, token="{gm_invitation}"),
    "sit_down": route(EVERYONE, token="{personal_link}"),
    # Of an account.
    "account": route(ACCOUNTS),
    "import_campaign": route(ACCOUNTS),
    "import_progress": route(ACCOUNTS),
    "open_demo": route(ACCOUNTS, "post", game="bruxos"),
    "invitations": route({HOST}),
    "backups": route({HOST}),
    "upload_backup": route({HOST}),
    "restore_campaign": route({GM}, "post", number="{deleted}"),
    # At a seat.
    "table": route(SEATED),
    "armoury": route(SEATED),
    "character_files": route(SEATED),
    "choose_character": route(SEATED),
    "fight_log": route(SEATED),
    "fights": route(SEATED),
    "handout": route(SEATED, key="shown"),
    "handout_picture": route(SEATED, key="shown"),
    "handouts": route(SEATED),
    "log_entry": route(SEATED),
    "manual_leaf": route(SEATED),
    "manual_page_leaf": route(SEATED, name="map"),
    "map_look": route(SEATED, key="shown"),
    "map_tile": route(SEATED, key="shown"),
    "my_link": route(SEATED),
    "new_character": route(SEATED),
    "odds": route(SEATED, "post"),
    "offers": route(SEATED),
    "older_log": route(SEATED),
    "seat_manifest": route(SEATED),
    "portrait": route(SEATED, key="shown"),
    "notifications": route(PLAYERS),
    "character": route(HOLDERS),
    "choose_face": route(HOLDERS),
    "edit_character": route(HOLDERS),
    "export_character": route(HOLDERS),
    "printed_sheet": route(HOLDERS),
    "set_portrait": route(HOLDERS),
    "write_notes": route(HOLDERS),
    "bestiary": route(GMS),
    "callers": route(GMS),
    "campaign_files": route(GMS),
    "checklist": route(GMS, "post"),
    "copy_entry": route(GMS, key="{entry}"),
    "copy_template": route(GMS, key="{template}"),
    "dismiss_simulation": route(GMS, "post", key="any"),
    "edit_encounter": route(GMS, key="secret"),
    "edit_entry": route(GMS, key="{entry}"),
    "edit_handout": route(GMS, key="shown"),
    "edit_map": route(GMS, key="shown"),
    "encounters": route(GMS),
    "export_campaign": route(GMS, "post"),
    "export_spreadsheet": route(GMS, key="weapons", extent="all", ending="csv"),
    "map_picture": route(GMS, key="shown"),
    "align_map": route(GMS, key="shown"),
    "map_thumbnail": route(GMS, key="shown"),
    "maps": route(GMS),
    "new_encounter": route(GMS),
    "new_entry": route(GMS),
    "new_handout": route(GMS),
    "new_map": route(GMS),
    "new_template": route(GMS),
    "people": route(GMS),
    "invitation_leaf": route(GMS),
    "settings": route(GMS),
    "simulations": route(GMS),
    "simulator": route(GMS, key="secret"),
    "shared_screen": route(GMS),
    "spoils": route(GMS),
    "spreadsheets": route(GMS, key="weapons"),
    # Leaves, and what they post to. Pages and handouts:
    "pages": route(SEATED),
    "link_names": route(SEATED),
    "page": route(SEATED, key="shown"),
    "page_picture": route(SEATED, key="shown", picture="shown"),
    "download_page": route(SEATED, key="shown"),
    "handout_leaf": route(SEATED, key="shown"),
    "new_page": route(PLAYERS),
    "edit_page": route(GMS, key="shown"),
    "save_page": route(GMS, "post", key="shown"),
    "add_page_picture": route(GMS, "post", key="shown"),
    "page_settings": route(GMS, key="shown"),
    "page_versions": route(GMS, key="shown"),
    "page_version": route(GMS, key="shown", version="{version}"),
    "binned_pages": route(GMS),
    "linked_npc": route(GMS, key="{template}"),
    "new_handout_leaf": route(GMS),
    "edit_handout_leaf": route(GMS, key="shown"),
    # Pins and tests:
    "pins": route(SEATED),
    "shown_pin": route(SEATED, key="shown", x="1", y="1"),
    "pin": route(GMS, key="shown", pin="{trap}"),
    "new_pin": route(GMS, key="shown"),
    "new_trap": route(GMS, key="shown"),
    "pin_choices": route(GMS, key="shown"),
    "test_in_words": route(GMS),
    "apply_roll": route(GMS, number="{roll}"),
    # Encounters:
    "room": route(GMS, key="placed"),
    "edit_room": route(GMS, key="placed"),
    "room_groups": route(GMS, "post", key="placed"),
    "room_danger": route(GMS, "post", key="secret"),
    "new_room": route(GMS),
    "gather_room": route(GMS, "post"),
    "new_room_map": route(GMS),
    # Treasure:
    "treasure": route(SEATED),
    "container": route(SEATED, key="shown"),
    "put_in_container": route(PLAYERS, key="shown"),
    "new_container": route(GMS),
    "spoils_leaf": route(GMS),
    "roll_tables": route(GMS),
    "roll_table": route(GMS, key="secret"),
    "new_roll_table": route(GMS),
    "edit_roll_table": route(GMS, key="secret"),
    # Evenings and villagers:
    "evenings": route(SEATED),
    "evening": route(SEATED, key="shown"),
    "search_log": route(SEATED),
    "log_filters": route(SEATED),
    "villager_portrait": route(SEATED, key="shown"),
    "close_evening": route(GMS, key="shown"),
    "village": route(GMS),
    "villager": route(GMS, key="shown"),
    "villager_face": route(GMS, key="shown"),
    "villager_page": route(GMS, "post", key="shown"),
    "choose_backdrop": route(GMS),
    "backdrop_picture": route(GMS, key="shown"),  # while a map is on the table, as the stage's is
    # Files:
    "adventure_files": route(GMS),
    "adventure_progress": route(GMS),
    "import_adventure": route(GMS, "post"),
    "add_ready_adventure": route(GMS, "post"),
    "export_adventure": route(GMS, "post"),
    "import_notes": route(GMS, "post"),
    "export_notes": route(GMS, "post"),
    # The bestiary and its secrets:
    "entry_leaf": route(SEATED, key="{entry}"),
    "new_npc": route(GMS),
    "new_thug": route(GMS),
    "npc_page": route(GMS, key="{template}"),
    "draft_power": route(GMS, kind="technique"),
    "simulate_npc": route(GMS, npc="{template}"),
    # Making a hero, and his growth:
    "make_character": route(PLAYERS, step="gear"),
    "creation_rules": route(GMS),
    "growth": route(SEATED),
    "sheet_history": route(HOLDERS),
    "next_level": route(HOLDERS),
    "advancement": route(GMS),
    "demo_player": route(NOBODY),  # only in a demo
    # Only for a GM who is also the host, and nobody here is both.
    "internet": route(NOBODY, "post"),
    "internet_notice": route(NOBODY),
    "internet_state": route(NOBODY),
}
# The same routes again, for what the GM has not shown.
SECRETS = {
    "handout": route(GMS, key="secret"),
    "handout_picture": route(GMS, key="secret"),
    "map_tile": route(GMS, key="secret"),
    "portrait": route(GMS, key="secret"),
    "page": route(GMS, key="secret"),
    "page_picture": route(GMS, key="secret", picture="shown"),
    "download_page": route(GMS, key="secret"),
    "edit_page": route(GMS, key="secret"),
    "save_page": route(GMS, "post", key="secret"),
    "add_page_picture": route(GMS, "post", key="secret"),
    "page_settings": route(GMS, key="secret"),
    "handout_leaf": route(GMS, key="secret"),
    "shown_pin": route(NOBODY, key="shown", x="2", y="2"),  # the GM opens a hidden pin by its key
    "container": route(GMS, key="secret"),
    "put_in_container": route(NOBODY, key="secret"),
    "evening": route(SEATED, key="secret"),  # without its recap
    "villager_portrait": route(GMS, key="secret"),
    "backdrop_picture": route(GMS, key="secret"),
    "entry_leaf": route(GMS, key="secret"),
    "edit_entry": route(GMS, kind="technique", key="howl"),
    "make_character": route(PLAYERS, step="powers"),  # without the secret ones
    "character": route(GMS, key="{template}"),
    "edit_character": route(GMS, key="{template}"),
    "export_character": route(GMS, key="{template}"),
    "printed_sheet": route(GMS, key="{template}"),
    "sheet_history": route(NOBODY, key="{template}"),
    "next_level": route(NOBODY, key="{template}"),
}
# For what he has given to the owner alone.
CHOSEN = {
    "page": route(HOLDERS, key="chosen"),
    "page_picture": route(HOLDERS, key="chosen", picture="shown"),
    "download_page": route(HOLDERS, key="chosen"),
    "edit_page": route(GMS, key="chosen"),
    "save_page": route(GMS, "post", key="chosen"),
    "handout": route(HOLDERS, key="chosen"),
    "handout_leaf": route(HOLDERS, key="chosen"),
    "handout_picture": route(HOLDERS, key="chosen"),
}
# For what is the party's.
PARTYS = {
    "page": route(SEATED, key="party"),
    "page_picture": route(GMS, key="party", picture="secret"),  # it is in a passage for the GM
    "edit_page": route(PLAYERS, key="party"),
    "save_page": route(PLAYERS, "post", key="party"),
    "add_page_picture": route(PLAYERS, "post", key="party"),
    "page_settings": route(PLAYERS, key="party"),
    "page_versions": route(GMS, key="party"),
    "container": route(SEATED, key="stash"),
    "put_in_container": route(PLAYERS, key="stash"),
}
# For a page of the party's that is in the bin.
BINNED = {
    "page": route(NOBODY, key="binned"),
    "page_picture": route(NOBODY, key="binned", picture="shown"),
    "download_page": route(NOBODY, key="binned"),
    "save_page": route(NOBODY, "post", key="binned"),
}
# For a new character of the owner's, who waits for the GM.
WAITING = {
    "character": route(HOLDERS, key="{newcomer}"),
    "edit_character": route(HOLDERS, key="{newcomer}"),
    "export_character": route(HOLDERS, key="{newcomer}"),
    "printed_sheet": route(HOLDERS, key="{newcomer}"),
}
VARIANTS = {"": ROUTES, " secret": SECRETS, " chosen": CHOSEN, " party": PARTYS, " binned": BINNED, " waiting": WAITING}


def commands(*, gms, holders, players=""):
    groups = ((gms, GMS), (holders, HOLDERS), (players, PLAYERS))
    return {name: allowed for names, allowed in groups for name in names.split()}


# Sent over the socket or by a form. One that can name a character is tried with the owner's,
# and one that can name a page or a container with the party's.
COMMANDS = {
    "table": commands(
        gms="""
            accept_proposals add_seat advance bring_in choose_defaults close_in copy_character copy_entry create_map
            draft_map draw duplicate_character duplicate_entry edit_campaign edit_encounter edit_entry edit_handout
            edit_map end_fight hide_tokens import_rows join lay_ambush leave mark_start move_group move_handout
            note_export offer_loot overrule_map put_tokens reassign recruit redo remove_seat remove_tokens
            replace_invite replace_link resize_token retire_character retire_map set_role set_temperament show_map
            share_screen start_encounter start_fight switch_fog switch_table undo waive_limit
            enrol_tokens raise_tokens write_handout
            add_light add_stairs align_picture change_light change_thing forget_explored let_be move_thing place_npcs
            set_ambient set_sight switch_map_option
            approve_newcomers let_in nudge replace_all_links turn_away
            bin_page empty_bin end_reading read_aloud rename_folder restore_version share_page
            apply_roll arm_trap ask_in_words let_trap_pass move_pin number_pin pin_new place_pin remove_pin save_trap
            show_pin spring_trap
            disguise_npcs gather_encounter hold_back lift_disguise remove_posts reset_encounter
            edit_container fill_container make_container open_container remove_from_container reset_container
            retire_roll_table roll_on_table tell_result write_roll_table
            close_evening draft_recap open_evening put_recap_away share_recap show_recap
            add_villager choose_villager_face give_villager_page remove_backdrop rename_villager retire_villager
            set_backdrop set_villager_portrait
            give_handout import_adventure import_notes take_back_handout
            end_condition give_condition reveal_entry save_npc
            add_archetypes edit_creation grant_reroll
            approve_request award_experience decline_request set_advancement set_sheet_control
        """,
        holders="""
            add_item cancel_move chat choose_face count_item edit_character equip give_item loot move set_portrait
            carry_light stay_and_repeat type_faces write_notes
            change_purse count_as_coins put_in_container take_from_container
            amend_newcomer dismiss_answer gain_level withdraw_request
        """,
        players="""
            add_drawing cancel_roll create_character import_character point_at rub_out switch_seat take_character
            take_stairs work_door
            create_page rename_page split_coins split_spoils stash_everything
            make_character roll_attributes
        """,
    ),
    "astellas": commands(
        gms="""
            add_mark ask_for_test clear_marks drop_call give_order night open_contest parley repeat_orders rest
            rule_on_call set_condition set_fighter set_line_of_fire set_side set_verdict show_initiative surprise_side
        """,
        holders="answer_call choose declare heal repeat roll_test set_score set_wound take_in_hand treat withdraw",
    ),
    "bruxos": commands(
        gms="""
            add_mark amend_action ask_for_roll attach_terms clear_marks deal_damage drop_call drop_hurdle end_chase
            give_order let_run pass_time pick_outcome place_burst repeat_orders rest roll_morale roll_pursuit
            roll_surprise rule_score run_leg set_area set_fighter set_hurdle set_initiative_die set_melee set_modifier
            set_move_cost set_rescue set_sequela set_side set_status set_verdict surprise_side
        """,
        holders="""
            answer_call change_action change_move choose declare describe_blow give_aid heal_in_camp repeat
            roll_save roll_test set_ammunition set_score spend_luck suggest_hurdle tend_weapon withdraw
        """,
    ),
}
