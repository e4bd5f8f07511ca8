from combat.transfer.adventures.ready.offering import found_with
from combat.transfer.adventures.ready.shelf import ready_for
from combat.wording import speaking


def found_ready(owner, game, language="en"):
    """The GM's seat at a new campaign that holds the game's ready adventure."""
    with speaking(language):
        return found_with(owner, "", ready_for(game)[0])[0]
