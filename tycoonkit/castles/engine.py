"""A pure step from one state to the next."""

from __future__ import annotations

from collections import Counter

from tycoonkit.castles import building, rewards, rounds, rulebook, supply
from tycoonkit.castles.castle import Castle
from tycoonkit.castles.components import BANK_GIFT, MOST_SWANS_SOLD, SWAN_POINTS, swans_named
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Pass, Price, Sell, Stack, Take
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import PASSAGES, Room
from tycoonkit.castles.state import Phase, State, say
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import text


def step(state: State, move: Move, rules: Rules) -> tuple[Move, State]:
    """The move with its names as the tile set spells them, and the state after it."""
    state = state._replace(told=())
    match state.phase, move:
        case Phase.TURN | Phase.CORRIDOR | Phase.RING, Build():
            move, state = building.build(state, move, rules)
        case Phase.TURN, Take():
            state = _take(state)
        case Phase.TURN, Claim():
            state = rewards.claim(state, move)
        case Phase.TURN, Sell():
            state = _sell(state, move, rules)
        case Phase.TURN, Pass():
            _check_finished(state)
            return move, rounds.end_turn(state, rules)
        case Phase.PRICE, Price():
            return rounds.price(state, move)
        case Phase.KEEP, Keep():
            state = rewards.keep(state, move)
            if not state.round:
                return move, _next_keeper(state)
        case Phase.SEARCH, Stack(names):
            stacked, state = rewards.put_on_deck(state, names)
            move = stacked if names else Pass()
        case Phase.SEARCH | Phase.RING, Pass():
            _, state = rewards.put_on_deck(state, ())
        case Phase.CORRIDOR, Pass():
            state = state._replace(phase=Phase.TURN)
        case _:
            raise _out_of_place(state, move)
    return move, _carry_on(state, rules)


def unused_passages(castle: Castle, rules: Rules) -> list[Room]:
    used = [passage.room for passage in castle.passages]
    return [each for each in PASSAGES if rules.passages and each not in used]


def sale_price(count: int) -> int:
    """The marks that so many swans fetch when they are sold together, whatever their colours."""
    if count not in range(MOST_SWANS_SOLD + 1):
        raise ValueError(text("You can sell five swans a turn at most."))
    return 1_000 * SWAN_POINTS[count]


def _carry_on(state: State, rules: Rules) -> State:
    """Go past whatever leaves the player no choice."""
    while state.phase == Phase.TURN and state.turn.acted:
        claims, player = rewards.open_claims(state), state.player
        can_sell = player.swans and state.turn.swans_sold < MOST_SWANS_SOLD
        # An extra turn closes this one, so it waits as the end of a turn does.
        closing = not claims or claims == [Claim("food")]
        if len(claims) > 1 or (closing and (can_sell or _can_lay_passage(player.castle, rules))):
            break
        if claims:
            state = rewards.claim(state, claims[0])
        else:
            return rounds.end_turn(state, rules)
    return state


def _can_lay_passage(castle: Castle, rules: Rules) -> bool:
    return any(map(castle.placements, unused_passages(castle, rules)))


def _next_keeper(state: State) -> State:
    if state.seat + 1 == len(state.players):
        return rounds.begin_round(state)
    return supply.draw_bonus(state._replace(to_move=state.seat + 1), supply.FIRST_BONUS_CARDS)


def _take(state: State) -> State:
    building.check_action(state)
    state = state.paying(BANK_GIFT)._replace(turn=state.turn._replace(acted=True))
    sentence = text("{name} takes {money:,} from the bank.", money=BANK_GIFT)
    return say(state, rulebook.ACTION, sentence)


def _sell(state: State, move: Sell, rules: Rules) -> State:
    held, sold = Counter(state.player.swans), Counter(move.swans)
    count = state.turn.swans_sold + len(move.swans)
    if not sold or sold - held:
        sentence = text("You can sell only swans that you have.")
    elif count > MOST_SWANS_SOLD:
        sentence = text("You can sell five swans a turn at most.")
    elif rules.traded_swans_differ and len(sold) < len(move.swans):
        sentence = text("In this game, swans sold together must be of different colours.")
    else:
        money, left = sale_price(len(move.swans)), tuple(sorted((held - sold).elements()))
        state = state.with_player(state.player._replace(swans=left)).paying(money)
        sentence = text("{name} sells swans for {money:,}: {colours}.", money=money)
        state = say(state, rulebook.SWAN_TRADE, sentence.fill(colours=swans_named(move.swans)))
        turn = state.turn._replace(swans_sold=count)
        return state._replace(turn=turn, sold_swans=state.sold_swans + move.swans)
    raise IllegalMove(rulebook.SWAN_TRADE, sentence)


def _check_finished(state: State) -> None:
    if not state.turn.acted:
        raise IllegalMove(rulebook.ACTION, text("First buy something, or take 5,000."))
    if rewards.open_claims(state):
        raise IllegalMove(rulebook.COMPLETE, text("First claim your rewards."))


def _out_of_place(state: State, move: Move) -> IllegalMove:
    keeping = rulebook.REWARDS["utility"] if state.round else rulebook.PLAYERS
    rule, sentence = {
        Phase.OVER: (rulebook.TRIGGER, text("The game is over.")),
        Phase.KEEP: (keeping, text("First choose which bonus cards to keep.")),
        Phase.PRICE: (rulebook.PRICE, text("First the Master Builder sets the prices.")),
        Phase.CORRIDOR: (rulebook.REWARDS["corridor"], text("Build your free tile, or pass.")),
        Phase.RING: (rulebook.MOAT_REWARD, text("Build your free tile, or pass.")),
        Phase.SEARCH: (rulebook.REWARDS["sleeping"], text("Put tiles on the deck, or pass.")),
        Phase.TURN: (rulebook.ACTION, text("That cannot be done at this point of a turn.")),
    }[state.phase]
    if isinstance(move, Price) and state.phase == Phase.TURN:
        rule, sentence = rulebook.PRICE, text("This round’s prices are already set.")
    return IllegalMove(rule, sentence)
