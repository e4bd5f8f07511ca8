"""The words for an NPC's page and the GM's own conditions."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
