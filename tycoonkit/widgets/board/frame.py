"""The parts of a scene that every game has: players, curtain and score sheet."""

from collections.abc import Mapping

from tycoonkit.core.rule import Line
from tycoonkit.core.text import counted, listed, text
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.board.setup import bot_label
from tycoonkit.widgets.framework.commands import Scene, button


def line_scene(line: Line) -> Scene:
    return {"text": line.sentence, "rule": line.rule, "seat": line.seat, "points": line.points}


def players(controller: BoardController, bot_names: Mapping[int, str]) -> list[Scene]:
    game = controller.game
    return [
        {
            "name": name,
            "role": bot_label(bot_names[seat], controller.bot_labels) if seat in bot_names else "",
            "score": score,
            "scoreLabel": text("Score"),
            "toMove": text("To move") if seat == game.to_move else None,
            **controller.standing(seat),
        }
        for seat, (name, score) in enumerate(zip(game.players, game.scores, strict=True))
    ]


def curtain(name: str) -> Scene:
    return {
        "title": text("Pass the device to {name}", name=name),
        "text": text("Everyone else, look away."),
        "action": button(text("I am {name}", name=name), "reveal", style="primary"),
    }


def score_sheet(controller: BoardController) -> Scene:
    game = controller.game
    winners = [game.players[seat] for seat in game.winners]
    scores = game.scores
    ranks = game.engine.ranks()
    ranked = sorted(range(len(scores)), key=lambda seat: ranks[seat], reverse=True)
    title = counted("{names} wins", "{names} share the win", len(winners), names=listed(winners))
    steps = controller.closing_steps()
    stepped = [line.sentence for line in game.score_lines(0)][-len(steps) :] if steps else []
    return {
        "title": title,
        "steps": [
            {
                "title": column,
                "reveal": text("Next: {category}", category=column),
                "lines": list(map(line_scene, lines)),
            }
            for column, lines in zip(stepped, steps, strict=True)
        ],
        "columns": [
            text("Player"),
            *(line.sentence for line in game.score_lines(0)),
            text("Total"),
        ],
        "rows": [
            {
                "seat": seat,
                "name": game.players[seat],
                "points": [*(line.points for line in game.score_lines(seat)), scores[seat]],
                "won": seat in game.winners,
            }
            for seat in ranked
        ],
        "remarks": [line_scene(line) for line in controller.closing_remarks()],
        "seed": text("Seed {seed} deals this game again.", seed=game.seed),
        "actions": [
            button(text("Play again"), "again", style="primary"),
            button(text("Review the game"), "review"),
            *controller.closing_actions(),
            button(text("Change players"), "set_up"),
            button(text("Download this game"), "download"),
        ],
    }
