"""The words for notes and adventures as files."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
