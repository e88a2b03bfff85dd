from chaseace import exact
from chaseace.lessons.seats.explorers import HOW_TO_CHOOSE, SeatMap


def test_the_chosen_square_shows_its_working_and_follows_the_controls():
    seat_map = SeatMap()
    assert HOW_TO_CHOOSE in seat_map.working.html
    seat_map.maps.chosen = [4, 3]
    assert str(exact(5).loses(seat=4, dealt=5)) in (whole := seat_map.working.html)
    seat_map.working.press("1")
    assert "Within the case: you are given a lower card" in seat_map.working.html
    for button in ("99", "back", "back"):
        seat_map.working.press(button)
    assert seat_map.working.html == whole
    seat_map.set(players=4)
    assert str(exact(4).loses(seat=4, dealt=5)) in seat_map.working.html
    seat_map.set(players=3)
    assert HOW_TO_CHOOSE in seat_map.working.html
    seat_map.maps.chosen = [13, 0]
    assert str(exact(3).loses(1)) in seat_map.working.html
    assert seat_map.error == ""
