"""The words for encounters that are placed on maps."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
