"""Whom a power reaches. With no map, the melees and the metres that people have moved stand in for one."""

from collections.abc import Collection, Sequence

from combat.rules.battlefield import sight_obstacle
from combat.rules.bruxos.spacing import metres_apart
from combat.rules.bruxos.state import Declaration, Scene, is_up
from combat.rules.bruxos.vocabulary import has
from combat.rules.powers import reach
from combat.rules.powers.power import Power
from combat.rules.words import Phrase, say


def standing(scene: Scene) -> list[str]:
    return [who for who in scene.ongoing.fighters if is_up(scene, who)]


def rolls_to_hit(power: Power) -> bool:
    return has(power, "attack_roll") or has(power, "aim")


def chosen_in(declaration: Declaration) -> list[str]:
    return [declaration.target] if declaration.target else declaration.aim.caught


def candidates(scene: Scene, who: str, power: Power) -> list[str]:
    """Those whom he may name. An area can be centred on anyone, and what is for allies is for him too."""
    if power.whom == "area":
        return standing(scene)
    return _with_him(who, power, reach.eligible(scene, who, power, standing(scene)), is_meant=True)


def _with_him(who: str, power: Power, others: list[str], is_meant: bool) -> list[str]:
    is_an_ally = power.whom in ("one", "several") and power.among == "allies"
    return [*others, who] if is_an_ally and is_meant and who not in others else others


def reached(scene: Scene, who: str, power: Power, chosen: Sequence[str] = (), spot: str = "") -> list[str]:
    def near(centre: str) -> Collection[str]:
        if power.metres:
            return scene.ongoing.melees.around(centre)
        return [other for other in pool if metres_apart(scene, centre, other) <= power.radius]

    pool = [other for other in standing(scene) if not power.metres or metres_apart(scene, who, other) <= power.metres]
    return _with_him(who, power, reach.reached(scene, who, power, pool, chosen, near, spot), who in chosen)


def reached_by(scene: Scene, who: str, declaration: Declaration) -> list[str]:
    """As things stand. An area that lies around a spot is also marked on the map."""
    assert declaration.terms
    if declaration.action == "power" and declaration.is_range_ruled:
        return [each for each in standing(scene) if each in declaration.aim.caught]
    return reached(scene, who, declaration.terms.power, chosen_in(declaration), declaration.aim.spot)


def out_of_range(scene: Scene, who: str, power: Power, target: str, as_planned: bool = False) -> Phrase | None:
    if target == who or not (power.metres or rolls_to_hit(power)):
        return None
    span = scene.ground.span(who, target, as_planned) if scene.ground else None
    if found := too_far(power, span.metres if span else metres_apart(scene, who, target)):
        return found
    return sight_obstacle(span, scene.name(target)) if scene.ground else None


def too_far(power: Power, metres: float) -> Phrase | None:
    """Everyone may read the cause, so it leaves out the range."""
    if power.metres and metres > power.metres:
        return say("That is beyond the power's range.")
    return None


def all_out_of_range(scene: Scene, who: str, declaration: Declaration, as_planned: bool) -> Phrase | None:
    """A power on several is not lost while it reaches one of them."""
    if not declaration.terms or declaration.is_range_ruled:
        return None
    power = declaration.terms.power
    causes = [out_of_range(scene, who, power, target, as_planned) for target in chosen_in(declaration)]
    return causes[0] if causes and all(causes) else None
