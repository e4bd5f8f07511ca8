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
    "settings": route(GMS),
    "simulations": route(GMS),
    "simulator": route(GMS, key="secret"),
    "shared_screen": route(GMS),
    "spoils": route(GMS),
    "spreadsheets": route(GMS, key="weapons"),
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
}


def commands(*, gms, holders, players=""):
    groups = ((gms, GMS), (holders, HOLDERS), (players, PLAYERS))
    return {name: allowed for names, allowed in groups for name in names.split()}


# Sent over the socket or by a form. One that can name a character is tried with the owner's.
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
        """,
        holders="""
            add_item cancel_move chat choose_face count_item edit_character equip give_item loot move set_portrait
            carry_light stay_and_repeat type_faces write_notes
        """,
        players="""
            add_drawing cancel_roll create_character import_character point_at rub_out switch_seat take_character
            take_stairs work_door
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
            answer_call change_action change_move choose declare describe_blow give_aid repeat roll_save roll_test
            set_ammunition set_score spend_luck suggest_hurdle tend_weapon withdraw
        """,
    ),
}
