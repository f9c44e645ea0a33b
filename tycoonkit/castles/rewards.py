"""The rewards for completing rooms, and for closing the ring."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tycoonkit.castles import rulebook, scoring, supply
from tycoonkit.castles.components import MOST_ON_DECK, OUTDOOR_REWARD
from tycoonkit.castles.moves import Claim, Keep, Stack
from tycoonkit.castles.rooms import KINDS, Tile
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.state import Phase, State, Turn, say
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import counted, excerpt, text

RULES = rulebook.REWARDS | {"ring": rulebook.MOAT_REWARD}
UTILITY_CARDS = 2


def earn(state: State, tiles: Sequence[Tile], earlier: Sequence[Tile]) -> State:
    """The rewards for completing `tiles`, in a castle whose `earlier` ones were complete."""
    cellars = sum(tile.kind == "downstairs" for tile in earlier)
    tiles = sorted(tiles, key=_own_points, reverse=bool(cellars % 2))
    waiting = [tile for tile in tiles if tile.kind == "downstairs"]
    for tile in tiles:
        if tile.kind == "downstairs":
            # The player orders the rewards, so the dearest rooms fall on the counts that pay.
            cellars += 1
            tile = (min if cellars % 2 else max)(waiting, key=_own_points)
            waiting.remove(tile)
        state = _earn(state, tile, cellars)
    return state


def _own_points(tile: Tile) -> int:
    return tile.room.points


def _earn(state: State, tile: Tile, cellars: int) -> State:
    """`tile` is now complete, and so are `cellars` downstairs rooms. Its points are scored."""
    kind, rule = tile.kind, RULES[tile.kind]
    if kind in ("activity", "living"):
        return state
    sentence = text("{name} completes the {room}.", room=tile.room.title)
    if kind == "downstairs" and cellars % 2:
        sentence = text("{name} completes the {room}. The next downstairs room earns a reward.")
        return say(state, rule, sentence.fill(room=tile.room.title))
    if kind == "corridor" and state.turn.had_corridor:
        sentence = text("{name} completes the {room}, but has had this turn’s free corridor.")
        return say(state, rule, sentence.fill(room=tile.room.title))
    state = say(state, rule, sentence)
    if kind == "downstairs":
        earners = sorted((*state.turn.cellars, tile), key=_own_points, reverse=True)
        state = state._replace(turn=state.turn._replace(cellars=tuple(earners)))
    return _outdoor(state) if kind == "outdoor" else owe(state, kind)


def owe(state: State, reward: str) -> State:
    turn = state.turn
    had_corridor = turn.had_corridor or reward == "corridor"
    owed = tuple(sorted((*turn.rewards, reward)))
    return state._replace(turn=turn._replace(rewards=owed, had_corridor=had_corridor))


def claims(turn: Turn, stacks: Sequence[int], bonus_cards: int) -> Iterator[Claim]:
    """What can be claimed now, given the sizes whose stacks have tiles."""
    wanted = dict.fromkeys(reward for reward in turn.rewards if reward != "downstairs")
    if "downstairs" in turn.rewards:
        barred = ("downstairs", "corridor") if turn.had_corridor else ("downstairs",)
        wanted |= dict.fromkeys(kind for kind in KINDS if kind not in barred)
    for reward in wanted:
        if reward in ("sleeping", "ring"):
            yield from (Claim(reward, size) for size in stacks)
        elif reward == "food":
            # An extra turn follows this one's action. A downstairs room may still choose it first.
            if turn.acted or "downstairs" in turn.rewards:
                yield Claim(reward)
        elif reward != "utility" or bonus_cards:
            yield Claim(reward)


def open_claims(state: State) -> list[Claim]:
    stacks = [size for size in SIZES if supply.stack(state.supply, size)]
    return list(claims(state.turn, stacks, len(state.supply.bonus)))


def claim(state: State, move: Claim) -> State:
    if move not in open_claims(state):
        sentence = text("That reward cannot be claimed now: “{move}”.", move=excerpt(move))
        raise IllegalMove(rulebook.COMPLETE, sentence)
    reward, turn = move.reward, state.turn
    postponed = reward == "food" and not turn.acted
    owed, cellars = list(turn.rewards), list(turn.cellars)
    if reward in owed and not postponed:
        owed.remove(reward)
    else:
        owed.remove("downstairs")
        cellar = cellars.pop(0 if reward == "living" else -1)  # no other reward counts its points
    had_corridor = turn.had_corridor or reward == "corridor"
    turn = turn._replace(
        rewards=tuple(owed), cellars=tuple(cellars), had_corridor=had_corridor, stack=move.size
    )
    state = state._replace(turn=turn)
    match reward:
        case "food" if postponed:
            return owe(state, reward)
        case "food":
            state = state._replace(turn=Turn(rewards=turn.rewards, cellars=turn.cellars))
            return say(state, RULES[reward], text("{name} takes another turn."))
        case "outdoor":
            return _outdoor(state)
        case "activity" | "living":
            return _points(state, downstairs_points(cellar, reward))
        case "utility":
            return supply.draw_bonus(state, UTILITY_CARDS)
        case "corridor":
            return state._replace(phase=Phase.CORRIDOR)
    sentence = text("{name} looks through the stack of {size} sq ft rooms.", size=move.size)
    state = say(state, RULES[reward], sentence)
    return state._replace(phase=Phase.SEARCH if reward == "sleeping" else Phase.RING)


def keep(state: State, move: Keep) -> State:
    """Keep all the drawn cards but one, or the only one."""
    count = max(1, len(state.drawn) - 1)
    rule = RULES["utility"] if state.round else rulebook.PLAYERS
    if len(set(move.cards) & set(state.drawn)) != count or len(move.cards) != count:
        sentence = counted("Keep {n} of the cards drawn.", "Keep {n} of the cards drawn.", count)
        raise IllegalMove(rule, sentence)
    returned = tuple(card for card in state.drawn if card not in move.cards)
    hands = list(state.bonus)
    hands[state.seat] += move.cards
    piles = state.supply._replace(bonus=state.supply.bonus + returned)
    sentence = counted("{name} keeps {n} bonus card.", "{name} keeps {n} bonus cards.", count)
    state = say(state, rule, sentence)
    return state._replace(bonus=tuple(hands), drawn=(), supply=piles, phase=Phase.TURN)


def put_on_deck(state: State, names: Sequence[str]) -> tuple[Stack, State]:
    """Finish with the stack at hand, taking these tiles from it."""
    size, rule = state.turn.stack, RULES["sleeping"]
    by_name = {room.name.casefold(): room for room in supply.stack(state.supply, size)}
    rooms = [by_name.pop(name.casefold()) for name in names if name.casefold() in by_name]
    if len(rooms) < len(names) or len(rooms) > MOST_ON_DECK:
        raise IllegalMove(rule, text("Choose up to two different tiles of this stack."))
    piles = supply.shuffled_without(state.supply, size, rooms)
    piles = piles._replace(on_deck=(*((room, state.seat) for room in rooms), *piles.on_deck))
    if rooms:
        sentence = counted(
            "{name} puts {n} tile on the deck.", "{name} puts {n} tiles on the deck.", len(rooms)
        )
        state = say(state, rule, sentence)
    state = state._replace(supply=piles, phase=Phase.TURN, turn=state.turn._replace(stack=0))
    return Stack(rooms), state


def downstairs_points(cellar: Tile, reward: str) -> scoring.Gain:
    """The activity or living reward, as a downstairs room takes it."""
    if reward == "activity":
        return scoring.Gain(RULES[reward], scoring.ACTIVITY_REWARD, cellar)
    return scoring.scored_again(cellar, ())  # it has no door bonuses


def _points(state: State, gain: scoring.Gain) -> State:
    state = state.with_player(state.player._replace(points=state.player.points + gain.points))
    return state.telling(replace(scoring.line(gain), seat=state.seat))


def _outdoor(state: State) -> State:
    sentence = text("{name} gets {money:,} marks as a reward.", money=OUTDOOR_REWARD)
    return say(state.paying(OUTDOOR_REWARD), RULES["outdoor"], sentence)
