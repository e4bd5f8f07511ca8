"""What must hold of undo and redo."""

from collections import Counter

from combat.commands.dice import real_dice

TOLD_OF_A_ROLL = ("roll_cancelled", "roll_dropped")


class Memory:
    """The table as it was with each set of entries standing. Whenever the same ones stand again, so must it."""

    def __init__(self):
        self.known = {}

    def note(self, table, rows, has_gone_back):
        campaign = table.campaign
        standing = tuple(campaign.journal.filter(is_undoable=True, is_undone=False).values_list("number", flat=True))
        state = {"name": campaign.name, "world": campaign.world, "fight": campaign.fight.state}
        state |= {"plan": campaign.fight.plan, "map": campaign.fight.shown_map}
        state |= {key: row for key, row in rows.items() if not row["is_retired"]}
        for key, setting, layout in campaign.maps.values_list("key", "setting", "layout"):
            state |= {f"{key} {name}": value for name, value in (setting | layout).items() if value}
        for key, document in (
            *campaign.containers.values_list("key", "contents"),
            *campaign.encounters.values_list("key", "run"),
        ):
            state |= {f"{key} {name}": value for name, value in document.items() if value}
        old, self.known[standing] = self.known.get(standing, state), state
        if has_gone_back:
            for part in old | state:
                assert state.get(part) == old.get(part), f"{part} was {old.get(part)}, and came back {state.get(part)}"


def check_waiting_rolls(before, after, entries):
    """Going back may finish a roll that waits for real dice, or cancel it aloud, but never just lose it."""
    lost = Counter(each.command for each in real_dice.awaited_rolls(before))
    lost -= Counter(each.command for each in real_dice.awaited_rolls(after))
    lost -= Counter(entry.command for entry in entries)
    told = [event for entry in entries for event in entry.events if event["kind"] in TOLD_OF_A_ROLL]
    assert lost.total() <= len(told), f"waiting rolls were lost without a word: {lost}"
