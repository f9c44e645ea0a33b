"""A guide for a first game: each rule, at the moment when it first matters."""

from collections.abc import Iterator

from tycoonkit.castles import rulebook
from tycoonkit.castles.castle import floor_plan
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.game import Game
from tycoonkit.castles.state import Phase
from tycoonkit.castles.view import View
from tycoonkit.core.rule import Line, Rule
from tycoonkit.core.text import Text, text

# The log shows these at work, and the tip adds the rule itself.
_AS_THEY_HAPPEN = {
    rule.id: rule
    for rule in (
        rulebook.DOOR_BONUS,
        rulebook.DOWNSTAIRS_BONUS,
        *rulebook.REWARDS.values(),
        rulebook.TRIGGER,
        rulebook.MOAT_DISCARD,
        rulebook.MOAT_REWARD,
        rulebook.PASSAGE_DOUBLE,
        rulebook.SWAN_DRAW,
    )
}

Tips = Iterator[tuple[Rule, Text]]


def tips(game: Game, seat: int) -> Iterator[Line]:
    """Most urgent first. Those that have been given are skipped, so the rest follow in turn."""
    if game.over:
        yield Line(
            rulebook.MONEY.id,
            text("Now add empty stacks, favors, bonus cards, and 1 for each full 10,000 marks."),
        )
        return
    for line in game.engine.log_of(len(game.moves)):
        if rule := _AS_THEY_HAPPEN.get(line.rule):
            sentence = text("{title}: {rule}", title=rule.title, rule=rule.statement)
            yield Line(rule.id, sentence)
    if game.to_move == seat:
        for rule, sentence in _on_your_turn(game.view(seat), game.players[seat]):
            yield Line(rule.id, sentence)


def _on_your_turn(view: View, name: str) -> Tips:
    if view.phase == Phase.KEEP and not view.round:
        first = text(
            "You are {name}. Keep two secret bonus cards, which score at the end. Any two will do: "
            "they give you something to build towards."
        )
        yield rulebook.PLAYERS, first.fill(name=name)
    elif view.phase == Phase.PRICE:
        yield (
            rulebook.PRICE,
            text(
                "You set the prices, and your rival pays you. You choose last, so make the room "
                "that you want a little dear."
            ),
        )
    elif view.phase == Phase.TURN:
        if not view.turn.acted:
            yield from _before_building(view)
        yield from _secrets(view)


def _before_building(view: View) -> Tips:
    offers = [offer for offer in view.market if offer]
    rooms = [ware.room for ware in view.wares() if not ware.room.piece]
    kinds = {room.kind for room in rooms}
    yield (
        rulebook.DOOR,
        text("Pick a room, then a place where its door meets one of yours. Hint helps for free."),
    )
    if not rooms:
        yield rulebook.ACTION, text("No room is within your means. Take 5,000 as your turn.")
    if any(offer.coins for offer in offers):
        yield (
            rulebook.PAY,
            text("Unsold rooms gather coins. They go to the buyer, and help to pay."),
        )
    if "activity" in kinds:
        yield rulebook.NOISE, rulebook.NOISE.statement
    if len(view.castle.entrances) == 1:
        yield rulebook.ENTRANCE, text("One entrance is left, and your castle must always keep one.")
    castle = view.castle
    if any(len(it.doors) - len(floor_plan(castle).joins_of(it)) == 1 for it in castle.tiles):
        yield rulebook.COMPLETE, text("A room of yours has one free door. Join it for a reward.")
    if "downstairs" in kinds:
        yield rulebook.FLOORS, text("A downstairs room needs stairs first. It joins the dark end.")
    if "outdoor" in kinds:
        yield (
            rulebook.FENCE,
            text("Nothing may touch an outdoor room’s fence, so face it outwards."),
        )
    if view.favors:
        yield rulebook.FAVORS, text("Look at the King’s favors. Each pays its leader 8 at the end.")
    if 0 in view.stacks.values():
        yield rulebook.STACKS, text("A stack is empty. Each tile from it scores 2 more at the end.")
    if view.rounds_left <= 2:
        yield rulebook.BONUS, text("The end is near. Check what your bonus cards still want.")


def _secrets(view: View) -> Tips:
    if any(map(view.castle.placements, unused_passages(view.castle, view.rules))):
        yield (
            rulebook.PASSAGE_WHEN,
            text("A secret passage fits between two of your doors. It is free, and takes no turn."),
        )
    if view.me.swans:
        yield (
            rulebook.SWAN_TRADE,
            text("Sell swans when you need money, or keep different colours for points."),
        )
    if view.rules.moats and not view.turn.acted:
        yield rulebook.MOAT_INSIDE, text("Build inwards: only outdoor rooms may lie beyond a moat.")
        if len(view.castle.tiles) > 4:
            yield rulebook.MOAT_SCORE, rulebook.MOAT_SCORE.statement
