"""The demo's ready fight, in which the game's tactics play everyone whom no player holds."""

from combat.commands.fights.proposals import carry_out
from combat.rules.play import Play
from combat.store.table import Table


def is_demo_fight(table: Table) -> bool:
    """Once it has ended, the campaign plays like any other."""
    return table.campaign.is_demo and table.fight is not None and not table.landmarks.ending.number


def play_the_unheld(table: Table, play: Play) -> None:
    """Heroes and foes alike. Orders that the GM has already given stand."""
    scene, prompts = table.scene, table.scene.ongoing.step.prompts
    unheld = [who for who in prompts if not scene.characters[who].is_seated]
    carry_out(table, [each for each in table.game.tactics.propose(scene, unheld) if prompts[each.who].is_open], play)


def awaited_heroes(table: Table) -> list[str]:
    """Those whose players have yet to answer the open step."""
    excused, prompts = table.on_defaults(), table.scene.ongoing.step.prompts
    unanswered = [who for who, prompt in prompts.items() if prompt.is_open and who not in excused]
    return [who for who in unanswered if table.scene.characters[who].is_seated]
