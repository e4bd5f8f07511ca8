"""Whatever happens in a fight played at random can be shown, in both languages."""

import re

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from combat import shapes
from combat.rules.bruxos.game import BRUXOS
from combat.rules.play import Event
from combat.rules.views import Viewer
from combat.transfer.plain_log import tell
from tests.rules.bruxos.random_play import play_out

VIEWERS = (Viewer(is_gm=True), Viewer(plays=frozenset({"sefa"})))
RUN_TOGETHER = r"[a-z\d.)][A-Z]"


def check(html):
    """A text or a phrase that was printed as data would show its keys."""
    assert "&#39;en&#39;" not in html
    assert "Phrase(" not in html
    assert "%(" not in html


def show_panels(table):
    for viewer in VIEWERS:
        for name, context in BRUXOS.panels(table.scene, viewer).items():
            if context:
                check(render_to_string(f"bruxos/{name}.html", {**context, "game": "bruxos", "faces": {}}))


@pytest.mark.parametrize(("seed", "language"), [(seed, "pt-br" if seed % 2 else "en") for seed in range(6)])
def test_every_panel_and_every_line_has_its_words(seed, language):
    with translation.override(language):
        table = play_out(seed, between=lambda table: table.step != "declare" and show_panels(table))
        show_panels(table.end())
        events = table.play.events
        check(render_to_string("table/log_dice.html", {"game": "bruxos", "events": [*map(shapes.dump, events)]}))
        for event in events:
            alone = [Event("passage", {"lines": [line]}) for line in event.facts.get("lines", ())] or [event]
            assert all(tell("bruxos", [each]) for each in alone), event.kind
        assert not [line for line in tell("bruxos", events) if re.search(RUN_TOGETHER, line)]
