"""The changes of scores that the log reports to the GM, and those that really happened."""

from collections import Counter

from combat.wording import show

WOUNDS = "wounds"  # all their severities together
BODY = ("resistance", "blood")


class Changes:
    """By name and score, since that is how the log tells them."""

    def __init__(self):
        self.by = Counter()
        self.unsaid = set()  # where the log gives a state, such as dead, and no figure
        self.unsplit = set()  # those of whom it gives only Resistance and Blood together

    def add(self, name, score, by):
        self.by[show(name), score] += by

    def leave_unsaid(self, name, *scores):
        self.unsaid |= {(show(name), score) for score in scores}

    def as_far_as(self, told):
        """Only what `told` has a figure for."""
        kept = Counter()
        for (name, score), by in self.by.items():
            if name in told.unsplit and score in BODY:
                kept[name, "resistance and blood"] += 0 if (name, "blood") in told.unsaid else by
            elif (name, score) not in told.unsaid:
                kept[name, score] += by
        return {key: by for key, by in kept.items() if by}


def real_changes(game, before, after):
    changes = Changes()
    for key, old in before.items():
        was, now = old["condition"], after[key]["condition"]
        for score in game.score_icons:
            changes.add(after[key]["name"], score, now[score] - was[score])
        severities = [sum(wound["severity"] for wound in each.get("wounds", ())) for each in (was, now)]
        changes.add(after[key]["name"], WOUNDS, severities[1] - severities[0])
    return changes


def reported_changes(game, entries, before, after):
    told = Changes()
    for key, old in before.items():
        if old["sheet"] != after[key]["sheet"]:  # a score follows its maximum
            told.leave_unsaid(after[key]["name"], *game.score_icons)
    for event in (event for entry in entries for event in entry.events if event["audience"] != "players"):
        _read_event(told, event["kind"], event["facts"], game, after)
    return told


def _read_event(told, kind, facts, game, rows):
    match kind:
        case "ruling" if facts["term"] in game.score_icons:
            told.add(facts["name"], facts["term"], facts["after"] - facts["before"])
        case "ruling" if facts["term"] == "wound":
            told.add(facts["name"], WOUNDS, facts["after"] - facts["before"])
        case "exchange" if facts["exchange"]["reached"] == "done":
            for who, deed in facts["exchange"]["deeds"].items():
                _read_deed(told, rows[who]["name"], deed)
        case "score_changed":
            _read_deed(told, facts["name"], facts)
        case "power_used":
            for deed in facts["touched"]:
                _read_deed(told, deed["name"], deed)
        case "rest" | "night":
            for camper in facts["campers"]:
                for score, gain in camper["gains"].items():
                    told.add(camper["name"], score, gain)
                told.leave_unsaid(camper["name"], WOUNDS)
        case "mending":
            told.leave_unsaid(facts["trial"]["about"] or facts["trial"]["throw"]["name"], WOUNDS)
        case "encounter_reset":
            for row in rows.values():
                if row["role"] == "npc":
                    told.leave_unsaid(row["name"], WOUNDS, *game.score_icons)
        case "luck_spent":
            told.add(facts["name"], "luck", -1)
        case "ruled" if facts["term"] == "status":
            told.leave_unsaid(facts["name"], "blood")
        case "passage":
            for line in facts["lines"]:
                _read_line(told, line)


def _read_deed(told, name, deed):
    for score, change in deed["changes"].items():
        told.add(name, score, change["total"])
    told.add(name, WOUNDS, sum(deed["wounds"]))


def _read_line(told, line):
    match line["kind"]:
        case "harmed":
            _read_split(told, line, line["damage"], -1)
        case "healed":
            _read_split(told, line, line["gained"], 1)
        case "rested":
            for gain in line["gains"]:
                for score in BODY:
                    told.add(gain["name"], score, gain[score])
        case "rescued":
            told.add(line["name"], "blood", 1)
            told.add(line["name"], "luck", -line["luck"])
        case "died" | "woke":
            told.leave_unsaid(line["name"], "blood")


def _read_split(told, line, total, sign):
    if line["split"] is None:
        told.unsplit.add(show(line["name"]))
        told.add(line["name"], "resistance", sign * total)
        return
    assert sum(line["split"].values()) == total, f"the parts do not add up: {line}"
    for score, by in line["split"].items():
        told.add(line["name"], score, sign * by)
