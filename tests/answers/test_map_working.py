from chaseace import exact
from chaseace.lessons.seats.explorers import HOW_TO_CHOOSE, SeatMap


def test_the_chosen_square_shows_its_working_and_follows_the_controls():
    seat_map = SeatMap()
    assert HOW_TO_CHOOSE in seat_map.working.html
    seat_map.maps.chosen = [4, 3]
    assert seat_map.working.html == exact(5).cases(seat=4, dealt=5)._repr_html_()
    seat_map.set(players=4)
    assert seat_map.working.html == exact(4).cases(seat=4, dealt=5)._repr_html_()
    seat_map.set(players=3)
    assert HOW_TO_CHOOSE in seat_map.working.html
    seat_map.maps.chosen = [13, 0]
    assert str(exact(3).loses(1)) in seat_map.working.html
    assert seat_map.error == ""
