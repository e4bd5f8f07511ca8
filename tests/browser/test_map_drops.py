"""Tokens that are dropped faster than the server answers."""

from tests.browser.board import new_map


class SlowPreviews:
    def __init__(self, page):
        self.is_slow, self.held_back = False, []
        page.route("**/look/*", lambda route: self.held_back.append(route) if self.is_slow else route.continue_())

    def catches_up(self):
        self.is_slow = False
        while self.held_back:
            self.held_back.pop().continue_()


def test_each_drop_moves_its_own_token_and_a_token_still_in_the_hand_stays(serve, person):
    gm = person().open(serve("--demo").link).is_connected()
    gms = new_map(gm, name="Yard", columns=16, rows=12)
    gms.take_up("move")
    gm.press("End the fight")
    gm.press("Show it to the table")
    gms.open()
    nico, vick = gms.place("Nico"), gms.place("Vick")
    mouse, server = gm.page.mouse, SlowPreviews(gm.page)

    def carry(start, end):
        mouse.move(**gms.pixel(*start))
        mouse.down()
        mouse.move(**gms.pixel(*end), steps=4)

    server.is_slow = True
    carry(nico, (6, 2))
    mouse.up()
    carry(vick, (6, 9))
    server.catches_up()
    gms.finds("Nico", 6, 2)
    gms.ready()
    assert gms.place("Vick") == vick
    mouse.up()
    gms.finds("Vick", 6, 9)

    gms.ready()
    server.is_slow = True
    for start, end in (((6, 2), (8, 2)), ((6, 9), (8, 9))):
        carry(start, end)
        mouse.up()
    server.catches_up()
    gms.finds("Nico", 8, 2)
    gms.finds("Vick", 8, 9)
