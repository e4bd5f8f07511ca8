"""Prose as markup, in the reader's language. Every word and attribute is escaped here."""

from functools import cache, lru_cache

from markupsafe import Markup, escape

from combat.narration.text import as_text
from combat.rules.prose import LINE_BREAK, Either, Faces, Icon, Paragraph, Portrait, Section, Span, Words, styled
from combat.rules.results import die, faces_in_brackets
from combat.rules.words import Phrase


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>').format(name)


def as_markup(prose: Words | Paragraph | Section, draws_dice: bool = True) -> Markup:
    return Markup(_written(prose, draws_dice))


def _written(prose: Words | Paragraph | Section, draws_dice: bool) -> str:
    match prose:
        case Span():
            return _span(prose, draws_dice)
        case None:
            return ""
        case str() | int() | Phrase():  # by far the most common, so they are not left for last
            return _escaped(as_text(prose))
        case Icon():
            return icon(prose.name)
        case Portrait():
            return f'<img class="portrait" src="{_escaped(prose.address)}" alt="">'
        case Either():
            return _written(prose.on_screen, draws_dice)
        case Faces():
            return _written(_as_dice(prose) if draws_dice else faces_in_brackets(prose), draws_dice)
        case Paragraph():
            tag = "h3" if prose.is_heading else "p"
            return _element(tag, prose.style, _toast(prose), _written(prose.words, draws_dice))
        case Section():
            return _section(prose, draws_dice)
        case _:
            return _escaped(as_text(prose))


def _span(span: Span, draws_dice: bool) -> str:
    if span is LINE_BREAK:
        return "<br>"
    inner = span.separator.join([html for piece in span.pieces if (html := _written(piece, draws_dice))])
    if not (span.tag and inner):
        return inner
    attributes = ""
    for name, value in span.attributes:
        attributes += f' {name}="{_escaped(as_text(value))}"'
    return _element(span.tag, span.style, attributes, inner)


def _section(section: Section, draws_dice: bool) -> str:
    # The line ends keep paragraphs apart in the text that a screen reader is given.
    inner = "".join([f"{_written(each, draws_dice)}\n" for each in section.paragraphs])
    if section.style or section.is_toast:
        return _element("div", section.style, _toast(section), inner)
    return inner


def _as_dice(dice: Faces) -> Span:
    return styled("dice", *(die(face, dice.state, sides=dice.sides) for face in dice.faces))


@lru_cache(maxsize=2048)
def _escaped(text: str) -> str:
    return str(escape(text))


def _toast(block: Paragraph | Section) -> str:
    return " data-toast" if block.is_toast else ""


def _element(tag: str, style: str, attributes: str, inner: str) -> str:
    classes = f' class="{_escaped(style)}"' if style else ""
    return f"<{tag}{classes}{attributes}>{inner}</{tag}>"
