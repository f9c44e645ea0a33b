"""The words of the page around the widgets."""

from tycoonkit.core.start import START_PHRASES
from tycoonkit.core.text import LANGUAGES, speaking, text

_PHRASES = START_PHRASES | {
    "cannotShow": text("This page cannot be shown"),
    "code": text("Code"),
    "full": text("Every seat is taken"),
    "fullDetail": text(
        "Too many pages are open just now. This one keeps trying, and opens when there is room."
    ),
    "goHome": text("Go to the home page"),
    "join": text("Join"),
    "joinDetail": text("Type the six letters that your host or teacher gave you."),
    "languages": text("Language"),
    "loading": text("Setting the table…"),
    "lost": text("The connection is lost. Reconnecting…"),
    "lostAgain": text("This page keeps losing its connection."),
    "lostTyping": text("This page must reload. Copy what you typed first, if you want to keep it."),
    "needsScript": text("This page needs JavaScript."),
    "noSuchCode": text("No game has this code"),
    "noSuchPage": text("No such page"),
    "pages": text("Pages"),
    "reload": text("Reload"),
    "stopped": text("This page stopped with an error."),
    "tooManyCodes": text("Too many wrong codes"),
    "tooManyCodesDetail": text("Wait a moment, then try again."),
    "unpatented": text("Nobody has patented this address yet."),
    # A static site's
    "cannotLoad": text("This page did not load. Check the connection."),
    "fetching": text("Fetching the game. Only the first visit needs this…"),
    "licences": text("Licences of the software on this site"),
    "needsHost": text("This page works only from a web server. Upload the whole folder to one."),
    "noPython": text("This page needs WebAssembly, which is switched off in this browser."),
    "starting": text("Starting Python…"),
}


def phrases(language: str) -> dict[str, str]:
    """By name. They are in English for a language that the kit does not speak."""
    spoken = language if language in LANGUAGES else "en"
    with speaking(spoken):
        return {name: str(phrase) for name, phrase in _PHRASES.items()} | {"language": spoken}
