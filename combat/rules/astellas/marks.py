"""What hangs on a fighter when a power reaches him again."""

from combat.rules.astellas.exchange import Mark


def renewed(earlier: list[Mark], given: list[Mark]) -> list[Mark]:
    """An effect does not add to what it left earlier, and he has a condition once. Whichever ends later stays."""
    if not given:
        return earlier
    kept = list(earlier)
    for mark in given:
        rivals = kept if mark.does == "condition" else earlier
        same = [each for each in rivals if (each.does, each.name) == (mark.does, mark.name)]
        if not any(_ends_later(each, mark) for each in same):
            kept = [*(each for each in kept if not any(each is old for old in same)), mark]
    return kept


def _ends_later(mark: Mark, other: Mark) -> bool:
    return not other.outlasts(other.until) and mark.outlasts(other.until)
