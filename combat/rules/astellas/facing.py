"""The reveal of the declarations: who faces whom, and which techniques are in force."""

from combat.rules.astellas.challenges import settle
from combat.rules.astellas.declaring import describe
from combat.rules.astellas.effects import declared_targets
from combat.rules.astellas.exchange import Deed, Exchange, Note
from combat.rules.astellas.legality import default_declaration, holding_for, obstacle
from combat.rules.astellas.sheet import weapon_in_use
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.using import Using
from combat.rules.play import Play


def face_off(scene: Scene, play: Play) -> Exchange:
    """Both halves at once, with every contest taken up."""
    exchange = reveal(scene, play)
    settle(scene, exchange, set())
    pair_off(scene, play, exchange)
    return exchange


def reveal(scene: Scene, play: Play) -> Exchange:
    fight = scene.ongoing
    deeds = {who: _reveal(scene, who, is_sure=play.is_simulated) for who in fight.present()}
    return Exchange(play.new_id(), fight.round, deeds, "declared")


def reveal_again(scene: Scene, play: Play, earlier: Exchange) -> Exchange:
    """After a pause, in which the GM may have ruled anything. But a fall in it stops nothing that was revealed."""
    present, deeds = scene.ongoing.present(), {}
    fallen = {who for who, deed in earlier.deeds.items() if deed.was_standing and who in present and present[who].down}
    for who in present:
        before = earlier.deeds.get(who)
        if before and fallen & {who, before.target} and before.target in ("", *present):
            deeds[who] = before
        else:
            deeds[who] = _reveal(scene, who)
            deeds[who].notes[:0] = before.notes if before else []
    return Exchange(earlier.id, earlier.round, deeds, "declared")


def pair_off(scene: Scene, play: Play, exchange: Exchange) -> None:
    deeds = exchange.deeds
    for deed in deeds.values():
        if deed.action == "attack":
            _pair(deed.melee, deed.target, deeds[deed.target].melee, deed.who)
    for deed in deeds.values():
        deed.foes = list(deed.melee)
        if deed.action == "shoot" and deed.melee:
            deed.action, deed.target = "defend", ""
            deed.notes.append(Note("caught_in_melee"))
    for deed in deeds.values():
        if deed.action == "shoot":
            _pair(deed.foes, deed.target, deeds[deed.target].foes, deed.who)
            deeds[deed.target].shot_by.append(deed.who)
    joined = {who: index for index, who in enumerate(deeds)}
    for deed in deeds.values():
        deed.melee.sort(key=joined.__getitem__)
        deed.foes.sort(key=joined.__getitem__)
        if deed.was_standing:
            _draw_weapon(scene, deed)
            _use_techniques(scene, play, exchange, deed)
    exchange.reached = "rolled"


def _pair(first_list: list[str], second: str, second_list: list[str], first: str) -> None:
    if second not in first_list:
        first_list.append(second)
        second_list.append(first)


def _reveal(scene: Scene, who: str, is_sure: bool = False) -> Deed:
    fight = scene.ongoing
    fighter, declaration = fight.fighters[who], fight.declarations.get(who)
    # A ruling may have overtaken it. Reopening the prompt at that moment would have told everyone what it was.
    is_void = not is_sure and declaration is not None and obstacle(scene, who, declaration) is not None
    if declaration is None or is_void:
        declaration = default_declaration(scene, who)
    fight.declarations[who] = fighter.last = declaration
    notes = [Note("void")] if is_void else []
    if who in fight.step.prompts and fight.step.prompts[who].is_by_gm:
        notes.append(Note("ordered"))
    return Deed(
        who,
        scene.name(who),
        fighter.side,
        describe(scene, who, declaration),
        declaration.action,
        declaration.target,
        declaration.weapon,
        fighter.is_standing,
        notes=notes,
    )


def _draw_weapon(scene: Scene, deed: Deed) -> None:
    character = scene.characters[deed.who]
    character.condition.in_hand = deed.weapon or character.condition.in_hand
    deed.weapon = weapon_in_use(character, scene.catalogue, ranged=deed.action == "shoot").key
    if deed.foes:
        character.condition.in_hand = deed.weapon


def _use_techniques(scene: Scene, play: Play, exchange: Exchange, deed: Deed) -> None:
    known = scene.catalogue.pick(Technique, scene.characters[deed.who].sheet.techniques)
    if not known:
        return
    holding, declared = holding_for(scene, deed), scene.ongoing.declarations[deed.who].technique
    for technique in known:
        holds = (technique.power.only or "always") in holding
        if technique.power.when == "always":
            if holds:
                deed.techniques.append(technique.key)
        elif technique.key == declared:
            using = Using(scene, play, exchange.deeds, deed, technique)
            if not holds:
                deed.notes.append(Note("technique_idle", technique.name))
            elif using.attempt(declared_targets(using) if technique.power.resisted_by else ()):
                deed.techniques.append(technique.key)
