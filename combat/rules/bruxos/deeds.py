from combat.rules import deeds
from combat.rules.words import say

DEEDS = deeds.Deeds(
    deeds.by_command(
        (deeds.DECLARATION, "declare withdraw repeat change_action change_move"),
        (deeds.ORDER, "give_order repeat_orders"),
        (deeds.CHOICE, "choose describe_blow pick_outcome place_burst"),
        (deeds.ROLL, "roll_test roll_save answer_call roll_morale"),
        (deeds.CALL, "ask_for_roll drop_call"),
        (deeds.RULING, "attach_terms set_modifier amend_action set_area set_status set_rescue set_sequela"),
        (deeds.RULING, "set_fighter set_side set_melee set_initiative_die set_move_cost set_verdict"),
        (deeds.SCORE, "set_score rule_score deal_damage spend_luck"),
        (deeds.REST, "rest"),
        (deeds.CARE, "give_aid heal_in_camp"),
        (deeds.GEAR, "set_ammunition tend_weapon"),
        (deeds.SURPRISE, "surprise_side roll_surprise"),
        (deeds.MARK, "add_mark clear_marks"),
        (say("Countdown"), "let_run"),
        (say("Chase"), "roll_pursuit suggest_hurdle set_hurdle drop_hurdle run_leg end_chase"),
        (say("Time passed"), "pass_time"),
    ),
    rolls=("roll_test", "roll_save", "answer_call", "give_aid", "heal_in_camp"),
)
