"""Redraw the home page's banner and the README's screenshot: python -m tools.pictures"""

import tempfile
from pathlib import Path
from random import Random

from tests.browser import launch
from tycoonkit import letters
from tycoonkit.letters import art

ROOT = Path(__file__).parent.parent


def banner() -> str:
    title, width = art.lettering("LETTER TYCOON", art.GOLD)
    rays = "".join(f"M360 300 {x} -20 {x + 45} -20Z" for x in range(-610, 1300, 90))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 216" width="720" height="216">'
        '<clipPath id="card"><rect width="720" height="216" rx="10"/></clipPath>'
        f'<g clip-path="url(#card)"><rect width="720" height="216" fill="{art.TEAL}"/>'
        f'<path d="{rays}" fill="#0f3437" opacity=".45"/></g>'
        f'<rect x="5" y="5" width="710" height="206" rx="6" fill="none" stroke="{art.BRASS}"/>'
        f'<g transform="translate({360 - width * 0.35:.0f} 28) scale(.7)">{title}</g>'
        f'<g transform="translate(180 80)">{art.fan("PATENT")}</g></svg>\n'
    )


def screenshot(path: Path) -> None:
    game, rng = letters.Game(["Ada", "Piston", "Dynamo"], seed=11), Random(0)
    game._bot_names = {1: "greedy", 2: "expert"}
    while (game.state.round, game.to_move) != (5, 0):
        bot = letters.BOTS[game._bot_names.get(game.to_move, "expert")]
        game.play(bot(game.view(game.to_move), rng))
    with (
        tempfile.TemporaryDirectory() as folder,
        launch.serve() as server,
        launch.chromium() as web,
    ):
        game.save(Path(folder, "game.json"))
        page = web.new_page(**launch.LAPTOP, reduced_motion="reduce")
        page.goto(server.page("letters-play.ipynb"))
        page.locator("input[type=file]").set_input_files(Path(folder, "game.json"))
        page.locator(".tk-table").wait_for()
        page.keyboard.type(" ".join(game.view(0).best_plays(1)[0].words))
        page.wait_for_timeout(1000)
        page.locator(".tk-board").screenshot(path=path)


if __name__ == "__main__":
    (ROOT / "notebooks" / "banner.svg").write_text(banner(), encoding="utf-8")
    screenshot(ROOT / "docs" / "board.png")
