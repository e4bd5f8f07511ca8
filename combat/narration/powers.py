"""The words for powers."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
