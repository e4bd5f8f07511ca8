"""Powers that nobody declares: on hitting, on being hit, at the start of a round, and on falling."""

from collections.abc import Iterable, Sequence

from combat.rules.astellas import events
from combat.rules.astellas.cover import blows_by_target
from combat.rules.astellas.damage import suffer
from combat.rules.astellas.declaring import update_prompts
from combat.rules.astellas.exchange import Deed, Exchange, Note, Order
from combat.rules.astellas.kit import kit_of
from combat.rules.astellas.legality import circumstances, holding_for
from combat.rules.astellas.marks import renewed
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.using import Using
from combat.rules.astellas.vocabulary import holds_in
from combat.rules.play import Play
from combat.rules.powers.chain import Chain


def _known(scene: Scene, who: str, when: str) -> Sequence[Technique]:
    return kit_of(scene, who).techniques_when.get(when, ())


def on_blows(scene: Scene, play: Play, exchange: Exchange) -> None:
    """They land with the round's damage. Only a die is a hit, so they never set each other off."""
    gifted = [deed for who, deed in exchange.deeds.items() if kit_of(scene, who).answers_blows]
    for when in ("hitting", "being_hit"):
        for deed in gifted:
            for technique in _known(scene, deed.who, when):
                if deed.was_standing and holds_in(technique.power, holding_for(scene, deed)):
                    _answer_blows(Using(scene, play, exchange.deeds, deed, technique), exchange)


def _answer_blows(using: Using, exchange: Exchange) -> None:
    """One that falls on the other party fires for each of them, and any other once."""
    deed, power = using.user, using.entry.power
    if power.when == "hitting":
        parties = [foe for foe in deed.foes if deed.strikes and deed.dice_on(foe)]
    else:
        parties = list(dict.fromkeys(striker.who for striker, _, _ in blows_by_target(exchange).get(deed.who, ())))
    if power.whom == "one":
        for party in parties:
            using.fire([party])
    elif parties:
        using.fire(parties)


def on_round_start(scene: Scene, play: Play) -> None:
    for who, fighter in scene.ongoing.fighters.items():
        for technique in _known(scene, who, "round_start"):
            if fighter.is_standing:
                _fire_apart(scene, play, who, technique, Chain())


def on_falls(scene: Scene, play: Play, fallen: Iterable[str], chain: Chain, exchange: Exchange | None = None) -> None:
    """The `exchange` that felled them notes what followed, for its reveal."""
    for who in fallen:
        for technique in _known(scene, who, "falling"):
            has_fired = chain.admits(who, technique.key) and _fire_apart(scene, play, who, technique, chain)
            if has_fired and exchange:
                exchange.deeds[who].notes.append(Note("sets_off", technique.name))


def _fire_apart(scene: Scene, play: Play, who: str, technique: Technique, chain: Chain) -> bool:
    """Outside a round's damage, it takes effect at once and is told on its own."""
    if not holds_in(technique.power, circumstances(scene, who, "wait")):
        return False
    fighters = scene.ongoing.present()
    deeds = {
        key: Deed(key, scene.name(key), each.side, Order("wait"), "wait", "", "", each.is_standing)
        for key, each in fighters.items()
    }
    if who not in deeds or not Using(scene, play, deeds, deeds[who], technique).fire():
        return False
    touched = [
        deed for deed in deeds.values() if deed.changes or deed.secret_costs or deed.marks or deed.notes or deed.trials
    ]
    for deed in touched:
        fighter = fighters[deed.who]
        suffer(scene, play, deed, fighter)
        fighter.marks = renewed(fighter.marks, deed.marks)
    is_fall = technique.power.when == "falling"
    play.tell(events.PowerUsed(name=scene.name(who), power=technique.name, is_fall=is_fall, touched=touched))
    with chain.link():
        on_falls(scene, play, [deed.who for deed in touched if deed.was_standing and fighters[deed.who].down], chain)
    update_prompts(scene)
    return True
