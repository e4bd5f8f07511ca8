"""One fight's log as Markdown, in the log's own words."""

import re
from dataclasses import dataclass
from datetime import datetime

from combat.models import Campaign
from combat.rules.words import say
from combat.screens import log
from combat.transfer import plain_log
from combat.wording import show

# What could open markup anywhere in a line, and what could at its start.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
LIST_NUMBER = re.compile(r"^(\d+)([.)])")


@dataclass
class Listed:
    id: str
    number: int  # within its campaign
    began: datetime
    name: str = ""  # its encounter's, if the reader may know it

    @property
    def title(self) -> str:
        numbered = show(say("Fight %(number)s", number=self.number))
        return f"{numbered} · {self.name}" if self.name else numbered


def escape(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def write(campaign: Campaign, fight: Listed, reader: log.Reader) -> str:
    blocks = [f"# {escape(show(campaign.name))}: {escape(fight.title)}", f"{fight.began:%Y-%m-%d %H:%M} UTC"]
    for entry in log.readable(campaign, reader).filter(fight=fight.id).reverse().iterator():
        for is_heading, text in plain_log.blocks(campaign.game_key, log.events_for(entry, reader)):
            words = f"~~{escape(text)}~~ ({show(say('Undone'))})" if entry.is_undone else escape(text)
            blocks.append(f"## {words}" if is_heading else words)
    return "\n\n".join(blocks) + "\n"
