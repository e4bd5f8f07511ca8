import pytest
from asgiref.sync import sync_to_async
from django.utils import translation

from combat.live.workers import workers

# Folders, files and tests, by how their names begin below `tests/`.
MARKED = {
    "slow": (
        "access/test_commands.py::test_who",
        "access/test_routes.py::test_no_route",
        "access/test_routes.py::test_who",
        "board/test_movement_properties.py",
        "browser/",
        "hosting/",
        "odds/test_simulator.py",
        "random_play/",
        "rules/astellas/test_random_fights.py",
        "rules/bruxos/test_random_fights.py",
        "tunnels/",
        "test_play_command.py",
        "released/test_released.py::test_the_database",
        "transfer/test_picture.py",
        "web/test_live_table.py::test_random_play",
        "web/test_simulator.py",
        "web/test_spreadsheets.py",
        "web/test_undo.py::test_undo_restores_each_earlier_state",
    ),
    # They reach locks, plain SQL, JSON columns, column limits, sequences or the channel layer.
    "database": (
        "hosting/test_accounts.py",
        "hosting/test_backups.py",
        "hosting/test_faults.py",
        "hosting/test_limits.py",
        "hosting/test_long_jobs.py",
        "notes/test_pages.py",
        "web/test_adventure_file.py",
        "web/test_audiences.py",
        "web/test_bestiary.py",
        "web/test_campaign_file.py",
        "web/test_campaign_file_undo.py",
        "web/test_character_file.py",
        "web/test_chat.py",
        "web/test_chat_secrets.py",
        "web/test_containers.py",
        "web/test_deletion.py",
        "web/test_evenings.py",
        "web/test_fight_logs.py",
        "web/test_formats.py",
        "web/test_growth.py",
        "web/test_knocking.py",
        "web/test_levels.py",
        "web/test_making.py",
        "web/test_note_files.py",
        "web/test_notifications.py",
        "web/test_private_handouts.py",
        "web/test_real_dice.py",
        "web/test_room_names.py",
        "web/test_rooms.py",
        "web/test_rounds.py",
        "web/test_seats.py",
        "web/test_secret_entries.py",
        "web/test_simulator.py",
        "web/test_socket.py",
        "web/test_undo_reach.py",
        "web/test_villagers.py",
    ),
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for mark, names in MARKED.items():
            if item.nodeid.removeprefix("tests/").startswith(names):
                item.add_marker(mark)


@pytest.fixture(autouse=True)
def connection_kept_open(monkeypatch):
    """A socket's sign-in would close it, and on PostgreSQL the test's transaction with it."""
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its language active on the thread."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def rooms_on_the_tests_thread(monkeypatch):
    """No other thread sees into a test's transaction. Tests of the real server use the real pool."""
    monkeypatch.setattr(workers, "run", lambda job, *arguments: sync_to_async(job)(*arguments))
