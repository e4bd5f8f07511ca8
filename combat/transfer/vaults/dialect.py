"""Where Obsidian's Markdown differs from a page's: front matter and comments, which only the GM reads here."""

import json
import re
from collections.abc import Callable
from contextlib import suppress

CODE = r"^[> \t]*(?P<fence>```|~~~)[^`\n]*$(?s:.*?)(?:^[> \t]*(?P=fence)|\Z)|`[^`\n]+`"
COMMENT = re.compile(rf"{CODE}|%%(?P<obsidian>(?s:.*?))(?:%%|\Z)|<!--(?P<html>(?s:.*?))(?:-->|\Z)", re.MULTILINE)
FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?P<lines>(?s:.*?)\n)??---[ \t]*(?:\n|\Z)")
PROPERTIES = re.compile(r"> \[!gm\]\n> ```yaml\n(?P<lines>(?:>.*\n)+?)> ```(?:\n\n|\Z)")
OUR_PROPERTY = re.compile(r"astellas-(name|folder): *(.*)")
PLACE = "\0"  # of a comment. A tidied text has none.


def outside_code(pattern: str) -> Callable[[Callable[[re.Match[str]], str], str], str]:
    """Like the pattern's `sub`, but code stays as it is."""
    compiled = re.compile(f"(?P<code>{CODE})|{pattern}", re.MULTILINE)
    return lambda change, text: compiled.sub(lambda found: found["code"] or change(found), text)


def _for_the_gm(lines: list[str]) -> list[str]:
    return ["> [!gm]", *(f"> {line}".rstrip() for line in lines)]


def _value(written: str) -> str:
    with suppress(ValueError):
        if isinstance(value := json.loads(written), str):
            return value
    return written.strip().strip("'")


def read_front_matter(text: str) -> tuple[dict[str, str], str]:
    """Returns our own properties, and the text with any others as its first passage."""
    if (found := FRONT_MATTER.match(text)) is None:
        return {}, text
    lines, body = (found["lines"] or "").splitlines(), text[found.end() :].lstrip("\n")
    ours = {each[1]: _value(each[2]) for each in map(OUR_PROPERTY.fullmatch, lines) if each}
    if others := [line for line in lines if not OUR_PROPERTY.fullmatch(line)]:
        body = "\n".join([*_for_the_gm(["```yaml", *others, "```"]), "", body])
    return ours, body


def with_front_matter(ours: dict[str, str], text: str) -> str:
    lines = [f"astellas-{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in ours.items()]
    if found := PROPERTIES.match(text):
        lines += [line[2:] for line in found["lines"].splitlines()]
        text = text[found.end() :]
    return "\n".join(["---", *lines, "---", text]) if lines or FRONT_MATTER.match(text) else text


def comments_as_passages(text: str) -> str:
    """Each comes after its paragraph, since a passage is made of whole lines and runs to the next blank one."""
    comments: list[str] = []

    def take(found: re.Match[str]) -> str:
        comment = found["html"] if found["obsidian"] is None else found["obsidian"]
        if comment is None:
            return found[0]
        comments.append(comment.strip())
        return PLACE

    marked = COMMENT.sub(take, text)
    unplaced = iter(comments)
    paragraphs = []
    for paragraph in re.split(r"\n[ \t]*\n", marked) if comments else [marked]:
        lines = [line for line in paragraph.split("\n") if PLACE not in line or line.strip(f" \t{PLACE}")]
        paragraphs += ["\n".join(map(_without_places, lines))] if lines else []
        own = [next(unplaced) for _ in range(paragraph.count(PLACE))]
        paragraphs += ["\n".join(_for_the_gm(each.split("\n"))) for each in own if each]
    return "\n\n".join(paragraphs)


def _without_places(line: str) -> str:
    return re.sub(f" ?{PLACE}(?= |$)|{PLACE}", "", line)
