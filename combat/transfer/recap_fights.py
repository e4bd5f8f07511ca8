"""What a recap says of an evening's fights, and of the heroes who fell."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from combat.models import Campaign, Evening
from combat.narration.text import as_text
from combat.rules.events import Summary
from combat.rules.faces import NUMBER
from combat.rules.prose import Words, bracketed, labelled, listed, lowered, say_count, spaced, together
from combat.rules.results import ending
from combat.rules.scene import PARTY
from combat.rules.summaries import STANDING, veterans_of
from combat.rules.views import Viewer
from combat.rules.words import say
from combat.store import evenings
from combat.store.table import Table

ON_THEIR_FEET = (STANDING, "fled", "left", "chasing", "behind", "surrendered")  # as the games tell a fighter's fate


def bands(summaries: Iterable[Summary]) -> dict[str, str]:
    """“Bandit” for “Bandit 2”, if he had a numbered fellow."""
    foes = {as_text(each["name"]) for summary in summaries for each in summary.fighters if each["side"] != PARTY}
    sizes = Counter(NUMBER.sub("", name) for name in foes)
    return {name: band for name in foes if sizes[band := NUMBER.sub("", name)] > 1}


def outcome(campaign: Campaign, summary: Summary, name: Words) -> Words:
    if not (foes := _foes(campaign, summary)):
        result = ending(summary)
    elif summary.winner == PARTY:
        result = say("Victory against %(foes)s", foes=listed(foes))
    elif summary.winner:
        result = say("Defeat against %(foes)s", foes=listed(foes))
    elif not summary.rounds and not any(each.tally["taken"] for each in veterans_of(summary, campaign.game.glossary)):
        result = say("A meeting with %(foes)s ended without a blow", foes=listed(foes))
    else:
        result = say("A fight against %(foes)s", foes=listed(foes))
    length = say_count("in %(count)s round", "in %(count)s rounds", summary.rounds) if summary.rounds else None
    sentence = together(listed([result, length]), ".")
    return labelled(name, sentence) if name else sentence


def _foes(campaign: Campaign, summary: Summary) -> list[Words]:
    """Those of one band and one fate are counted together."""
    band_of, counts = bands([summary]), Counter[tuple[str, str]]()
    for each in veterans_of(summary, campaign.game.glossary):
        if each.side != PARTY:
            name, fate = as_text(each.name), "" if each.is_standing else as_text(bracketed(lowered(each.fate)))
            counts[band_of.get(name, name), fate] += 1
    return [spaced(f"{count} × {name}" if count > 1 else name, fate or None) for (name, fate), count in counts.items()]


def falls(campaign: Campaign, evening: Evening, fights: Sequence[tuple[Summary, Words]]) -> Iterator[Words]:
    """One line for each hero."""
    by_hero: dict[str, list[str]] = defaultdict(list)
    for summary, fight in fights:
        for hero, fate in _fallen_in(campaign, summary):
            by_hero[hero].append(as_text(spaced(fate, bracketed(fight) if fight else None)))
    for hero, fate in _down_at_the_close(campaign, evening):
        if not any(told.startswith(fate) for told in by_hero[hero]):
            by_hero[hero].append(fate)
    return (labelled(hero, listed(dict.fromkeys(fates), "; ")) for hero, fates in by_hero.items())


def _fallen_in(campaign: Campaign, summary: Summary) -> Iterator[tuple[str, str]]:
    for fighter, each in zip(summary.fighters, veterans_of(summary, campaign.game.glossary), strict=True):
        if each.side != PARTY:
            continue
        if fighter["status"] not in ON_THEIR_FEET:
            yield as_text(each.name), as_text(lowered(each.fate))
        elif each.tally.get("falls"):
            yield as_text(each.name), as_text(say("fell, and got up again"))


def _down_at_the_close(campaign: Campaign, evening: Evening) -> Iterator[tuple[str, str]]:
    """Not one who has lain so since an earlier evening."""
    if evening.last_entry:
        return
    scene = Table.load(campaign.pk).scene
    for hero in scene.party():
        card = campaign.game.card(scene, Viewer(), hero.key)
        if card.is_down and evenings.has_changed(campaign, evening, f"condition:{hero.key}"):
            yield as_text(card.name), as_text(lowered(campaign.game.glossary.term(card.status)))
