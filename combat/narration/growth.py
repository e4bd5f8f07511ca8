"""The words for approving sheets and gaining levels."""

from combat.rules.wordings import Wordings

WORDINGS = Wordings()
