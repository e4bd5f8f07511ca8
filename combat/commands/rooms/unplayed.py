"""An encounter as it was before it was played. Nothing here writes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from combat import shapes
from combat.board.setting import Token
from combat.commands.rooms.posts import manned
from combat.models import Character
from combat.rules.catalogue import Catalogue
from combat.rules.encounters import Disguise, Post, Run
from combat.rules.game import Game
from combat.rules.inventory import Item
from combat.rules.words import Text, unnumbered


@dataclass
class Fresh:
    """An NPC's columns."""

    name: Text
    sheet: Any
    condition: Any
    pack: list[Any]
    portrait: str


@dataclass
class Unplayed:
    run: Run
    tokens: dict[str, Token]
    npcs: dict[str, Fresh]


def unplayed(
    game: Game, catalogue: Catalogue, run: Run, tokens: Mapping[str, Token], rows: Mapping[str, Character]
) -> Unplayed:
    """`tokens` are those on its map. An NPC who is not among `rows` is left out."""
    posts = [post for post in manned(run, tokens) if post.who in rows]
    keys = {post.who for post in posts}
    disguises = {each.who: replace(each, is_lifted=False) for each in run.disguises if each.who in keys}
    fresh = Unplayed(Run(disguises=list(disguises.values())), {}, {})
    lifted = {each.who for each in run.disguises if each.is_lifted}
    for post in posts:
        token = fresh.tokens[post.who] = _token(post, tokens.get(post.who))
        fresh.npcs[post.who] = _npc(game, catalogue, post, rows[post.who], disguises.get(post.who))
        if post.who in lifted:
            fresh.npcs[post.who].portrait = ""
        place = (token.x, token.y, token.size, token.side, token.is_hidden)
        fresh.run.posts.append(Post(post.who, post.template, post.is_waiting, False, *place))
    return fresh


def _token(post: Post, token: Token | None) -> Token:
    was = post if post.has_begun or token is None else token
    is_hidden = was.is_hidden or post.is_waiting
    return Token(was.x, was.y, was.size, was.side, is_hidden=is_hidden, is_waiting=is_hidden, is_unmet=not is_hidden)


def _npc(game: Game, catalogue: Catalogue, post: Post, row: Character, disguise: Disguise | None) -> Fresh:
    is_copied = post.has_begun and post.sheet
    sheet = shapes.read(game.sheet, post.sheet if is_copied else row.sheet)
    return Fresh(
        name=disguise.alias if disguise else unnumbered(row.name),
        sheet=shapes.dump(sheet),
        condition=shapes.dump(game.fresh_condition(sheet, catalogue)),
        pack=shapes.dump_as(list[Item], post.pack) if is_copied else row.pack,
        portrait=row.portrait,
    )
