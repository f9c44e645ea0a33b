"""A widget in a browser whose storage is a dict, so that a test can reload its page."""

from tests.widgets.pages import send


def hello(widget, stored, today="2026-01-01"):
    """The page says what is on the widget's own shelf."""
    return send(widget, "hello", shelves={widget._keeps: dict(stored)}, today=today)


def browse(kind, shelf, **traits):
    def remember(message, buffers=()):
        if message.get("value") is not None:
            shelf[message["remember"]] = message["value"]
        elif "remember" in message:
            shelf.pop(message["remember"], None)

    widget = kind(**traits)
    keeper = getattr(widget, "controls", widget)  # of a sandbox
    keeper.send = remember
    hello(keeper, shelf)
    return widget
