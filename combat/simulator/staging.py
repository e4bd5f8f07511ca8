"""Sets up the fight to be simulated, on a scene that is never written back."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from combat import shapes
from combat.commands.rooms.disguises import worn
from combat.commands.rooms.posts import can_fight, manned, run_of, tokens_on
from combat.commands.rooms.unplayed import unplayed
from combat.models import Encounter
from combat.rules.dice import RandomDice
from combat.rules.encounters import Group
from combat.rules.game import AnyScene, Game
from combat.rules.play import Play, id_source
from combat.rules.powers.power import PowerEffect, calls_of
from combat.rules.protocols import SheetState
from combat.rules.refusals import Refusal
from combat.rules.scene import MOST_FIGHTERS, PARTY, Character
from combat.rules.words import Text, say, unnumbered
from combat.simulator.calls import model_key
from combat.store.called import called_row
from combat.store.likenesses import free_names
from combat.store.table import Table

NOTHING = "-"


@dataclass
class Band:
    """NPCs who are alike."""

    name: Text
    side: str
    sheet: SheetState
    count: int
    members: list[str] = field(default_factory=list)  # those who are in the fight already, or placed for it
    is_waiting: bool = False  # to be brought in

    @property
    def starting_count(self) -> int:
        return 0 if self.is_waiting else self.count


@dataclass
class Variation:
    """A blank leaves things as they are."""

    count: int
    weapon: str = ""
    armour: str = ""
    shield: str = ""
    temperament: str = ""


def bands_in_fight(scene: AnyScene) -> list[Band]:
    present = scene.ongoing.present()
    return _bands(scene, {who: fighter.side for who, fighter in present.items() if scene.characters[who].is_npc})


def _bands(scene: AnyScene, sides: dict[str, str], waiting: Container[str] = ()) -> list[Band]:
    bands: list[Band] = []
    for who, side in sides.items():
        character = scene.characters[who]
        alike = Band(unnumbered(character.name), side, character.sheet, 0, is_waiting=who in waiting)
        band = next((each for each in bands if replace(each, count=0, members=[]) == alike), None)
        if band is None:
            bands.append(band := alike)
        band.count += 1
        band.members.append(who)
    return bands


def bands_in_encounter(table: Table, encounter: Encounter) -> list[Band]:
    """If all the foes wait, as in an ambush, there is no fight without them, so they count from the start."""
    bands = _prepared_bands(table, encounter)
    if any(band.side != PARTY and not band.is_waiting for band in bands):
        return bands
    return [replace(band, is_waiting=band.is_waiting and band.side == PARTY) for band in bands]


def _prepared_bands(table: Table, encounter: Encounter) -> list[Band]:
    """Those whom starting it would use. If all that it placed have fallen, they are as a reset would leave them."""
    run, groups = run_of(encounter), shapes.load(list[Group], encounter.groups)
    table.rebuild([*(group.template for group in groups), *(post.who for post in run.posts)])
    scene, tokens = table.scene, tokens_on(table, encounter.map)
    if not (posts := manned(run, tokens)):
        return [band_of(scene, group) for group in groups]
    sides = {post.who: tokens[post.who].side for post in posts if can_fight(table, post.who, tokens)}
    if not sides:
        fresh = unplayed(table.game, scene.catalogue, run, tokens, table.rows)
        tokens = fresh.tokens
        sides = {who: token.side for who, token in tokens.items()}
        for who, npc in fresh.npcs.items():
            scene.characters[who].sheet = shapes.load(table.game.sheet, npc.sheet)
            scene.characters[who].condition = shapes.load(table.game.condition, npc.condition)
    for who, disguise in worn(run).items():
        if who in sides:
            scene.characters[who].name = disguise.name
    held = [post.who for post in posts if post.is_waiting and post.who in sides and not tokens[post.who].has_fought]
    return _bands(scene, sides, held)


def band_of(scene: AnyScene, group: Group) -> Band:
    template = scene.character(group.template)
    sheet = replace(template.sheet, temperament=group.temperament or template.sheet.temperament)
    return Band(template.name, group.side, sheet, group.count, is_waiting=group.is_waiting)


class Stage:
    def __init__(self, game: Game, scene: AnyScene, is_new_fight: bool) -> None:
        """The GM may not read the players' sealed answers, so neither may his simulation."""
        self.game, self.scene, self.play = game, scene, Play(RandomDice(), id_source("staged-"))
        scene.ground = None
        if is_new_fight:
            game.open_fight(scene, self.play)
            for character in filter(game.can_fight, scene.party()):
                game.join(scene, character.key, PARTY, self.play)
        game.tactics.forget(scene)
        for prompt in scene.ongoing.step.prompts.values():
            prompt.answer = None

    def set_party_temperament(self, temperament: str) -> None:
        for character in self.scene.party():
            character.sheet = self._varied(character.sheet, Variation(0, temperament=temperament))

    def field(self, band: Band, variation: Variation) -> None:
        """The last to have joined are the first to go, and those added arrive fresh."""
        game, scene, sheet = self.game, self.scene, self._varied(band.sheet, variation)
        newcomers = max(0, variation.count - len(band.members))
        placed = [who for who in band.members[: variation.count] if who not in scene.ongoing.fighters]
        if len(scene.ongoing.fighters) + len(placed) + newcomers > MOST_FIGHTERS:
            raise Refusal(say("A fight holds at most %(count)s fighters.", count=MOST_FIGHTERS))
        for who, name in zip(placed, free_names(band.name, len(placed), self._names()), strict=True):
            scene.characters[who].name = name
            game.join(scene, who, band.side, self.play)
        for who in band.members[variation.count :]:
            if who in scene.ongoing.fighters:
                game.leave(scene, who, self.play)
        for who in band.members[: variation.count]:
            scene.characters[who].sheet = sheet
            if variation.weapon:
                scene.characters[who].condition.in_hand = variation.weapon
            game.after_edit(scene, who)
        for name in free_names(band.name, newcomers, self._names()):
            key, condition = self.play.new_id(), game.fresh_condition(sheet, scene.catalogue)
            scene.characters[key] = Character(key, name, sheet, condition, is_npc=True)
            game.join(scene, key, band.side, self.play)

    def _names(self) -> list[Text]:
        return [self.scene.name(who) for who in self.scene.ongoing.fighters]

    def _varied(self, sheet: SheetState, variation: Variation) -> SheetState:
        if variation.weapon:
            sheet = self.game.tactics.equip(self.scene.catalogue, sheet, variation.weapon)
        changes = {name: getattr(variation, name) for name in ("armour", "shield", "temperament")}
        return replace(sheet, **{name: "" if value == NOTHING else value for name, value in changes.items() if value})

    def stand_by(self, table: Table) -> None:
        """Puts in the scene a model of each NPC whom the fighters' powers can call, and of those whom he can call."""
        game, scene = self.game, self.scene
        callers, asked = [scene.characters[who].sheet for who in scene.ongoing.fighters], set()
        for sheet in callers:  # it grows
            for effect in self._calls_of(sheet):
                key = model_key(effect.npc, effect.text)
                if key not in asked and (row := called_row(table.campaign, effect.npc, effect.text)):
                    model = shapes.load(game.sheet, row.sheet)
                    condition = game.fresh_condition(model, scene.catalogue)
                    scene.characters[key] = Character(key, unnumbered(row.name), model, condition, is_npc=True)
                    callers.append(model)
                asked.add(key)

    def _calls_of(self, sheet: SheetState) -> list[PowerEffect]:
        """A power that no sheet names, such as a weapon's effect, may be anyone's."""
        catalogue, carriers = self.scene.catalogue, self.game.powers.carriers.values()
        anyones = [entry for carrier in carriers if not carrier.slot for entry in catalogue.all(carrier.shape)]
        return [call for entry in (*catalogue.needed_by(sheet), *anyones) for call in calls_of(entry)]

    def ready(self) -> AnyScene:
        if len(self.game.tactics.standing(self.scene)) < 2:
            raise Refusal(say("A simulation needs someone standing on at least two sides."))
        return self.scene
