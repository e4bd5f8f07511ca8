"""Each command's name, by which a browser sends it and the journal keeps it. A released name never changes."""

import re
from dataclasses import fields
from typing import Any, get_origin

from combat import shapes
from combat.commands import undo
from combat.commands.adventures import names as adventures
from combat.commands.bestiary import names as bestiary
from combat.commands.campaigns import copies, descriptions, edits, handouts, imports, items, lamps
from combat.commands.chat.posts import Chat
from combat.commands.dice.faces import CancelRoll, TypeFaces
from combat.commands.evenings import names as evenings
from combat.commands.fights import encounters, rounds, temperaments
from combat.commands.growth import names as growth
from combat.commands.heroes import names as heroes
from combat.commands.maps import drawings, moves, shelf, sight, sketches, stairs, tokens
from combat.commands.maps import edits as map_edits
from combat.commands.notes import names as notes
from combat.commands.people import knocks, nudges, seats, shared_screen, switches
from combat.commands.pins import names as pins
from combat.commands.rooms import names as rooms
from combat.commands.secrets import names as secrets
from combat.commands.treasure import names as treasure
from combat.commands.village import names as village
from combat.rules.game import Game
from combat.rules.games import GAMES
from combat.rules.refusals import Malformed
from combat.rules.words import say

CAMPAIGN_COMMANDS: dict[str, type] = {
    **items.INVENTORY_COMMANDS,
    "offer_loot": items.OfferLoot,
    "loot": items.Loot,
    "start_encounter": encounters.StartEncounter,
    "bring_in": encounters.BringIn,
    "move_handout": handouts.MoveHandout,
    "write_handout": handouts.WriteHandout,
}
TABLE_COMMANDS: dict[str, type] = {
    "start_fight": rounds.StartFight,
    "recruit": rounds.Recruit,
    "join": rounds.Join,
    "leave": rounds.Leave,
    "advance": rounds.Advance,
    "choose_defaults": rounds.ChooseDefaults,
    "accept_proposals": temperaments.AcceptProposals,
    "set_temperament": temperaments.SetTemperament,
    "end_fight": rounds.EndFight,
    "chat": Chat,
    "show_map": shelf.ShowMap,
    "draft_map": shelf.DraftMap,
    "move": moves.Move,
    "cancel_move": moves.CancelMove,
    "stay_and_repeat": moves.StayAndRepeat,
    "move_group": moves.MoveGroup,
    "put_tokens": moves.PutTokens,
    "close_in": moves.CloseIn,
    "waive_limit": tokens.WaiveLimit,
    "lay_ambush": tokens.LayAmbush,
    "hide_tokens": tokens.HideTokens,
    "enrol_tokens": tokens.EnrolTokens,
    "raise_tokens": tokens.RaiseTokens,
    "resize_token": tokens.ResizeToken,
    "remove_tokens": tokens.RemoveTokens,
    "overrule_map": tokens.OverruleMap,
    "draw": drawings.Draw,
    "switch_fog": drawings.SwitchFog,
    "mark_start": drawings.MarkStart,
    "work_door": drawings.WorkDoor,
    "point_at": drawings.PointAt,
    "place_npcs": tokens.PlaceNpcs,
    "set_sight": sight.SetSight,
    "set_ambient": sight.SetAmbient,
    "switch_map_option": sight.SwitchMapOption,
    "forget_explored": sight.ForgetExplored,
    "let_be": sight.LetBe,
    "carry_light": lamps.CarryLight,
    "change_thing": map_edits.ChangeThing,
    "move_thing": map_edits.MoveThing,
    "add_light": map_edits.AddLight,
    "change_light": map_edits.ChangeLight,
    "add_drawing": sketches.AddDrawing,
    "rub_out": sketches.RubOut,
    "add_stairs": stairs.AddStairs,
    "take_stairs": stairs.TakeStairs,
    "undo": undo.Undo,
    "redo": undo.Redo,
    "switch_table": switches.SwitchTable,
    "switch_seat": switches.SwitchSeat,
    nudges.NUDGE: nudges.Nudge,
    "let_in": knocks.LetIn,
    "turn_away": knocks.TurnAway,
    "type_faces": TypeFaces,
    "cancel_roll": CancelRoll,
    **CAMPAIGN_COMMANDS,
    **notes.COMMANDS,
    **pins.COMMANDS,
    **rooms.COMMANDS,
    **treasure.COMMANDS,
    **evenings.COMMANDS,
    **village.COMMANDS,
    **adventures.COMMANDS,
    **bestiary.COMMANDS,
    **secrets.COMMANDS,
    **growth.COMMANDS,
}
# These are made by a page from its form, and cannot be sent over the socket.
FORM_COMMANDS: dict[str, type] = {
    "add_seat": seats.AddSeat,
    "set_role": seats.SetRole,
    "remove_seat": seats.RemoveSeat,
    "replace_link": seats.ReplaceLink,
    "replace_invite": seats.ReplaceInvite,
    "replace_all_links": seats.ReplaceAllLinks,
    "reassign": seats.Reassign,
    "approve_newcomers": knocks.ApproveNewcomers,
    "share_screen": shared_screen.ShareScreen,
    "create_character": edits.CreateCharacter,
    "take_character": edits.TakeCharacter,
    "edit_character": edits.EditCharacter,
    "retire_character": edits.RetireCharacter,
    "edit_entry": edits.EditEntry,
    "edit_campaign": edits.EditCampaign,
    "edit_handout": handouts.EditHandout,
    "create_map": shelf.CreateMap,
    "edit_map": shelf.EditMap,
    "align_picture": map_edits.AlignPicture,
    "retire_map": shelf.RetireMap,
    "edit_encounter": encounters.EditEncounter,
    "duplicate_entry": copies.DuplicateEntry,
    "duplicate_character": copies.DuplicateCharacter,
    "copy_entry": copies.CopyEntry,
    "copy_character": copies.CopyCharacter,
    "choose_face": descriptions.ChooseFace,
    "set_portrait": descriptions.SetPortrait,
    "write_notes": descriptions.WriteNotes,
    "import_rows": imports.ImportRows,
    "import_character": imports.ImportCharacter,
    "note_export": imports.NoteExport,
    **notes.FORM_COMMANDS,
    **pins.FORM_COMMANDS,
    **rooms.FORM_COMMANDS,
    **treasure.FORM_COMMANDS,
    **evenings.FORM_COMMANDS,
    **village.FORM_COMMANDS,
    **adventures.FORM_COMMANDS,
    **bestiary.FORM_COMMANDS,
    **heroes.FORM_COMMANDS,
    **growth.FORM_COMMANDS,
}
NAMES: dict[type, str] = {
    shape: name
    for commands in (TABLE_COMMANDS, FORM_COMMANDS, *(game.commands for game in GAMES.values()))
    for name, shape in commands.items()
}


def name_of(command: object) -> str:
    """Only another program's command, which is in none of the lists, is named after its class."""
    shape = type(command)
    return NAMES.get(shape) or re.sub(r"(?<!^)(?=[A-Z])", "_", shape.__name__).lower()


def parse(game: Game, name: str, values: dict[str, Any]) -> Any:
    """Takes values as a form sends them: blanks are left out, and a list is one value, many, or `name.0`, `name.1`…"""
    shape = TABLE_COMMANDS.get(name) or game.commands.get(name)
    if shape is None:
        raise Malformed(say("There is no command called “%(name)s”.", name=name[:40]))
    given = {key: value.strip() if isinstance(value, str) else value for key, value in values.items()}
    given = {key: value for key, value in given.items() if value != ""}
    for field in fields(shape):
        if get_origin(field.type) is list:
            value = given.get(field.name, [])
            items = list(value) if isinstance(value, list) else [value]
            while (numbered := f"{field.name}.{len(items)}") in given:
                items.append(given[numbered])
            given[field.name] = items
    return shapes.read(shape, given)
