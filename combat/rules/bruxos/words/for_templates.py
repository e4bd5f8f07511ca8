"""What the templates of Bruxos & Bárbaros may call, as `words_of("bruxos")`."""

from combat.rules.bruxos.words import effects, entries, orders, passages, powers, rolls, staging, summaries
from combat.rules.prose import listed
from combat.rules.wordings import by_name

DESCRIBERS = by_name(
    effects.clauses,
    effects.clauses_in_a_line,
    effects.outcomes,
    effects.sequela,
    entries.figures,
    entries.grid,
    entries.remarks,
    entries.weapon_in_brief,
    entries.weapon_notes,
    listed,
    orders.action_icon,
    orders.modifier,
    orders.order,
    passages.initiative_die,
    powers.power_sentence,
    rolls.asked_roll,
    rolls.call_title,
    rolls.attack,
    rolls.blow_workings,
    rolls.damage_dice,
    rolls.hurdle_test,
    rolls.row,
    rolls.scatter,
    rolls.whose_way,
    staging.staging,
    summaries.fight_card,
)
