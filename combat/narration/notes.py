"""The words for the pages of notes."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
