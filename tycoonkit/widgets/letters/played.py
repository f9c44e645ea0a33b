"""The words that have been played: the one on the table, the latest, and the whole list."""

from __future__ import annotations

from collections.abc import Mapping

from tycoonkit.core.text import Text, text
from tycoonkit.letters.classroom.report import WordReport
from tycoonkit.letters.game import Game
from tycoonkit.letters.history import Played, played_words
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View
from tycoonkit.letters.word import Word
from tycoonkit.widgets.framework.commands import Scene, button
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.letters import cards, receipt
from tycoonkit.widgets.letters.glossary import entry, preparation
from tycoonkit.words import Definitions


def deliver_report(host: Host, games: Game | Mapping[Text, Game], form: str) -> None:
    report = WordReport(games, Definitions())
    if form == "csv":
        host.download("word-report.csv", report.csv())
    else:
        host.print(report.html())


class WordsPlayed:
    def __init__(self, game: Game, view: View, host: Host | None) -> None:
        self._game, self._view, self._host = game, view, host
        self.played = played_words(game)
        self.listing = False
        self.coming: tuple[Word, ...] = ()
        # A meaning shown during the challenge window would give the verdict away.
        judged = self.played[:-1] if view.phase == Phase.CHALLENGE else self.played
        self._scored = [turn for turn in judged if not turn.fell]

    def _do_glossary(self, shown: bool) -> None:
        self.listing = shown

    def _do_get_meanings(self) -> None:
        preparation().download()

    def _do_report(self, form: str) -> None:
        if self._host and self._game.over:
            deliver_report(self._host, self._game, form)

    def scene(self, stopped: bool) -> Scene:
        """If a lesson has `stopped`, its word stays on the table even though the turn is over."""
        wanted = self._host if self._scored or self.listing else None
        return self._on_the_table(stopped) | {
            "latest": self._entries(self._scored[-1]) if self._scored else [],
            "allWords": self._scored and button(text("All words"), "glossary", shown=True),
            "preparing": preparation().status(wanted) if wanted else None,
            "glossary": self._glossary() if self.listing else None,
        }

    def _entries(self, turn: Played, whole: bool = False) -> list[Scene]:
        return [
            entry(word.letters, self._view, whole=whole) | {"seat": turn.seat} for word in turn.laid
        ]

    def _glossary(self) -> Scene:
        return {
            "title": text("Words played"),
            "entries": [each for turn in self._scored[::-1] for each in self._entries(turn, True)],
            # The report tells what each hand could have spelled, so it waits for the end.
            "actions": [
                button(text("Print the word report"), "report", form="print"),
                button(text("Download it as CSV"), "report", form="csv"),
            ]
            * self._game.over,
        }

    def _on_the_table(self, stopped: bool) -> Scene:
        view, names = self._view, self._game.players
        if not self.played or (view.phase in (Phase.ACT, Phase.OVER) and not stopped):
            return {"rows": cards.laid_out(self.coming) or [[]], "receipt": receipt.price_list()}
        last = self.played[-1]
        title = text("{name}’s word", name=self._game.mover(last.at))
        unpaid = last.fell or view.phase == Phase.CHALLENGE
        total = text("It would pay") if unpaid else text("Earned")
        bill = receipt.for_words(title, last.laid, last.pay, total)
        if last.fell:
            bill["void"] = text("Fell to a challenge")
        else:
            bill["notes"] = receipt.royalty_notes(last.laid, view.holdings, last.seat, names)
        return {"rows": cards.laid_out(last.laid), "receipt": bill}
