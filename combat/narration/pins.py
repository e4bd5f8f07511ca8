"""The words for pins and traps."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
