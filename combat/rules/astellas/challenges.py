"""A declared contest takes the round of both who run it, so the one who is challenged chooses before the dice."""

from combat.rules.astellas.exchange import Deed, Exchange, Note
from combat.rules.astellas.state import Declaration, Scene
from combat.rules.prompts import NOTHING, Option, Pick, Prompt

CHALLENGE = "challenge"
TAKE_UP = "take_up"
NOTHING_TO_GIVE_UP = ("defend", "wait", "contest")

Challenge = tuple[str, str]  # who declared the contest, and his rival


def challengers(exchange: Exchange, rival: Deed) -> list[Deed]:
    return [deed for deed in exchange.deeds.values() if deed.action == "contest" and deed.target == rival.who]


def challenge_prompts(exchange: Exchange) -> dict[str, Prompt]:
    """Whoever would only have defended anyway takes it up without being asked."""
    prompts: dict[str, Prompt] = {}
    for deed in exchange.deeds.values():
        if deed.action == "contest" and exchange.deeds[deed.target].action not in NOTHING_TO_GIVE_UP:
            options = [Option(TAKE_UP, term="take_up"), Option(NOTHING, term="concede")]
            prompts.setdefault(deed.target, Prompt()).picks.append(Pick("contest", options, TAKE_UP, about=deed.name))
    return prompts


def conceded(exchange: Exchange, prompts: dict[str, Prompt]) -> set[Challenge]:
    return {
        (challenger.who, rival)
        for rival, prompt in prompts.items()
        for challenger, answer in zip(challengers(exchange, exchange.deeds[rival]), prompt.chosen, strict=True)
        if answer != TAKE_UP
    }


def settle(scene: Scene, exchange: Exchange, let_go: set[Challenge]) -> None:
    contests = [deed for deed in exchange.deeds.values() if deed.action == "contest"]
    busy = {deed.target for deed in contests if exchange.deeds[deed.target].action not in NOTHING_TO_GIVE_UP}
    for deed in contests:
        rival = exchange.deeds[deed.target]
        if (deed.who, rival.who) in let_go:
            deed.is_unopposed = True
            deed.notes.append(Note("unopposed", rival.name))
            rival.notes.append(Note("concedes", deed.name))
        elif rival.who in busy:
            rival.action = "defend" if rival.was_standing else "wait"
            rival.target = ""
            rival.notes.append(Note("takes_up", deed.name))
            scene.ongoing.declarations[rival.who] = Declaration(rival.action)  # and so no technique of his is tried
