"""What a round or a ruling did to one fighter, in words."""

from combat.rules.astellas.events import ScoreChanged
from combat.rules.astellas.exchange import Note
from combat.rules.astellas.terms import GLOSSARY
from combat.rules.prose import Icon, Span, Words, labelled, spaced, styled, together
from combat.rules.results import Working
from combat.rules.words import Phrase, Text, say

GRAVE = ("falls_wounded", "falls_exhausted", "gives_up", "captured", "unconscious", "dead")

# By kind, the section of the rules that explains a note, and its words. `who` is the fighter whose note it is.
NOTES = {
    "void": ("declare", say("%(who)s's declared action was no longer possible.")),
    "ordered": ("declare", say("The GM gave the order for %(who)s.")),
    "takes_up": ("tests", say("%(who)s takes up %(name)s's contest instead.")),
    "concedes": ("tests", say("%(who)s lets %(name)s's contest go, and loses it.")),
    "unopposed": ("tests", say("%(who)s wins the contest, which %(name)s let go.")),
    "shield_meets_strays": ("cover", say("%(who)s's shield gives +%(amount)s Cover against stray shots.")),
    "at_maximum": ("damage", say("%(who)s's %(score)s is already at its maximum.")),
    "leader_tests": ("getting_up", say("%(name)s has at least as many dice, and makes the test for %(who)s.")),
    "tests_alone": ("getting_up", say("%(name)s has more dice than %(who)s, and makes the test alone.")),
    "held_off": ("fallen", say("%(who)s fails: %(ally)s's attack protects %(name)s.")),
    "protected": ("fallen", say("%(who)s fails: the GM says that %(name)s is under protection.")),
    "no_escape": ("end", say("%(who)s does not get away.")),
    "caught_in_melee": ("shooting", say("%(who)s is caught in melee, and defends instead of shooting.")),
    "technique_idle": ("techniques", say("%(who)s cannot use %(name)s now.")),
    "resists": ("techniques", say("%(who)s resists %(name)s.")),
    "condition": ("techniques", say("%(who)s is %(name)s until the end of round %(amount)s.")),
    "lasting_condition": ("techniques", say("%(who)s is %(name)s for the rest of the fight.")),
    "pushed": ("techniques", say("%(name)s pushes %(who)s back %(amount)s m.")),
    "not_pushed": ("techniques", say("%(name)s pushes %(who)s, who has nowhere to go.")),
    "calls": ("techniques", say("%(who)s calls for help (%(name)s).")),
    "sets_off": ("techniques", say("%(who)s's fall sets off %(name)s.")),
    "no_breath": ("damage", say("%(who)s cannot catch a breath under attack.")),
    "health_gone": ("falls", say("%(who)s has no Health left, so the Injury becomes a wound.")),
    "falls_wounded": ("falls", say("%(who)s falls from the wound.")),
    "falls_exhausted": ("falls", say("%(who)s falls from exhaustion.")),
    "gives_up": ("falls", say("%(who)s gives up.")),
    "stands": ("getting_up", say("%(who)s gets up.")),
    "rallies": ("getting_up", say("%(who)s rallies: the d6 shows %(face)s.")),
    "nothing_to_mend": ("getting_up", say("%(who)s orders %(name)s to fight on.")),
    "woken": ("fallen", say("%(name)s wakes %(who)s.")),
    "freed": ("fallen", say("%(name)s sets %(who)s free.")),
    "hostage_held": ("fallen", say("%(who)s cannot free %(name)s, who is held hostage.")),
    "got_up_first": ("fallen", say("%(who)s is too late: %(name)s got up first.")),
    "guarded": ("fallen", say("%(who)s fails: an ally guards %(name)s.")),
    "captured": ("fallen", say("%(name)s captures %(who)s.")),
    "unconscious": ("fallen", say("%(name)s knocks %(who)s out.")),
    "dead": ("fallen", say("%(name)s kills %(who)s.")),
    "surrenders": ("end", say("%(who)s surrenders.")),
    "closes_in": ("declare", say("%(who)s closes in on %(name)s.")),
    "caught": ("end", say("%(name)s cuts off %(who)s's escape.")),
    "gets_away": ("end", say("%(who)s gets away.")),
}


def note(each: Note, who: Words) -> Words:
    if each.kind == "effect":
        return say("%(who)s uses %(effect)s on %(name)s.", who=who, effect=each.text, name=each.name)
    if each.kind == "for_gm":
        return labelled(say("For the GM to tell, after %(who)s's %(effect)s", who=who, effect=each.name), each.text)
    if each.kind not in NOTES:
        return None
    blanks: dict[str, object] = {"who": who, "name": each.name, "ally": each.text}
    blanks["amount"] = blanks["face"] = each.amount
    if each.kind == "at_maximum":
        blanks["score"] = GLOSSARY.term(str(each.text))
    return Phrase(NOTES[each.kind][1].message, blanks)


def note_working(each: Note, who: Text) -> Working:
    return Working(NOTES[each.kind][0] if each.kind in NOTES else "effects", note(each, who))


def wound(severity: int) -> Phrase:
    return say("Wound %(severity)s", severity=severity)


def new_wound(severity: int) -> Span:
    return styled("change grave", together(Icon("bandage"), wound(severity)))


def outcome(ruled: ScoreChanged) -> Span:
    return spaced(
        *(GLOSSARY.change(score, by.total) for score, by in ruled.changes.items() if by.total),
        *map(new_wound, ruled.wounds),
        *(styled("note grave" if each.kind in GRAVE else "note", note(each, ruled.name)) for each in ruled.notes),
    )
