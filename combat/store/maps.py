"""Between a campaign's map rows and the fields that are played on."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from combat import shapes
from combat.board.field import Field
from combat.board.layout import Layout
from combat.board.setting import Setting, Token
from combat.models import BattleMap, Campaign, Fight
from combat.rules.game import AnyScene
from combat.rules.refusals import Stale
from combat.rules.words import say
from combat.store.lazy import LazySetting, is_in_use
from combat.store.parts import NEW_SETTING as NEW_SETTING

SETTING_SHAPES: dict[str, Any] = {each.name: each.type for each in fields(Setting)}
# A dataclass keeps a plain default on its class, where it would hide that the field has not been read.
READ_AT_ONCE = [each.name for each in fields(Setting) if each.default is not MISSING]


@cached(LRUCache(32), key=lambda row: (row.pk, row.layout_stamp), lock=Lock())
def _layout(row: BattleMap) -> Layout:
    if "layout" in row.get_deferred_fields():
        return shapes.load(Layout, BattleMap.objects.values_list("layout", flat=True).get(pk=row.pk))
    return shapes.load(Layout, row.layout)


def _setting(row: BattleMap) -> Setting:
    stored = NEW_SETTING | row.setting
    unread = {name: (shape, stored[name]) for name, shape in SETTING_SHAPES.items()}
    return LazySetting.of(unread, **{name: shapes.load(*unread[name]) for name in READ_AT_ONCE})


class Maps:
    """Holds the map that is shown, and the one that the GM has open in private."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.fight = campaign, campaign.fight
        self.rows: dict[str, BattleMap] = {}
        self.fields: dict[str, Field] = {}
        self._layouts: dict[str, tuple[str, Layout]] = {}  # each with its stamp

    def row(self, key: str) -> BattleMap:
        if key not in self.rows:
            if (found := self.campaign.maps.defer("layout").filter(key=key).first()) is None:
                raise Stale(say("There is no such map."))
            self.rows[key] = found
        return self.rows[key]

    def layout(self, key: str) -> Layout:
        row = self.row(key)
        if key not in self._layouts or self._layouts[key][0] != row.layout_stamp:
            self._layouts[key] = row.layout_stamp, _layout(row)
        return self._layouts[key][1]

    @property
    def _open(self) -> list[str]:
        return [key for key in dict.fromkeys((self.fight.shown_map, self.fight.drafted_map)) if key]

    def characters(self) -> list[str]:
        return [who for key in self._open for who in self.row(key).setting.get("tokens", ())]

    def attach(self, scene: AnyScene) -> None:
        self.fields = {}
        for key in self._open:
            setting = _setting(self.row(key))
            setting.tokens = {who: token for who, token in setting.tokens.items() if who in scene.characters}
            self.fields[key] = Field(self.layout(key), setting, scene, self.campaign.game.footing)
        scene.ground = self.shown

    @property
    def shown(self) -> Field | None:
        return self.fields.get(self.fight.shown_map)

    def seen_by(self, is_gm: bool) -> str:
        return (is_gm and self.fight.drafted_map) or self.fight.shown_map

    def field(self, key: str, is_gm: bool = True) -> Field:
        if key not in self.fields or not (is_gm or key == self.fight.shown_map):
            raise Stale(say("That map is no longer on the table."))
        return self.fields[key]

    def draft(self, key: str) -> None:
        self.fight.drafted_map = key
        Fight.objects.filter(pk=self.fight.pk).update(drafted_map=key)

    def change_tokens(self, group: list[str], change: Callable[[str, Token], Token | None]) -> dict[str, Any]:
        """On every map of the campaign, and None takes a token away. Returns the image of those that are not open."""
        for field in self.fields.values():
            for who in [who for who in group if who in field.tokens]:
                if token := change(who, field.tokens[who]):
                    field.tokens[who] = token
                else:
                    del field.tokens[who]
        image = {}
        for key, setting in self.campaign.maps.exclude(key__in=self.fields).values_list("key", "setting"):
            for who in [who for who in group if who in setting.get("tokens", ())]:
                image[f"token:{key}:{who}"] = shapes.dump(change(who, shapes.load(Token, setting["tokens"][who])))
        return image

    def image_in_use(self) -> dict[str, Any]:
        """The open maps' tokens, and those other fields of their settings that have been used."""
        image: dict[str, Any] = {}
        for key, field in self.fields.items():
            image |= self._image_of(key, field.setting)
        return image

    def _image_of(self, key: str, setting: Setting) -> dict[str, Any]:
        used = [name for name in SETTING_SHAPES if is_in_use(setting, name)]
        plain = {name: shapes.dump_as(SETTING_SHAPES[name], getattr(setting, name)) for name in used}
        image: dict[str, Any] = {}
        for kind, name in (("token", "tokens"), ("memory", "memories")):
            if name in plain:
                members = dict.fromkeys(self.rows[key].setting.get(name, ())) | plain.pop(name)
                image |= {f"{kind}:{key}:{who}": each for who, each in members.items()}
        return image | {f"setting:{key}:{name}": value for name, value in plain.items()}
