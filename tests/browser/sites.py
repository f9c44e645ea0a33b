"""Reading and playing a Castles board, as a person would."""


def choice(page, name):
    return page.locator(".tk-choice").filter(has_text=name)


def on_plan(page, x, y):
    """The point of the screen that shows these coordinates, in cells."""
    ground = page.locator(".tk-ground").first
    ground.scroll_into_view_if_needed()
    return tuple(
        ground.evaluate(
            """(svg, [x, y]) => {
              const point = new DOMPoint(x * 20, y * 20).matrixTransform(svg.getScreenCTM());
              return [point.x, point.y];
            }""",
            [x, y],
        )
    )
