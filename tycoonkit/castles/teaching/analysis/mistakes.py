"""Why one move is worse than another, told in facts that the player can check on the table."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from tycoonkit.castles.components import swans_named
from tycoonkit.castles.ending import stack_of, swan_points
from tycoonkit.castles.engine import sale_price
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Price, Sell, Stack, Take
from tycoonkit.castles.state import Phase, Player
from tycoonkit.castles.teaching.analysis.actions import action_of, edges
from tycoonkit.castles.teaching.analysis.estimates import (
    after_sale,
    best_action,
    card_worth,
    forecast_of,
    is_extra,
)
from tycoonkit.castles.teaching.analysis.naming import (
    card_name,
    place,
    reward_name,
    turned_place,
)
from tycoonkit.castles.teaching.analysis.playouts import after
from tycoonkit.castles.teaching.analysis.prices import explain_prices
from tycoonkit.castles.view import View, preview
from tycoonkit.core.text import Text, counted, joined, text

_WORTH_SAYING = 0.75  # points, for all but the first thing said
_MOST_SAID = 3


class Explanation(NamedTuple):
    """The fault does not give the better move away, so it can be shown during a second try."""

    fault: Text
    reason: Text


def explain(view: View, played: Move, best: Move) -> Explanation:
    if isinstance(played, Price) and isinstance(best, Price):
        return Explanation(*explain_prices(view, played, best))
    if isinstance(played, Keep) and isinstance(best, Keep):
        return _keeping(view, played, best)
    if view.phase == Phase.SEARCH:
        return _stacking(view, played, best)
    if isinstance(played, Sell):
        return _needless_sale(view, played, best)
    if isinstance(best, Sell):
        return _missed_sale(view, best)
    if isinstance(best, Claim):
        return _claiming(view, played, best)
    return _building(view, played, best)


def _building(view: View, played: Move, best: Move) -> Explanation:
    """A passage is no action, so beside an action it is compared with laying none."""
    is_action = isinstance(played, Build | Take) and not is_extra(view, played)
    if is_extra(view, best) and is_action:
        worse, better = action_of(view, None), action_of(view, best)
    elif is_extra(view, played) and not is_extra(view, best):
        worse, better = action_of(view, played), action_of(view, None)
    else:
        worse, better = action_of(view, played), action_of(view, best)
    if better.built:
        is_turned = worse.built and place(worse.built) == place(better.built)
        subject = text("The {place}", place=(turned_place if is_turned else place)(better.built))
    elif is_extra(view, played):
        subject = text("Laying no passage")
    else:
        subject = text("Taking 5,000") if isinstance(best, Take) else text("Building nothing")
    if not (found := edges(view, worse, better)):
        reason = text("{better} did better when the next turns were played out.", better=subject)
        return Explanation(text("It does worse when the next turns are played out."), reason)
    first, *others = found[:_MOST_SAID]
    said = [first.merit.fill(better=subject)]
    said += [it.merit.fill(better=text("It")) for it in others if it.points >= _WORTH_SAYING]
    if is_extra(view, best) and is_action:
        fault = text("A passage should come first.")
        return Explanation(fault, joined(fault, *said))
    return Explanation(first.fault, joined(*said))


def _keeping(view: View, played: Keep, best: Keep) -> Explanation:
    [worse], [better] = set(played.cards) - set(best.cards), set(best.cards) - set(played.cards)

    def promise(card: str) -> Text:
        now, worth = BONUS_CARDS[card].worth(view.me, view.rules), card_worth(view, card)
        sentence = text("{card} pays {now} now, and should be worth about {worth:.1f} by the end.")
        if not forecast_of(view).turns:
            sentence = text("{card} pays {now}, and the game is ending.")
        return sentence.fill(card=card_name(card), now=now, worth=worth)

    fault = text("Another card should pay more by the end.")
    return Explanation(fault, joined(promise(better), promise(worse)))


def _needless_sale(view: View, played: Sell, best: Move) -> Explanation:
    fault = _sale(view, played)
    if isinstance(best, Sell):
        return Explanation(fault, joined(fault, _missed_sale(view, best).reason))
    remedy = text("The money was not worth that: the best move needs no sale.")
    return Explanation(fault, joined(fault, *_favors_at_stake(view, played, "swans"), remedy))


def _missed_sale(view: View, best: Sell) -> Explanation:
    fault, richer = text("Some of your swans were worth more as money."), after_sale(view, best)
    _, action = best_action(richer)
    affordable = [ware.room.name for ware in view.wares()]
    if isinstance(action, Build) and action.room not in affordable:
        built = preview(richer, action)
        use = counted(
            "That would pay for the {place}, which scores {n} point.",
            "That would pay for the {place}, which scores {n} points.",
            built.points,
        )
        return Explanation(fault, joined(_sale(view, best), use.fill(place=place(built))))
    use = text("You would have {more:,} marks, against {fewer:,}.")
    use = use.fill(more=richer.me.money, fewer=view.me.money)
    return Explanation(
        fault, joined(_sale(view, best), use, *_favors_at_stake(view, best, "money"))
    )


def _sale(view: View, sale: Sell) -> Text:
    sentence = counted(
        "Selling a {colours} swan brings {money:,}, and cuts your swans’ points from {before} to"
        " {after}.",
        "Selling {n} swans ({colours}) brings {money:,}, and cuts your swans’ points from {before}"
        " to {after}.",
        len(sale.swans),
    )
    before, left = swan_points(view.me.swans), swan_points(after_sale(view, sale).me.swans)
    money = sale_price(len(sale.swans))
    return sentence.fill(colours=swans_named(sale.swans), money=money, before=before, after=left)


def _favors_at_stake(view: View, sale: Sell, name: str) -> list[Text]:
    rivals, favor = forecast_of(view).rivals, FAVORS[name]
    if name not in view.favors or not rivals:
        return []
    sentence = text("For the favor “{favor}”, that makes {yours:,} to the best rival’s {rival:,}.")
    yours = favor.measure(after_sale(view, sale).me, view.rules)
    rival = max(favor.measure(it, view.rules) for it in rivals)
    return [sentence.fill(favor=favor.title, yours=yours, rival=rival)]


def _claiming(view: View, played: Move, best: Claim) -> Explanation:
    reward = reward_name(view, best)
    if not isinstance(played, Claim):
        choice = text("It was better to claim {reward} first.", reward=reward)
        fault = text("A reward should come first.")
    else:
        choice = text("It was better to claim {reward} now than {other}.", reward=reward)
        choice = choice.fill(other=reward_name(view, played))
        fault = text("Another reward is worth more just now.")
    claims = [best, played] if isinstance(played, Claim) else [best]
    uses = (use for claim in claims if (use := _use_of(view, claim)))
    return Explanation(fault, joined(choice, *dict.fromkeys(uses)))


def _use_of(view: View, claim: Claim) -> Text | None:
    if claim.reward == "sleeping":
        return _stack_race(view, claim.size)
    if claim.reward == "ring":
        sentence = counted(
            "The stack of {size} sq ft has {n} room to choose from.",
            "The stack of {size} sq ft has {n} rooms to choose from.",
            view.stacks[claim.size],
        )
        return sentence.fill(size=claim.size)
    if claim.reward == "outdoor":
        return text("You have {money:,} marks.", money=view.me.money)
    if claim.reward not in ("food", "corridor"):
        return None
    game = after(view.imagine(Random(0)), claim)  # nothing hidden bears on these two rewards
    if claim.reward == "food" and not view.turn.acted:
        return None  # it must wait for this turn's action
    then = game.view(view.seat)
    _, action = best_action(then)
    if not isinstance(action, Build):
        return text(
            "With {reward}, there is nothing good to build.", reward=reward_name(view, claim)
        )
    built = preview(then, action)
    sentence = counted(
        "With {reward}, you could build the {place}, for {n} point.",
        "With {reward}, you could build the {place}, for {n} points.",
        built.points,
    )
    return sentence.fill(reward=reward_name(view, claim), place=place(built))


def _stack_race(view: View, size: int) -> Text:
    def built(player: Player) -> int:
        return sum(stack_of(tile.room) == size for tile in player.castle.tiles)

    sentence = text(
        "The stack of {size} sq ft has {left} left. If it runs out, its rooms earn 2 each:"
        " you have {yours}, and the other players {theirs}."
    )
    theirs = sum(map(built, forecast_of(view).rivals))
    return sentence.fill(size=size, left=view.stacks[size], yours=built(view.me), theirs=theirs)


def _stacking(view: View, played: Move, best: Move) -> Explanation:
    """A room is mentioned only if its points speak for the better choice."""
    ours, theirs = (move.rooms if isinstance(move, Stack) else () for move in (played, best))
    points = {room: _points_for(view, room) for room in (*ours, *theirs)}
    missed = [it for it in theirs if it not in ours and points[it][0] > points[it][1]]
    given = [it for it in ours if it not in theirs and points[it][0] < points[it][1]]
    said = [_suitability(view, room) for room in missed[:1] + given[:1]]
    if len(ours) != len(theirs):
        said.append(_stack_race(view, view.turn.stack))
    elif set(ours) == set(theirs):
        said = [text("The top room comes up for sale first.")]
        said += [_suitability(view, room) for room in theirs]
    elif not said:
        said = [_suitability(view, room) for room in points if (room in ours) != (room in theirs)]
    return Explanation(text("Another choice for the deck would suit you better."), joined(*said))


def _points_for(view: View, name: str) -> tuple[int, int]:
    """The most that a room could now score in this seat's castle, and in any rival's."""

    def most(player: Player) -> int:
        options = player.castle.options(view.rules.tile_set[name], rules=view.rules)
        return max((built.points for built in options), default=0)

    return most(view.me), max(map(most, forecast_of(view).rivals), default=0)


def _suitability(view: View, name: str) -> Text:
    yours, theirs = _points_for(view, name)
    sentence = text("The {room} could now score {yours} in your castle, and {theirs} in a rival’s.")
    if len(view.players) == 1:
        sentence = text("The {room} could now score {yours} in your castle.")
    return sentence.fill(room=view.rules.tile_set[name].title, yours=yours, theirs=theirs)
