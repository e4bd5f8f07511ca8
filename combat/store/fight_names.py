"""What each fight is called, after the encounter that started it."""

from combat.models import Campaign

STARTED, NAMED = "encounter_started", "encounter_named"
NAMING_COMMANDS = ("start_encounter", "end_fight", "lift_disguise")


def fight_names(campaign: Campaign, is_gm: bool = False) -> dict[str, str]:
    """By the fight's id. Players know only the names that they have been told."""
    entries = campaign.journal.filter(command__in=NAMING_COMMANDS, is_undone=False).order_by("number")
    names = {}
    for fight, events in entries.values_list("fight", "events"):
        for event in events:
            if event["kind"] == NAMED:
                names[event["facts"]["fight"]] = event["facts"]["name"]
            elif event["kind"] == STARTED and is_gm:
                names[fight] = event["facts"]["name"]
    return names
