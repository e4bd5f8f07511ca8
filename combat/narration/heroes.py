"""The words for making a character."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
