"""The NPCs whom powers call. Their models stand by in the scene, outside the fight, and each fight copies them."""

from combat.rules.game import AnyScene, Game
from combat.rules.play import Play
from combat.rules.scene import MOST_FIGHTERS, Character
from combat.rules.words import Text

CALLED = "called:"


def model_key(npc: str, name: Text) -> str:
    spellings = [name] if isinstance(name, str) else sorted(name.values())
    return CALLED + "|".join([npc, *spellings])


def answer_calls(game: Game, scene: AnyScene, play: Play) -> None:
    """As at the table, nobody comes if there is no such NPC, or no room."""
    while play.called:
        summons = play.called.pop(0)
        if model := scene.characters.get(model_key(summons.npc, summons.name)):
            for _ in range(min(summons.count, MOST_FIGHTERS - len(scene.ongoing.fighters))):
                key, condition = CALLED + play.new_id(), game.fresh_condition(model.sheet, scene.catalogue)
                scene.characters[key] = Character(key, model.name, model.sheet, condition, is_npc=True)
                game.join(scene, key, summons.side, play)
