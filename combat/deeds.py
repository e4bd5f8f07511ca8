"""What to call a journal entry, in a word or two."""

from combat.rules import deeds
from combat.rules.games import DEEDS
from combat.rules.words import Phrase, say

TABLE_DEEDS = deeds.by_command(
    (say("Fight's start"), "start_fight start_encounter"),
    (say("Fight's end"), "end_fight"),
    (say("Round's step"), "advance"),
    (say("Arrival"), "recruit join bring_in enrol_tokens"),
    (say("Departure"), "leave remove_tokens"),
    (deeds.ORDER, "accept_proposals set_temperament"),
    (deeds.CHOICE, "choose_defaults stay_and_repeat"),  # named as any other end of a move, since it is sealed
    (deeds.RULING, "waive_limit overrule_map let_be"),
    (say("Map change"), "edit_map align_picture switch_map_option change_thing move_thing"),
    (say("Sight and light"), "set_sight set_ambient forget_explored add_light change_light carry_light"),
    (say("Pin"), "place_pin pin_new move_pin number_pin show_pin remove_pin"),
    (say("Trap"), "save_trap spring_trap let_trap_pass arm_trap"),
    (deeds.CALL, "ask_in_words"),
    (deeds.SCORE, "apply_roll"),
    (say("Encounter's reset"), "reset_encounter"),
    (say("Encounter change"), "gather_encounter remove_posts hold_back disguise_npcs"),
    (say("Name revealed"), "lift_disguise"),
    (say("Container"), "make_container edit_container fill_container remove_from_container"),
    (say("Container"), "open_container reset_container"),
    (say("Treasure"), "take_from_container put_in_container stash_everything"),
    (say("Coins"), "split_coins split_spoils change_purse count_as_coins"),
    (say("Roll table"), "write_roll_table retire_roll_table roll_on_table tell_result"),
    (say("Stairs"), "add_stairs take_stairs"),
    (say("Map on the table"), "show_map"),
    (say("Drawing on the map"), "draw switch_fog mark_start add_drawing rub_out"),
    (say("Door"), "work_door"),
    (say("Token change"), "lay_ambush hide_tokens raise_tokens resize_token place_npcs"),
    (say("Move made"), "move cancel_move move_group put_tokens close_in"),
    (deeds.GEAR, "add_item count_item equip give_item"),
    (say("Spoils"), "offer_loot loot"),
    (say("New character"), "create_character take_character duplicate_character copy_character import_character"),
    (say("New character"), "make_character"),
    (say("A secret revealed"), "reveal_entry"),
    (say("NPC's page"), "save_npc"),
    (deeds.MARK, "give_condition end_condition"),
    (say("Sheet change"), "edit_character amend_newcomer withdraw_request"),
    (say("Answer to a request"), "approve_request decline_request"),
    (say("Experience"), "award_experience"),
    (say("Level"), "gain_level"),
    (say("Retirement or return"), "retire_character"),
    (say("Notes"), "write_notes"),
    (say("Armoury change"), "edit_entry duplicate_entry copy_entry add_archetypes"),
    (say("Spreadsheet"), "import_rows"),
    (say("Settings"), "edit_campaign set_advancement edit_creation"),
)


def name_of_deed(game_key: str, command: str, opens_round: bool = False) -> Phrase:
    if opens_round:
        return say("Round's roll")
    return TABLE_DEEDS.get(command) or DEEDS[game_key].names.get(command) or say("Last change")


def roll_commands(game_key: str) -> tuple[str, ...]:
    return ("advance", *DEEDS[game_key].rolls)
