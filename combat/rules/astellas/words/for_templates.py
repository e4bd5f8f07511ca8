"""What the templates of Astellas may call, as `words_of("astellas")`."""

from combat.rules.astellas.words import entries, exchanges, log, orders, staging, summaries, trials
from combat.rules.wordings import by_name

DESCRIBERS = by_name(
    entries.explained,
    entries.figures,
    entries.moment,
    entries.reaching,
    entries.remarks,
    entries.sentence,
    exchanges.beats,
    exchanges.deed_workings,
    exchanges.pool_dice,
    exchanges.stray_shot,
    log.camp_title,
    log.carer,
    log.gains,
    log.mended,
    orders.action_icon,
    orders.order,
    staging.staged,
    summaries.fight_card,
    trials.contest_workings,
    trials.subject,
    trials.thrown,
    trials.trait,
    trials.trial_verdict,
    trials.trial_workings,
    trials.winner,
)
