"""The words for powers."""

from combat.commands.powers import events
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()
WORDINGS.sentence(
    events.NobodyToCall, say("%(caller)s calls for %(name)s, but this campaign has no such NPC."), is_toast=True
)
WORDINGS.sentence(
    events.NoRoomToCall,
    say("%(count)s × %(name)s cannot come: a fight holds at most %(most)s fighters."),
    is_toast=True,
)
