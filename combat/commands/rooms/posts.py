"""The NPCs whom an encounter has on its map."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from combat import shapes
from combat.board.regridding import Regridding
from combat.board.setting import Token
from combat.models import Encounter
from combat.rules.encounters import Group, Post, Run
from combat.rules.inventory import Item
from combat.rules.refusals import Refusal
from combat.rules.scene import MOST_FIGHTERS
from combat.rules.words import say
from combat.store.parts import ENCOUNTERS
from combat.store.table import Table


def encounter_at(table: Table, key: str) -> Encounter:
    encounter: Encounter = table.prepared(ENCOUNTERS, key)
    return encounter


def run_of(encounter: Encounter) -> Run:
    return shapes.load(Run, encounter.run)


def keep_run(table: Table, encounter: Encounter, run: Run) -> None:
    if run != run_of(encounter_at(table, encounter.key)):
        table.write({f"run:{encounter.key}": shapes.dump(run)})


def encounters_on(table: Table, map_key: str) -> list[Encounter]:
    if not map_key:
        return []
    return list(table.campaign.encounters.filter(map=map_key, is_retired=False).defer("notes"))


def tokens_on(table: Table, map_key: str) -> Mapping[str, Token]:
    """To be read only, since the map may not be open."""
    if map_key in table.maps.fields:
        return table.maps.fields[map_key].tokens
    return shapes.load(dict[str, Token], table.maps.row(map_key).setting.get("tokens", {})) if map_key else {}


def manned(run: Run, tokens: Collection[str]) -> list[Post]:
    """One whose token was removed before the encounter began is no part of it, unless an undo brings him back."""
    return [post for post in run.posts if post.has_begun or post.who in tokens]


def can_fight(table: Table, who: str, tokens: Mapping[str, Token]) -> bool:
    character = table.scene.characters.get(who)
    if character is None or who not in tokens or character.is_retired or character.is_seated:
        return False
    return not tokens[who].fate and table.game.footing.is_standing(table.scene, who)


def unplaced(encounter: Encounter, posts: list[Post]) -> dict[int, Group]:
    """What is left of each group, by its place in the list. A placed NPC stands for one of his template."""
    groups = dict(enumerate(shapes.load(list[Group], encounter.groups)))
    left = {place: group.count for place, group in groups.items()}
    spare: Counter[str] = Counter()
    for post in posts:
        alike = (
            at for at, each in groups.items() if (each.template, each.is_waiting) == (post.template, post.is_waiting)
        )
        if (place := next((at for at in alike if left[at]), None)) is None:
            spare[post.template] += 1
        else:
            left[place] -= 1
    for place, group in groups.items():
        taken = min(left[place], spare[group.template])
        left[place] -= taken
        spare[group.template] -= taken
    return {place: replace(group, count=left[place]) for place, group in groups.items() if left[place]}


def as_groups(table: Table, encounter: Encounter) -> list[Group]:
    """For a copy of it, which has nobody placed. An NPC of no known template is left out."""
    run = run_of(encounter)
    posts, aliases = manned(run, tokens_on(table, encounter.map)), {each.who: each.alias for each in run.disguises}
    alike = Counter((each.template, each.side, each.is_waiting, aliases.get(each.who, "")) for each in posts)
    placed = [
        Group(template, count, side, is_waiting, alias=alias)
        for (template, side, is_waiting, alias), count in alike.items()
        if template
    ]
    return [*placed, *unplaced(encounter, posts).values()]


def as_he_stands(table: Table, post: Post, token: Token) -> Post:
    return replace(
        post,
        x=token.x,
        y=token.y,
        size=token.size,
        side=token.side,
        is_hidden=token.is_hidden,
        sheet=shapes.dump(table.scene.characters[post.who].sheet),
        pack=shapes.load(list[Item], table.rows[post.who].pack),
    )


def brought_up_to_date(table: Table, run: Run, tokens: Mapping[str, Token]) -> Run:
    posts = [
        as_he_stands(table, post, tokens[post.who]) if post.who in tokens and not post.has_begun else post
        for post in run.posts
    ]
    return replace(run, posts=posts)


def note_places(table: Table) -> None:
    """As a fight opens, since it may draw in anyone on the map."""
    if field := table.maps.shown:
        for encounter in encounters_on(table, table.campaign.fight.shown_map):
            keep_run(table, encounter, brought_up_to_date(table, run_of(encounter), field.tokens))


def regrid_posts(table: Table, map_key: str, grid: Regridding) -> None:
    """So that a reset finds the same spots on the picture. A retired encounter may yet be brought back."""
    for encounter in table.campaign.encounters.filter(map=map_key).defer("notes"):
        run = run_of(encounter)
        for post in run.posts:
            post.size = min(post.size, grid.columns, grid.rows)
            post.x, post.y = grid.place((post.x, post.y), post.size)
        keep_run(table, encounter, run)


def check_same_map(table: Table, encounter: Encounter, map_key: str) -> None:
    if encounter.map != map_key and manned(run_of(encounter), tokens_on(table, encounter.map)):
        name = table.maps.row(encounter.map).name
        raise Refusal(say("This encounter's NPCs stand on %(map)s. Remove them from it first.", map=name))


def add_posts(table: Table, encounter: Encounter, map_key: str, posts: list[Post]) -> None:
    check_same_map(table, encounter, map_key)
    run, tokens = run_of(encounter), table.maps.field(map_key).tokens
    known = {post.who for post in run.posts}
    run.posts += [as_he_stands(table, post, tokens[post.who]) for post in posts if post.who not in known]
    run.posts = manned(run, tokens)
    if len(run.posts) > MOST_FIGHTERS:
        raise Refusal(say("A fight holds at most %(count)s fighters.", count=MOST_FIGHTERS))
    if encounter.map != map_key:
        encounter.map = map_key
        encounter.save(update_fields=["map"])
    keep_run(table, encounter, run)
