"""The Jinja environment. Phrases and bilingual texts are put in the reader's language as they are printed."""

import re
from functools import lru_cache
from typing import Any

import jinja2
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from jinja2.ext import Extension
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape
from pydantic_core import from_json, to_json

from astellas_site import invocation
from combat.display import map_marks, map_words, rounds
from combat.display.choices import arranged
from combat.display.measures import filled, megabytes, meter_width, metres
from combat.display.portraits import face_address, portrait_address
from combat.display.terms import side_name
from combat.display.terms import term as term
from combat.manual import addresses as manual_addresses
from combat.manual.topics import topic_of
from combat.markup_cache import reused
from combat.narration.events import StoredEvent, facts_of, tell
from combat.narration.markup import as_markup, icon
from combat.narration.text import as_text
from combat.notes.markdown import LiveParts, html_of, plain_html
from combat.rules.catalogue import SOURCES
from combat.rules.faces import entry_face
from combat.rules.fields import label_of
from combat.rules.games import GAMES
from combat.rules.glossary import SHARED_TERMS as SHARED_TERMS
from combat.rules.glossary import signed
from combat.rules.props import PROPS
from combat.rules.prose import Icon, Paragraph, Section, Span
from combat.rules.results import die
from combat.rules.words import Text
from combat.store.portraits import portrait_of
from combat.template_compiler import Environment as Environment
from combat.wording import in_words, localise, plural, show, spoken, translate

PROSE = (Span, Icon, Paragraph, Section)


def _fill(message: str, values: dict[str, object]) -> Markup:
    return escape(message) % {key: in_words(value) for key, value in values.items()}


def gettext(message: str, /, **values: object) -> Markup:
    return _fill(translate(message), values) if values else _plain(translate(message))


@lru_cache(maxsize=4096)
def _plain(message: str) -> Markup:
    return _fill(message, {})


def ngettext(one: str, many: str, count: int, /, **values: object) -> Markup:
    return _fill(plural(one, many, count, spoken()), {"count": count, **values})


def term_or_text(game: str, words: Text) -> str:
    return term(game, words) if isinstance(words, str) and words in GAMES[game].terms else show(words)


def told(game: str, event: StoredEvent) -> Markup:
    return as_markup(tell(game, event), draws_dice=False)


def _printed(value: object) -> object:
    if isinstance(value, PROSE):
        return as_markup(value)
    return localise(value)


def initials(name: str) -> str:
    """Bandit 12 is B12, and Nico is Ni."""
    first, *rest = name.split() or [""]
    return first[:1] + (rest[-1][:3] if rest[-1].isdigit() else rest[-1][0].upper()) if rest else first[:2]


def sends(command: str, /, **values: object) -> Markup:
    """The attributes with which an element sends a command over the table's socket."""
    return _sending(to_json({"command": command, **values}))


@lru_cache(maxsize=2048)
def _sending(message: bytes) -> Markup:
    return Markup(f" hx-ws:send hx-vals='{htmlsafe_json_dumps(from_json(message))}'")


@lru_cache(maxsize=256)
def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


class Unindented(Extension):
    """Indentation is for whoever reads a template, and would be sent with every push."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # The line end after a tag or a comment is dropped, so there one space stays to keep words apart.
        source = re.sub(r"(?<=[%#]})\n +", "\n ", source)
        return re.sub(r"(?<![%#]})\n +", "\n", source)


def environment(**options: Any) -> jinja2.Environment:
    options.update(undefined=jinja2.StrictUndefined, finalize=_printed, trim_blocks=True, lstrip_blocks=True)
    options.update(cache_size=-1)  # a plain dict, in place of one that is locked and reordered at every import
    env = Environment(**options)
    env.add_extension(Unindented)
    env.globals.update(
        _=gettext,
        ngettext=ngettext,
        term=term,
        term_or_text=term_or_text,
        icon=icon,
        score_icon=lambda game, score: GAMES[game].score_icons[score],
        label_of=label_of,
        sends=sends,
        reused=reused,
        told=lambda game, event: reused(told, game, event),
        facts_of=facts_of,
        drawn_die=die,
        added_up=lambda game, total, unit: GAMES[game].glossary.sum(total, unit),
        words_of=lambda game: GAMES[game].describers,
        command_line=invocation.command,
        static=static,
        url=url,
        entry_face=entry_face,
        face_address=face_address,
        portrait_of=portrait_of,
        portrait_address=portrait_address,
        side_name=side_name,
        rounds=rounds,
        arranged=arranged,
        geometry=map_marks,
        map_words=map_words,
        markdown=plain_html,
        live_markdown=lambda text, **parts: html_of(text, LiveParts(**parts)),
        manual=manual_addresses,
        topic_of=topic_of,
        PROPS=PROPS,
        language=spoken,
        LANGUAGES=settings.LANGUAGES,
        SOURCES=SOURCES,
    )
    env.filters.update(show=show, initials=initials, signed=signed, as_text=as_text)
    env.filters.update(metres=metres, megabytes=megabytes, filled=filled, meter_width=meter_width)
    return env
