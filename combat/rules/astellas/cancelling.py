"""Equal faces cancel between foes. Everyone chooses at once, and the choices are then honoured in turn."""

from combat.rules.astellas.exchange import Deed, Die, Exchange
from combat.rules.prompts import Option, Pick, Prompt

FACES = (6, 5, 4)


def cancel_prompts(exchange: Exchange) -> dict[str, Prompt]:
    prompts: dict[str, Prompt] = {}
    turns = _in_turn(exchange)
    for deed in turns:
        deed.cancel_order = _default_order(exchange, deed) if len(deed.foes) > 1 else list(deed.foes)
    if not turns or len(turns[0].foes) == 1:  # with one foe each, there is nothing to choose
        return prompts
    held = {face: dict.fromkeys(exchange.deeds, 0) for face in FACES}
    for deed in turns:
        for die in deed.live():
            held[die.face][deed.who] += 1
    for face, left in held.items():
        is_certain = True  # until someone has a choice, what each one has left is known
        for deed in turns:
            if not left[deed.who]:
                continue
            holders = [foe for foe in deed.cancel_order if left[foe]]
            matches = [foe for foe in holders for _ in range(left[foe])]
            taken = matches[: left[deed.who]]
            if len(holders) > 1 and 0 < len(taken) < len(matches):
                is_certain = False
                options = [Option(foe, exchange.deeds[foe].name, limit=left[foe]) for foe in holders]
                prompts.setdefault(deed.who, Prompt()).picks += [Pick("cancel", options, foe, face) for foe in taken]
            elif is_certain:
                for foe in taken:
                    left[foe] -= 1
                    left[deed.who] -= 1
    return prompts


def cancel(exchange: Exchange, prompts: dict[str, Prompt]) -> None:
    left = {who: deed.pool.live() if deed.pool else [] for who, deed in exchange.deeds.items()}
    for deed in _in_turn(exchange):
        who = deed.who
        if prompt := prompts.get(who):
            for pick, foe in zip(prompt.picks, prompt.chosen, strict=True):
                _strike_out(deed.live(pick.face)[:1], who, left[foe], foe)
        for foe in deed.cancel_order if left[who] else ():
            _strike_out(left[who], who, left[foe], foe)
    for deed in exchange.deeds.values():
        if deed.strays:
            _strike_out(deed.strays.live(), deed.who, left[deed.strays.opponent], deed.strays.opponent)
    exchange.reached = "cancelled"


def _strike_out(dice: list[Die], owner: str, others_dice: list[Die], other: str) -> None:
    for die in dice:
        for match in others_dice:
            if match.face == die.face and not (die.cancelled_by or match.cancelled_by):
                die.cancelled_by, match.cancelled_by = other, owner


def _in_turn(exchange: Exchange) -> list[Deed]:
    # Sorting is stable, so ties stay in joining order, here and below.
    return sorted([deed for deed in exchange.deeds.values() if deed.foes], key=lambda deed: -len(deed.foes))


def _default_order(exchange: Exchange, deed: Deed) -> list[str]:
    def urgency(who: str) -> tuple[bool, int]:
        foe = exchange.deeds[who]
        can_hurt = who in deed.shot_by or (foe.action == "attack" and who in deed.melee)
        return not can_hurt, -(foe.pool.size.total if foe.pool else 0)

    return sorted(deed.foes, key=urgency)
