from collections import Counter

from tycoonkit.core.chance import Chance


def test_the_shuffle_never_changes():
    # Saved games rest on this order.
    shuffled, after = Chance(7).shuffle("ABCDEFGH")
    assert ("".join(shuffled), after) == ("EDFAHBCG", Chance(7, 1))


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(Chance(seed).shuffle("ABC")[0]) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
