"""Redraw the docs' pictures and the home page's banners: python -m tools.pictures [NAME ...]

With NAMEs, it redraws only those components of the gallery.
"""

import re
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType

from playwright.sync_api import Page

from tests.browser import launch
from tests.browser.boards import open_game
from tests.serving.pages import code, write_notebook
from tycoonkit import castles, letters
from tycoonkit.castles.art import tiles as castles_art
from tycoonkit.castles.options import SECRETS
from tycoonkit.core.game import AnyGame
from tycoonkit.letters.art import cards

ROOT = Path(__file__).parent.parent
GALLERY = ROOT / "docs/gallery.md"
WHOLE_PAGES = {"Board", "Puzzles", "Replay", "Sandbox", "SandboxControls"}
SMALL_SIZE = {"width": 736, "height": 560}
WHOLE_SIZE = {"width": 1100, "height": 680}


def banner(ground: str, shade: str, content: str) -> str:
    rays = "".join(f"M360 300 {x} -20 {x + 45} -20Z" for x in range(-610, 1300, 90))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 216" width="720" height="216">'
        '<clipPath id="card"><rect width="720" height="216" rx="10"/></clipPath>'
        f'<g clip-path="url(#card)"><rect width="720" height="216" fill="{ground}"/>'
        f'<path d="{rays}" fill="{shade}" opacity=".45"/></g>'
        f'<rect x="5" y="5" width="710" height="206" rx="6" fill="none" stroke="{cards.BRASS}"/>'
        f"{content}</svg>\n"
    )


def letters_banner() -> str:
    title, width = cards.lettering("LETTER TYCOON", cards.GOLD)
    content = f'<g transform="translate({360 - width * 0.35:.0f} 28) scale(.7)">{title}</g>'
    content += f'<g transform="translate(180 80)">{cards.fan("PATENT")}</g>'
    return banner(cards.TEAL, "#0f3437", content)


def castles_banner() -> str:
    def inset(svg: str, colour: str, top: int, height: int) -> str:
        place = f'x="20" y="{top}" width="680" height="{height}" color="{colour}"'
        return svg.replace("<svg ", f"<svg {place} ", 1)

    title, emblem = castles_art.title(), castles_art.emblem()
    return banner(
        "#2b4068", "#1c2b49", inset(title, cards.GOLD, 20, 48) + inset(emblem, cards.CREAM, 72, 136)
    )


def in_progress(module: ModuleType, names: list[str], round_: int, **arguments: object) -> AnyGame:
    """A game between experts, at the first seat's turn to choose in this round."""
    game, rng = module.Game(names, **arguments), Random(0)
    while (game.state.round, game.to_move) != (round_, 0) or game.state.phase == "price":
        game.play(module.BOTS["expert"](game.view(game.to_move), rng))
    return game


def screenshots() -> None:
    words = in_progress(letters, ["Ada", "Piston", "Dynamo"], 5, seed=11)
    rooms = in_progress(castles, ["Ada", "Sisi", "Richard"], 9, seed=8, rules=SECRETS)
    with TemporaryDirectory() as folder, launch.serve() as server, launch.chromium() as web:
        page = web.new_page(**launch.LAPTOP, reduced_motion="reduce")
        for name, game in (("letters", words), ("castles", rooms)):
            bots = {1: "expert", 2: "expert"}
            open_game(page, server.page(f"{name}-play.ipynb"), game, Path(folder), bots)
            if game is words:
                page.keyboard.type(" ".join(game.view(0).best_plays(1)[0].words))
            else:
                page.locator(".tk-choice:not(.is-faded)").first.click()
                page.get_by_role("button", name="Next place").click()
            page.wait_for_timeout(1000)
            page.locator(".tk-board").screenshot(path=ROOT / "docs" / f"{name}.png")


def gallery_examples() -> dict[str, str]:
    """Each component's code, after the imports that open the page, and the README's first."""
    opening, *sections = GALLERY.read_text(encoding="utf-8").split("\n### ")
    examples = {each.split()[0]: _code(opening) + _code(each) for each in sections}
    return examples | {"README": _code((ROOT / "README.md").read_text(encoding="utf-8"))}


def _code(markdown: str) -> str:
    return re.findall(r"```python\n(.*?)```", markdown, re.DOTALL)[0]


def gallery(names: list[str]) -> None:
    examples = gallery_examples()
    with TemporaryDirectory() as folder:
        for name in names:
            write_notebook(Path(folder, f"{name}.ipynb"), code(examples[name]))
        with launch.serve(Path(folder)) as server, launch.chromium() as web:
            for name in names:
                size = WHOLE_SIZE if name in WHOLE_PAGES else SMALL_SIZE
                with web.new_page(viewport=size, reduced_motion="reduce") as page:
                    page.goto(server.page(f"{name}.ipynb"))
                    _photograph(page, GALLERY.with_suffix("") / f"{name}.jpg")
                    page.goto("about:blank")  # which ends its kernel


def _photograph(page: Page, path: Path) -> None:
    """As much of the page's output as fits its window."""
    page.locator(".page-drawn .page-output :is(.tk, button)").first.wait_for(timeout=90_000)
    page.wait_for_timeout(2500)
    box = page.locator(".page-output").last.bounding_box()
    page.screenshot(path=path, quality=80, clip=box)


if __name__ == "__main__":
    gallery(sys.argv[1:] or list(gallery_examples()))
    if not sys.argv[1:]:
        for name, svg in (("letters", letters_banner()), ("castles", castles_banner())):
            (ROOT / "notebooks" / f"{name}.svg").write_text(svg, encoding="utf-8")
        screenshots()
