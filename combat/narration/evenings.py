"""The words for evenings."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
