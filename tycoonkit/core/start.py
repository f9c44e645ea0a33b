"""What a widget and the page around it both need in order to start."""

from pathlib import Path

from tycoonkit.core.text import text

START_SCRIPTS = Path(__file__).parent.parent / "widgets/framework/js/start"

START_PHRASES = {
    "notLoaded": text("This part of the page did not load."),
    "tooOld": text(
        "This browser is too old for this page. It needs Safari 16 (iOS 16), Chrome 105 or "
        "Firefox 115, or a newer one. Update it, or use another device."
    ),
    "tryAgain": text("Try again"),
}
