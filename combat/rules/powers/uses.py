"""How often a power has been used. A fighter keeps this fight's uses, and a character's condition the day's."""

from dataclasses import dataclass

from combat.rules.powers.power import Power, Powered
from combat.rules.words import Phrase, say


@dataclass
class Use:
    times: int = 0
    round: int = 0  # of the latest


FightUses = dict[str, Use]  # by the entry's key
DayUses = dict[str, int]  # likewise; the game empties it when a day dawns


def is_counted(power: Power) -> bool:
    """Whether its uses are kept. If not, it can always be used again."""
    return power.is_limited or power.is_last_gasp


def uses_left(entry: Powered, in_fight: FightUses, today: DayUses) -> int | None:
    """None if there is no limit."""
    power = entry.power
    if power.is_last_gasp:
        return int(entry.key not in in_fight)
    if not power.uses:
        return None
    times = today.get(entry.key, 0) if power.per == "day" else in_fight.get(entry.key, Use()).times
    return max(0, power.uses - times)


def use_obstacle(entry: Powered, in_fight: FightUses, today: DayUses, this_round: int) -> Phrase | None:
    power = entry.power
    if uses_left(entry, in_fight, today) == 0:
        if power.uses and power.per == "day":
            return say("%(power)s is used up for today.", power=entry.name)
        return say("%(power)s is used up for this fight.", power=entry.name)
    if power.recharge and entry.key in in_fight:
        ready = in_fight[entry.key].round + power.recharge + 1
        if this_round < ready:
            return say("%(power)s recharges until round %(number)s.", power=entry.name, number=ready)
    return None


def spend(entry: Powered, in_fight: FightUses, today: DayUses, this_round: int) -> None:
    """Nothing is kept of a power that has no limit."""
    power = entry.power
    if is_counted(power):
        in_fight[entry.key] = Use(in_fight.get(entry.key, Use()).times + 1, this_round)
    if power.uses and power.per == "day":
        today[entry.key] = today.get(entry.key, 0) + 1
