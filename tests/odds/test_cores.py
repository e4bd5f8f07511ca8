import multiprocessing

import pytest

from combat.simulator import cores
from tests.odds.line_ups import FOUR_A_SIDE, line_up


@pytest.fixture
def skirmish(monkeypatch):
    monkeypatch.setattr(cores, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(cores, "WORTH_SHARING_SECONDS", 0)
    key, party, foes = FOUR_A_SIDE[0]
    return line_up(key, party, [foes] * 4)


def test_helpers_play_exactly_the_fights_that_were_asked_for(skirmish):
    counts, helpers = [], set()
    for tally in cores.running_totals(*skirmish, fights=301, cores=3):
        counts.append(tally.fights)
        helpers.update(multiprocessing.active_children())
    assert counts == sorted(counts)
    assert sum(tally.wins.values()) + tally.all_down + tally.stalemates == sum(tally.rounds.values()) == 301
    assert (len(helpers), multiprocessing.active_children()) == (2, [])


def test_giving_up_dismisses_the_helpers(skirmish):
    totals = cores.running_totals(*skirmish, fights=10**6, cores=2)
    while not multiprocessing.active_children():
        next(totals)
    totals.close()
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(cores.sys.platform != "linux", reason="a quota is Linux's")
@pytest.mark.parametrize(("quota", "usable"), [("max 100000", 8), ("150000 100000", 2)])
def test_a_containers_quota_limits_the_cores(quota, usable, tmp_path, monkeypatch):
    monkeypatch.setattr(cores.os, "sched_getaffinity", lambda pid: range(8))
    monkeypatch.setattr(cores, "CPU_QUOTA", tmp_path / "cpu.max")
    cores.CPU_QUOTA.write_text(quota)
    assert cores.usable_cores() == usable
