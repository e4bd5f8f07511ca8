"""The bar under the map: what it says of the selection, and its buttons. It is made from a `preview`."""

from dataclasses import dataclass, field

from combat.board.setting import Overrule
from combat.commands.maps.allowances import Appraisal
from combat.display.measures import metres
from combat.rules.battlefield import Allowance, Offer, Pace, Span
from combat.rules.words import Phrase, Text, say
from combat.screens import map_buttons
from combat.screens.map_buttons import Button
from combat.screens.region import Context
from combat.wording import ngettext, show


@dataclass
class Remark:
    """What stands beside the bar's title."""

    words: Phrase | str = ""
    refusal: Phrase | None = None
    cost: Phrase | None = None
    paces: list[Pace] = field(default_factory=list)  # the key to the shaded bands


@dataclass
class OverruleForm:
    """As the GM last ruled, or else blank."""

    metres: float | str = ""
    sight: str = ""
    is_line_clear: bool = False


@dataclass
class Bar:
    """The row holds `buttons`, then `offers`, then `more_buttons`."""

    title: Text | Phrase
    remark: Remark = field(default_factory=Remark)
    sight: Phrase | None = None  # from one token to its target
    lays_ambush: bool = False
    gathers: bool = False  # the selection can be made into an encounter
    buttons: list[Button] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    more_buttons: list[Button] = field(default_factory=list)
    overrule: OverruleForm | None = None
    in_the_corner: list[Button] = field(default_factory=list)  # only their icons are shown

    @property
    def has_row(self) -> bool:
        return bool(self.buttons or self.offers or self.more_buttons)


def bar_for(shown: Context) -> Bar | None:
    match shown["kind"]:
        case "refused":
            return Bar("", Remark(refusal=shown["cause"]))
        case "door" if shown["obstacle"]:
            return Bar(say("Door"), Remark(shown["obstacle"]))
        case "door":
            return Bar(say("Door"), buttons=map_buttons.for_door(shown))
        case "place":
            buttons = shown["stairs"] + map_buttons.for_place(shown)
            return Bar(say("This spot"), lays_ambush=not shown["stairs"], buttons=buttons)
        case "thing":
            return Bar(shown["title"], buttons=shown["buttons"])
        case "stairs" if not shown["maps"]:
            return Bar(say("Stairs"), Remark(say("Make another map first, for them to lead to.")))
        case "stairs":
            return Bar(say("Stairs"))
        case "group":
            return _for_group(shown)
        case "one":
            return _for_one(shown)
    return None


def _for_group(shown: Context) -> Bar:
    title = ngettext("%(count)s token", "%(count)s tokens", len(shown["group"]))
    remark = Remark() if shown["look"].to or shown["target"] else Remark(say("Tap where to go, or drag."))
    return Bar(title, remark, buttons=map_buttons.for_group(shown), gathers=shown.get("can_gather", False))


def _for_one(shown: Context) -> Bar:
    bar, target = Bar(shown["names"][0], _remark(shown), offers=shown["offers"]), shown["target"]
    bar.gathers = shown.get("can_gather", False)
    if shown["look"].to:
        bar.buttons = map_buttons.for_destination(shown)
    elif not target:
        buttons = map_buttons.for_one(shown)
        bar.more_buttons = [each for each in buttons if each.style != "corner"]
        bar.in_the_corner = [each for each in buttons if each.style == "corner"]
    if target:
        bar.sight = _sight(target["span"])
    if target and shown["is_gm"]:
        bar.more_buttons = map_buttons.for_target(shown)
        bar.overrule = _overrule_form(target["overrule"])
    return bar


def _remark(shown: Context) -> Remark:
    allowance: Allowance | None = shown["allowance"]
    if shown.get("is_unplaced"):
        return Remark(say("The GM has yet to place the party."))
    if shown["refusal"]:
        return Remark(refusal=shown["refusal"])
    if shown["move"]:
        return _on_move(shown["move"], shown["is_waived"])
    if shown["target"]:
        return Remark()
    if allowance is None and shown.get("is_groping"):
        return Remark(say("It is dark. A torch from the inventory would show the way."))
    if allowance is None:
        return Remark(say("Tap where to go, or drag."))
    if allowance.obstacle and shown["can_declare"]:
        return Remark(show(allowance.obstacle) + " " + show(say("Tap a foe to target him.")))
    if allowance.obstacle:
        return Remark(allowance.obstacle)
    if shown["is_waived"]:
        return Remark(say("No limit this round."))
    planned = say("%(metres)s planned.", metres=metres(shown["spent"])) if shown["plan"] else ""
    return Remark(planned, paces=allowance.paces)


def _on_move(move: Appraisal, is_waived: bool) -> Remark:
    if move.obstacle:
        return Remark(refusal=move.obstacle)
    length = metres(move.route.total_metres)
    if move.pace is None:
        return Remark(length)
    limit = "" if is_waived else f" / {metres(move.pace.metres)}"
    return Remark(f"{show(move.pace.name)}: {length}{limit}", cost=move.pace.cost)


def _sight(span: Span) -> Phrase:
    if span.is_blocked:
        return say("blocked")
    if span.is_unseen:
        return say("Out of sight")
    if span.is_barred:
        return say("shots only")
    return say("adjacent") if span.cells <= 1 else say("clear line")


def _overrule_form(ruled: Overrule | None) -> OverruleForm:
    if ruled is None:
        return OverruleForm()
    sight = {None: "", False: "clear", True: "blocked"}[ruled.is_blocked]
    return OverruleForm("" if ruled.metres is None else ruled.metres, sight, ruled.is_line_clear)
