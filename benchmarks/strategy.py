"""Test the advice of Castles' strategy chapter, and print Markdown tables.

python -m benchmarks.strategy [NAME ...]
"""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tycoonkit import Bot, castles, teach
from tycoonkit.castles import View
from tycoonkit.castles.bots import expert
from tycoonkit.castles.bots.evaluation import rated_moves
from tycoonkit.castles.bots.forecast import WEIGHTS, Forecast, Weights
from tycoonkit.castles.bots.placement import PlaceRater
from tycoonkit.castles.measures import FAVORS
from tycoonkit.castles.moves import Build, Move, Price, Take
from tycoonkit.castles.state import Offer, Phase
from tycoonkit.castles.view import open_claims, other_moves, preview
from tycoonkit.core.game import AnyGame
from tycoonkit.teach import Attempt, Lesson

PLAYOUTS = 40
FIRST_SEED = 10_000  # the habits and positions were chosen on lower ones


def worth(view: View, seat: int, offer: Offer) -> float:
    """What a room would bring a seat in its best place, whatever its price."""
    places = PlaceRater(Forecast(view, seat, WEIGHTS)).places(offer.room)
    return places[0][0] if places else 0


def offers(view: View) -> list[Offer]:
    return [offer for offer in view.market if offer]


def by_printed_points(view: View) -> list[Offer]:
    return sorted(offers(view), key=lambda offer: -offer.room.points)


def by_worth_to_rival(view: View) -> list[Offer]:
    return sorted(offers(view), key=lambda offer: -worth(view, 1 - view.builder, offer))


def favourite_within_reach(view: View) -> list[Offer]:
    """The rival's best room has the highest price that the rival can pay."""
    favourite, *others = by_worth_to_rival(view)
    purse = view.players[1 - view.builder].money + favourite.coins
    others.insert(sum(price > purse for price in view.prices[view.priced :]), favourite)
    return others


def own_room_cheapest(view: View) -> list[Offer]:
    """The room that suits the builder most, compared with the rival, has the lowest price."""
    order, me = by_worth_to_rival(view), view.builder
    mine = max(order, key=lambda offer: worth(view, me, offer) - worth(view, 1 - me, offer))
    return [*(offer for offer in order if offer != mine), mine]


def pricing(order: Callable[[View], list[Offer]]) -> Bot:
    def bot(view: View, rng: Random) -> Move:
        if view.phase == Phase.PRICE:
            return Price(offer.room for offer in order(view))
        return expert(view, rng)

    return bot


def is_buying(view: View) -> bool:
    return view.phase == Phase.TURN and not view.turn.acted and not open_claims(view)


def always_builds(view: View, rng: Random) -> Move:
    """It takes money only when it can build nothing."""
    builds = [move for _, move in rated_moves(view) if isinstance(move, Build)]
    return builds[0] if builds and is_buying(view) else expert(view, rng)


def taking_money_below(marks: int) -> Bot:
    """It takes money whenever it has less than this, but for the last round."""

    def bot(view: View, rng: Random) -> Move:
        if is_buying(view) and view.me.money < marks and not view.last_round:
            return Take()
        return expert(view, rng)

    return bot


def chases_favors(view: View, rng: Random) -> Move:
    """It builds a tile that counts for a favor whenever it can."""

    def counts(move: Build) -> bool:
        after = view.me._replace(castle=preview(view, move).castle)
        measures = [FAVORS[favor].measure for favor in view.favors]
        return any(it(after, view.rules) > it(view.me, view.rules) for it in measures)

    rated = rated_moves(view) if is_buying(view) else []
    builds = [move for _, move in rated if isinstance(move, Build)]
    return next(filter(counts, builds), None) or expert(view, rng)


def ignores_prices(view: View, rng: Random) -> Move:
    """When the expert would buy, it buys the best tile that it can afford, however dear."""
    move = expert(view, rng)
    if not is_buying(view) or not isinstance(move, Build):
        return move
    rater = PlaceRater(Forecast(view, view.seat, WEIGHTS))
    places = [place for ware in view.wares() for place in rater.places(ware.room)]
    return Build.of(max(places, key=lambda place: place[0])[1].tile)


def ignores_favors(view: View, rng: Random) -> Move:
    return expert(replace(view, favors=()), rng)


def ignores_cards(view: View, rng: Random) -> Move:
    return expert(replace(view, bonus=()), rng)


def building_by(weights: Weights) -> Bot:
    """The expert, but for these weights when it builds."""

    def bot(view: View, rng: Random) -> Move:
        return rated_moves(view, weights)[0][1] if is_buying(view) else expert(view, rng)

    return bot


def neglects_cards(view: View, rng: Random) -> Move:
    """It does not seek bonus cards, keeps any, and builds as if it had none."""
    if view.phase == Phase.KEEP:
        return rng.choice(list(other_moves(view)))
    return building_by(WEIGHTS._replace(card=0))(replace(view, bonus=()), rng)


class Habit(NamedTuple):
    """Two bots that differ in one thing. A small effect needs more deals to show."""

    follows: Bot
    ignores: Bot
    deals: int = 30
    late: bool = False  # whether the two differ only in the last three rounds


BLIND_TO_DOORS = WEIGHTS._replace(finish=0, door_bonus=0, doors=0, way_down=0)

# By the id of the lesson that teaches each.
HABITS = {
    "their-castle": Habit(pricing(by_worth_to_rival), pricing(by_printed_points)),
    "no-bargain": Habit(pricing(by_worth_to_rival), pricing(own_room_cheapest)),
    "mind-the-price": Habit(expert, ignores_prices),
    "rest": Habit(expert, always_builds, deals=100),
    "chase": Habit(expert, chases_favors),
    "close-race": Habit(expert, ignores_favors, deals=100, late=True),
    "missing-kind": Habit(expert, neglects_cards, deals=100),
    "open-door": Habit(expert, building_by(BLIND_TO_DOORS)),
}
# Advice that sounds as good, and that no lesson gives.
UNTAUGHT = {
    "out-of-reach": Habit(pricing(by_worth_to_rival), pricing(favourite_within_reach)),
    "low-purse": Habit(expert, taking_money_below(8_000)),
    "saving-up": Habit(expert, taking_money_below(15_000)),
    "favors-all-game": Habit(expert, ignores_favors),
    "build-for-cards": Habit(expert, ignores_cards),
    "extra-turn": Habit(expert, building_by(WEIGHTS._replace(turn=0)), deals=60),
}


def final_lead(game: AnyGame, bots: Sequence[Bot], seat: int, rng: Random) -> int:
    """Play a game of two to its end."""
    while not game.over:
        game.play(bots[game.to_move](game.view(game.to_move), rng))
    return game.scores[seat] - game.scores[1 - seat]


@cache
def three_rounds_left(deal: int) -> AnyGame:
    game, rng = castles.Game(2, deal), Random(deal)
    while (view := game.view(game.to_move)).rounds_left > 2:
        game.play(expert(view, rng))
    return game


def habit_gain(habit: Habit, deal: int) -> float:
    """The mean lead of the bot that follows the advice, over one deal from both seats."""
    start = three_rounds_left(deal) if habit.late else castles.Game(2, deal)
    seatings = [(habit.follows, habit.ignores), (habit.ignores, habit.follows)]
    return fmean(
        final_lead(copy(start), bots, seat, Random(deal)) for seat, bots in enumerate(seatings)
    )


def with_interval(gains: Sequence[float]) -> str:
    """The mean, and two standard errors either side of it."""
    mean, spread = fmean(gains), 2 * stdev(gains) / sqrt(len(gains))
    return f"{mean:+.1f} ({mean - spread:.1f} to {mean + spread:.1f})"


TEMPTING = {
    "their-castle": "price Fencing Lane; Huntsman’s Lodging; Edelweiss Bed; Dumpling Kitchen",
    "no-bargain": "price Zither Room; Sundial Lawn; Beehive Row; Hall of Flatterers",
    "mind-the-price": "build Dumpling Kitchen @1,-6 r0",
    "rest": "build Sundial Lawn @-9,0 r0",
    "chase": "build Strudel Bakery @-1,-5 r0",
    "close-race": "build Starry Bedchamber @10,-5 r0",
    "missing-kind": "build Cuckoo Parlour @2,-2 r1",
    "open-door": "build Dumpling Kitchen @-2,-4 r3",
}


def best_refused(lesson: Lesson) -> Move:
    """The expert's choice among the moves that the lesson calls wrong."""
    moves = (move for _, move in rated_moves(lesson.game.view(0)))
    return next(move for move in moves if not Attempt(lesson).play(move).stars)


def played_out(lesson: Lesson, move: object, playouts: int = PLAYOUTS) -> list[int]:
    """The learner's final leads after this move, with all that is hidden dealt afresh."""
    leads = []
    for seed in range(FIRST_SEED, FIRST_SEED + playouts):
        game = lesson.game.view(0).imagine(Random(seed))
        game.play(move)
        leads.append(final_lead(game, [expert, expert], 0, Random(seed)))
    return leads


def print_habits(habits: dict[str, Habit]) -> None:
    print("| habit | deals | gain a game |\n|---|---|---|")
    for name, habit in habits.items():
        gains = [habit_gain(habit, FIRST_SEED + deal) for deal in range(habit.deals)]
        print(f"| {name} | {habit.deals} | {with_interval(gains)} |", flush=True)


def print_positions(lessons: Sequence[Lesson]) -> None:
    print("| lesson | wrong move | the answer's gain over it |\n|---|---|---|")
    for lesson in lessons:
        answers = played_out(lesson, lesson.solution[0])
        for move in dict.fromkeys([TEMPTING[lesson.id], str(best_refused(lesson))]):
            pairs = zip(answers, played_out(lesson, move), strict=True)
            gains = [answer - other for answer, other in pairs]
            print(f"| {lesson.id} | {move} | {with_interval(gains)} |", flush=True)


def main() -> None:
    habits = HABITS | UNTAUGHT
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(habits))
    names = parser.parse_args().names or list(habits)
    if unknown := [name for name in names if name not in habits]:
        parser.error(f"there is no habit {unknown[0]}; choose from {', '.join(habits)}")
    print_habits({name: habits[name] for name in names})
    print()
    [chapter] = teach.chapters(castles, "strategy")
    print_positions([lesson for lesson in chapter.lessons if lesson.id in names])


if __name__ == "__main__":
    main()
