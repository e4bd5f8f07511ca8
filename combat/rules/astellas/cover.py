"""The dice that are left find their targets, and Cover wears them down."""

from operator import attrgetter

from combat.rules.astellas.exchange import LOWEST_HIT, Deed, Die, Exchange, Note, Pool
from combat.rules.prompts import Option, Pick, Prompt

Blow = tuple[Deed, Pool, Die]


def assign_prompts(exchange: Exchange) -> dict[str, Prompt]:
    prompts = {}
    for deed in exchange.deeds.values():
        if deed.action == "attack" and len(deed.melee) > 1 and (dice := deed.live()):
            options = [Option(foe, exchange.deeds[foe].name) for foe in deed.melee]
            prompts[deed.who] = Prompt([Pick("assign", options, deed.target, die.face) for die in dice])
    return prompts


def assign(exchange: Exchange, prompts: dict[str, Prompt]) -> None:
    for deed in exchange.deeds.values():
        if deed.who in prompts:
            for die, target in zip(deed.live(), prompts[deed.who].chosen, strict=True):
                die.target = target
        elif deed.pool and deed.strikes:
            for die in deed.pool.live():
                die.target = deed.target
        if deed.strays:
            for die in deed.strays.live():
                die.target = deed.strays.opponent


def blows_by_target(exchange: Exchange) -> dict[str, list[Blow]]:
    blows: dict[str, list[Blow]] = {}
    for deed in exchange.deeds.values():
        if not (deed.pool and deed.strikes):
            continue
        for pool in filter(None, (deed.pool, deed.strays)):
            for die in reversed(pool.dice):  # of equal faces Cover takes the last, so a pool stays in order
                if die.target:
                    blows.setdefault(die.target, []).append((deed, pool, die))
    return blows


def apply_cover(exchange: Exchange) -> None:
    for who, blows in blows_by_target(exchange).items():
        victim = exchange.deeds[who]
        if not (victim.cover.total or victim.arrow_cover or victim.is_shield_up):
            continue
        # Larger pools first, then joining order: `max` below takes the first of equal dice.
        blows.sort(key=lambda blow: -blow[1].size.total)
        exposed = [
            (deed, die)
            for deed, pool, die in blows
            if not (deed.ignores_cover and pool is deed.pool and deed.target == who)
        ]
        strayed = {deed.who for deed, pool, _ in blows if pool is deed.strays} if victim.is_shield_up else set()
        if strayed:
            victim.arrow_cover += len(strayed)
            victim.notes.append(Note("shield_meets_strays", amount=len(strayed)))
        if victim.arrow_cover:
            shooters = {*victim.shot_by, *strayed}
            _wear_down([die for deed, die in exposed if deed.who in shooters], victim.arrow_cover)
        _wear_down([die for _, die in exposed], victim.cover.total)
    exchange.reached = "covered"


def _wear_down(dice: list[Die], points: int) -> None:
    for _ in range(points if dice else 0):
        highest = max(dice, key=attrgetter("face"))
        if highest.face <= LOWEST_HIT:
            break
        highest.face -= 1
        highest.worn += 1
