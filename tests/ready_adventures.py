from combat.commands.campaigns.foundation import found_campaign
from combat.transfer.adventures.importing import import_adventure
from combat.transfer.adventures.ready.shelf import ready_for
from combat.wording import speaking


def found_ready(owner, game, language="en"):
    """The GM's seat at a new campaign that holds the game's ready adventure."""
    adventure = ready_for(game)[0]
    with speaking(language), adventure.file(language).open("rb") as file:
        seat = found_campaign(owner, adventure.name, game)
        import_adventure(seat.campaign, file)
    return seat
