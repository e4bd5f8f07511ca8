"""What reaches a table from its other pages. These are not registered commands, but they change what it shows."""

from combat.commands import execution
from combat.commands.campaigns.edits import EditCampaign, EditCharacter
from combat.rules.catalogue import Gear
from combat.rules.fields import referring_fields
from combat.store import knocks
from tests.random_play import boss
from tests.random_play.arguments import WORDS


def change_gear(chance, table, gm):
    who, slots = chance.choice(list(table.scene.characters)), referring_fields(table.game.sheet)
    fitting = {
        slot: [gear.key for gear in table.scene.catalogue.all(Gear) if isinstance(gear, refers.kinds)]
        for slot, refers in slots.items()
    }
    slot = chance.choice([slot for slot, keys in fitting.items() if keys])
    if isinstance(getattr(table.scene.characters[who].sheet, slot), list):
        value = chance.sample(fitting[slot], 2)
    else:
        value = chance.choice(["", *fitting[slot]])
    execution.execute(chance.choice([table.holder(who) or gm, gm]), EditCharacter(who, {slot: value}))


def rename_campaign(chance, table, gm):
    execution.execute(gm, EditCampaign({}, chance.choice(WORDS)))


def knock(chance, table, gm):
    seat = chance.choice([None, *knocks.open_to_knocks(table.campaign).order_by("pk")])
    name = seat.name if seat else chance.choice(WORDS)
    knocks.knock(table.campaign, f"browser-{chance.randrange(4)}", name, seat)


POSTED = {each.__name__: each for each in (change_gear, rename_campaign, knock, *boss.DEEDS)}
