"""The words for containers, coins and roll tables."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
