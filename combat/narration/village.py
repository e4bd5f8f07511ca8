"""The words for villagers and backdrops."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
