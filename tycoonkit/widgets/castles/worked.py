"""The pictures of Castles' worked examples."""

from collections.abc import Iterator

from tycoonkit.castles.ending import final_lines
from tycoonkit.castles.game import Game
from tycoonkit.castles.moves import Build, Move, Price
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.teaching.examples import EXAMPLES
from tycoonkit.castles.teaching.examples.cases import Case
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import text
from tycoonkit.widgets.castles import pictures
from tycoonkit.widgets.framework.examples import (
    ExampleLine,
    ExamplePicture,
    ExampleStep,
    RuleExample,
    step,
    told,
)
from tycoonkit.widgets.teaching.worked import ExampleRunner


def worked(rule: str) -> RuleExample:
    return _Runner(rule, EXAMPLES[rule]).run()


class _Runner(ExampleRunner[Game, Move]):
    case: Case

    def opening(self) -> Iterator[ExampleStep]:
        if self.case.moves:
            yield step(self._swans(0), [*map(told, self.game.log), *self.readings()])

    def closing(self) -> Iterator[ExampleStep]:
        if not self.case.moves:
            yield from self._final_scoring()
        elif self.game.over:
            yield step(self._castle(seat, name) for seat, name in enumerate(self.game.players))

    def refused_pictures(self, move: Move, refusal: IllegalMove) -> list[ExamplePicture]:
        if not isinstance(move, Build):
            return []
        game, seat = self.game, self.game.state.seat
        tile = Tile(game.rules.tile_set[move.room], move.x, move.y, move.turns)
        caption = text("{name} tries the {room}", name=game.players[seat], room=tile.room.title)
        return [self._castle(seat, caption, ghost=tile, marked=refusal.at)]

    def played_pictures(self, move: Move, before: Game) -> list[ExamplePicture]:
        if isinstance(move, Build):
            seat, room = before.state.seat, before.rules.tile_set[move.room]
            caption = text("{name} adds the {room}", name=before.players[seat], room=room.title)
            return [self._castle(seat, caption)]
        if isinstance(move, Price):
            view = self.game.view()
            slots = zip(view.prices, view.market, strict=True)
            return [pictures.room(f"{price:,}", offer.room) for price, offer in slots if offer]
        return []

    def _final_scoring(self) -> Iterator[ExampleStep]:
        """What the rule would give each player if the game ended here."""
        game = self.game
        cited = [line for line in final_lines(game.state, game.rules) if line.rule == self.rule]
        any_rooms = any(len(player.castle.tiles) > 1 for player in game.state.players)
        for seat, name in enumerate(game.players):
            if lines := [told(line, str(line.points)) for line in cited if line.seat == seat]:
                shown = [self._castle(seat, name)] if any_rooms else self._swans(seat)
                yield step(shown, lines if shown else [ExampleLine(text=name, seat=seat), *lines])

    def _castle(self, seat: int, caption: object, **marks: object) -> ExamplePicture:
        castle = self.game.state.players[seat].castle
        shaded = self.case.shades(castle)
        plan: ExamplePicture = pictures.plan(caption, castle, shaded=shaded, **marks)
        return plan

    def _swans(self, seat: int) -> list[ExamplePicture]:
        held = self.game.state.players[seat].swans
        return [pictures.swans(self.game.players[seat], held)] if held else []
