"""The parts of a scene that every game has: players, log, curtain and score sheet."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from tycoonkit.core.rule import Line
from tycoonkit.core.text import counted, listed, text
from tycoonkit.widgets.board.controller import BoardController, Standing
from tycoonkit.widgets.board.log import Log, LogLine
from tycoonkit.widgets.board.setup import bot_label
from tycoonkit.widgets.framework.commands import Button, Words, button


class CitedLine(TypedDict):
    text: Words
    rule: str
    seat: int | None
    points: int


class PlayerPanel(Standing, TypedDict):
    name: str
    role: Words
    score: int
    scoreLabel: Words
    toMove: Words | None


class GameScene(TypedDict):
    """What every screen that shows a game has."""

    players: list[PlayerPanel]
    log: list[LogLine]
    position: Any  # each game's controller has a type of its own for it


class Curtain(TypedDict):
    title: Words
    text: Words
    action: Button | None


class SheetRow(TypedDict):
    seat: int
    name: str
    points: list[int]
    won: bool


class SheetStep(TypedDict):
    title: Words
    reveal: Words
    lines: list[CitedLine]


class ScoreSheet(TypedDict):
    title: Words
    steps: list[SheetStep]
    columns: list[Words]
    rows: list[SheetRow]
    remarks: list[CitedLine]
    seed: Words | None
    actions: Sequence[Button]


def line_scene(line: Line) -> CitedLine:
    return CitedLine(text=line.sentence, rule=line.rule, seat=line.seat, points=line.points)


def game_scene(
    controller: BoardController, bot_names: Mapping[int, str], log: Log | None = None
) -> GameScene:
    """A screen that draws one game again and again should keep a `log`."""
    return GameScene(
        players=players(controller, bot_names),
        log=(log or Log()).scene(controller.game),
        position=controller.scene(),
    )


def players(controller: BoardController, bot_names: Mapping[int, str]) -> list[PlayerPanel]:
    game = controller.game
    return [
        {
            **controller.standing(seat),
            "name": name,
            "role": bot_label(bot_names[seat], controller.bot_labels) if seat in bot_names else "",
            "score": score,
            "scoreLabel": text("Score"),
            "toMove": text("To move") if seat == game.to_move else None,
        }
        for seat, (name, score) in enumerate(zip(game.players, game.scores, strict=True))
    ]


def curtain(name: str) -> Curtain:
    return Curtain(
        title=text("Pass the device to {name}", name=name),
        text=text("Everyone else, look away."),
        action=button(text("I am {name}", name=name), "reveal", style="primary"),
    )


def score_sheet(
    controller: BoardController, actions: Sequence[Button] = (), *, seeded: bool = True
) -> ScoreSheet:
    """A game that was dealt from real cards is not `seeded`."""
    game = controller.game
    winners = [game.players[seat] for seat in game.winners]
    ranks = game.engine.ranks()
    best_first = sorted(range(len(ranks)), key=ranks.__getitem__, reverse=True)
    categories = [line.sentence for line in game.score_lines(0)]
    steps = controller.closing_steps()
    revealed = categories[len(categories) - len(steps) :]
    return ScoreSheet(
        title=counted("{names} wins", "{names} share the win", len(winners), names=listed(winners)),
        steps=[
            SheetStep(
                title=category,
                reveal=text("Next: {category}", category=category),
                lines=[line_scene(line) for line in lines],
            )
            for category, lines in zip(revealed, steps, strict=True)
        ],
        columns=[text("Player"), *categories, text("Total")],
        rows=[
            SheetRow(
                seat=seat,
                name=game.players[seat],
                points=[*(line.points for line in game.score_lines(seat)), game.scores[seat]],
                won=seat in game.winners,
            )
            for seat in best_first
        ],
        remarks=[line_scene(line) for line in controller.closing_remarks()],
        seed=text("Seed {seed} deals this game again.", seed=game.seed) if seeded else None,
        actions=actions,
    )
