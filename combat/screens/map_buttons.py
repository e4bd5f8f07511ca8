"""Which buttons a selection on the map gets, from its `preview`. Enter presses the first primary one."""

from dataclasses import dataclass, field
from typing import Literal

from combat.commands.maps.allowances import Appraisal
from combat.display.terms import side_name
from combat.rules.battlefield import Allowance
from combat.rules.words import Phrase, say
from combat.screens.region import Context


@dataclass
class Button:
    icon: str
    words: Phrase
    command: str = ""
    values: dict[str, object] = field(default_factory=dict)
    is_primary: bool = False
    is_on_drop: bool = False  # dropping a dragged token presses it
    # A waypoint, a selection, a leaf and looking through eyes are the browser's. The size is chosen from a list.
    control: Literal["command", "waypoint", "selection", "size", "eyes", "leaf"] = "command"
    style: str = ""


def for_door(shown: Context) -> list[Button]:
    state, buttons = shown["state"], []

    def work(icon: str, words: Phrase, to: str, *, is_primary: bool = False) -> Button:
        values: dict[str, object] = {"map": shown["look"].map, "at": shown["look"].door, "state": to}
        return Button(icon, words, "work_door", values, is_primary)

    if state == "open":
        buttons.append(work("door-closed", say("Close the door"), "closed", is_primary=True))
    else:
        buttons.append(work("door-open", say("Open the door"), "open", is_primary=True))
    if state == "locked":
        buttons.append(work("door-closed", say("Unlock"), "closed"))
    elif shown["is_gm"]:
        buttons.append(work("lock", say("Lock"), "locked"))
    return buttons


def for_place(shown: Context) -> list[Button]:
    place = {"map": shown["look"].map, "at": shown["look"].to}
    return [
        Button("flag", say("Start of: %(side)s", side=side_name(side)), "mark_start", {**place, "side": side})
        for side in shown["sides"]
    ]


def for_group(shown: Context) -> list[Button]:
    look, target, is_limited = shown["look"], shown["target"], shown["is_limited"]
    order, buttons = {"step": shown["step"], "who": shown["group"]}, []
    if target:
        name, order["target"] = target["name"], target["key"]
        if is_limited:
            words = say("Close in on %(name)s", name=name)
            buttons.append(Button("footprints", words, "close_in", order, is_primary=True))
        if shown["can_declare"]:
            words = say("Attack %(name)s", name=name)
            buttons.append(Button("swords", words, "give_order", {**order, "action": "attack"}))
        return buttons
    if not look.to:
        return _for_tokens(shown)
    if is_limited:
        move = {**order, "map": look.map, "to": look.to}
        buttons.append(Button("footprints", say("Move as far as they can"), "move_group", move, is_primary=True))
    return [*buttons, _put_here(shown, is_primary=not is_limited, is_on_drop=not is_limited)]


def for_destination(shown: Context) -> list[Button]:
    """One token, and a place to go."""
    move: Appraisal | None = shown["move"]
    allowance: Allowance | None = shown["allowance"]
    look, buttons = shown["look"], []
    going = {"map": look.map, "who": shown["who"], "to": look.to, "via": look.via, "step": shown["step"]}
    if move and not move.obstacle:
        buttons += _ways_to_move(going, allowance, shown["is_phased"])
        buttons.append(Button("map-pin", say("Waypoint"), control="waypoint"))
    elif move and move.is_too_far and shown["is_gm"]:
        buttons.append(Button("scale", say("Waive the limit and move"), "move", {**going, "waives": True}))
    if shown["is_gm"] and (allowance or not move):
        buttons.append(_put_here(shown, is_primary=False, is_on_drop=not allowance))
    return buttons


def _ways_to_move(going: dict[str, object], allowance: Allowance | None, is_phased: bool) -> list[Button]:
    if allowance and allowance.can_be_late:
        return [
            Button("footprints", say("Move, then act"), "move", going, is_primary=True),
            Button("swords", say("Act, then move"), "move", {**going, "is_late": True}),
        ]
    buttons = [Button("footprints", say("Move here"), "move", going, is_primary=True, is_on_drop=not allowance)]
    if is_phased:
        buttons.append(Button("plus", say("Here, then on"), "move", {**going, "is_final": False}))
    return buttons


def _put_here(shown: Context, *, is_primary: bool, is_on_drop: bool) -> Button:
    values = {"map": shown["look"].map, "who": shown["group"], "to": shown["look"].to}
    return Button("hand", say("Put here"), "put_tokens", values, is_primary, is_on_drop)


def for_target(shown: Context) -> list[Button]:
    """The GM's, for one token and the other that he has tapped."""
    target, allowance, buttons = shown["target"], shown["allowance"], []
    if allowance and not allowance.obstacle:
        order = {"step": shown["step"], "who": [shown["who"]], "target": target["key"]}
        buttons.append(Button("footprints", say("Close in"), "close_in", order))
    if target["is_outside"]:
        buttons.append(_enrol(shown["look"].map, [target["key"]]))
    words = say("Select %(name)s", name=target["name"])
    return [*buttons, Button("mouse-pointer-2", words, values={"who": target["key"]}, control="selection")]


def for_one(shown: Context) -> list[Button]:
    """One token, with no place and no target."""
    allowance: Allowance | None = shown["allowance"]
    prompt, buttons = {"step": shown["step"], "who": shown["who"]}, []
    if shown["is_awaited"]:
        buttons.append(Button("check", say("Done moving"), "choose", prompt, is_primary=True, style="done"))
    if shown["plan"] and allowance and not allowance.obstacle:
        buttons.append(Button("undo-2", say("Take the move back"), "cancel_move", {**prompt, "map": shown["look"].map}))
    buttons += shown.get("at_hand", [])
    if shown.get("can_look"):
        buttons.append(Button("scan-eye", say("Look through his eyes"), control="eyes"))
    return buttons + _for_tokens(shown) if shown["is_gm"] else buttons


def _for_tokens(shown: Context) -> list[Button]:
    tokens = {"map": shown["look"].map, "who": shown["group"]}
    if shown["is_hidden"]:
        buttons = [Button("eye", say("Reveal"), "hide_tokens", {**tokens, "on": False})]
    else:
        buttons = [Button("eye-off", say("Conceal"), "hide_tokens", {**tokens, "on": True})]
    if encounter := shown.get("their_encounter"):
        words = say("Encounter: %(name)s", name=encounter.name)
        buttons.insert(0, Button("swords", words, values={"address": f"rooms/{encounter.key}/"}, control="leaf"))
    if shown["can_enrol"] and not shown["is_hidden"]:
        buttons.append(_enrol(shown["look"].map, shown["group"]))
    if shown["can_raise"]:
        buttons.append(Button("chevrons-up", say("Stand up"), "raise_tokens", tokens))
    if shown["is_limited"]:
        words = say("Restore the limit") if shown["is_waived"] else say("Waive the limit")
        buttons.append(Button("scale", words, "waive_limit", {**tokens, "on": not shown["is_waived"]}))
    if shown["kind"] == "one":
        buttons.append(
            Button("", say("Size in cells"), "resize_token", {**tokens, "who": shown["who"]}, control="size")
        )
    return [*buttons, Button("trash-2", say("Remove"), "remove_tokens", tokens)]


def _enrol(map_key: str, who: list[str]) -> Button:
    return Button("log-in", say("Bring into the fight"), "enrol_tokens", {"map": map_key, "who": who})
