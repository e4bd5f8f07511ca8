"""The words for secret entries."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
