"""Runs a rule's example on the engine, and draws what happens."""

from collections.abc import Iterator

from tycoonkit.castles.ending import final_lines
from tycoonkit.castles.game import Game
from tycoonkit.castles.moves import Build, Move, Pass, Price, parse
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.teaching.examples import EXAMPLES
from tycoonkit.castles.teaching.examples.cases import ANY, UNDO, Case
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import text
from tycoonkit.widgets.castles import pictures
from tycoonkit.widgets.framework.commands import Scene
from tycoonkit.widgets.framework.examples import example, refused, step, told


def worked(rule: str) -> Scene:
    case = EXAMPLES[rule]
    return example(case.story, _played(case, rule) if case.moves else _scored(case, rule))


def _scored(case: Case, rule: str) -> Iterator[Scene]:
    game = case.start()
    cited = [line for line in final_lines(game.state, game.rules) if line.rule == rule]
    drawn = any(len(player.castle.tiles) > 1 for player in game.state.players)
    for seat, name in enumerate(game.players):
        if lines := [told(line, str(line.points)) for line in cited if line.seat == seat]:
            shown = [_castle(game, case, seat, name)] if drawn else _swans(game, seat)
            yield step(shown, lines if shown else [{"text": name, "seat": seat}, *lines])


def _played(case: Case, rule: str) -> Iterator[Scene]:
    game = case.start()
    yield step(_swans(game, 0), [*map(told, game.log), *_read(game, case, rule)])
    for notation in case.moves:
        if notation == UNDO:
            game.undo()
        elif notation == ANY:
            move = next(each for each in game.legal_moves() if each != Pass())
            yield _tried(game, case, rule, move)
        else:
            yield _tried(game, case, rule, parse(notation))
    if game.over:
        yield step(_castle(game, case, seat, name) for seat, name in enumerate(game.players))


def _tried(game: Game, case: Case, rule: str, move: Move) -> Scene:
    seat, said, shown = game.state.seat, len(game.log), []
    tile = None
    if isinstance(move, Build):
        tile = Tile(game.rules.tile_set[move.room], move.x, move.y, move.turns)
    words = {"name": game.players[seat], "room": tile.room.title if tile else ""}
    try:
        game.play(move)
    except IllegalMove as refusal:
        if tile:
            caption = text("{name} tries the {room}").fill(**words)
            shown = [_castle(game, case, seat, caption, ghost=tile, marked=refusal.at)]
        return step(shown, [refused(refusal)])
    if tile:
        shown = [_castle(game, case, seat, text("{name} adds the {room}").fill(**words))]
    elif isinstance(move, Price):
        view = game.view()
        stalls = zip(view.prices, view.market, strict=True)
        shown = [pictures.room(f"{price:,}", offer.room) for price, offer in stalls if offer]
    return step(shown, [*map(told, game.log[said:]), *_read(game, case, rule)])


def _read(game: Game, case: Case, rule: str) -> list[Scene]:
    return [told(Line(rule, fact)) for fact in case.reads(game)]


def _castle(game: Game, case: Case, seat: int, caption: object, **marks: object) -> Scene:
    castle = game.state.players[seat].castle
    return pictures.plan(caption, castle, shaded=case.shades(castle), **marks)


def _swans(game: Game, seat: int) -> list[Scene]:
    held = game.state.players[seat].swans
    return [pictures.swans(game.players[seat], held)] if held else []
