"""The words that have been played: the one on the table, the latest, and the whole list."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypedDict

from tycoonkit.core.interventions import Overruled
from tycoonkit.core.text import Text, text
from tycoonkit.letters.classroom.report import WordReport
from tycoonkit.letters.game import Game
from tycoonkit.letters.history import Played, played_words
from tycoonkit.letters.view import View
from tycoonkit.widgets.board.controller import REPORT_BUTTONS
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.letters import receipt
from tycoonkit.widgets.letters.glossary import GlossaryEntry, PreparationScene, entry, preparation
from tycoonkit.widgets.scores.receipt import ReceiptScene
from tycoonkit.words import Definitions


class Glossary(TypedDict):
    title: Words
    entries: list[GlossaryEntry]
    actions: list[Button]


class WordsScene(TypedDict):
    latest: list[GlossaryEntry]
    allWords: Button | None
    preparing: PreparationScene | None
    glossary: Glossary | None  # only while it is open


def deliver_report(
    host: Host,
    games: Game | Mapping[Text, Game],
    form: str,
    overrulings: Mapping[Text, Sequence[Overruled]] | None = None,
) -> None:
    report = WordReport(games, Definitions(), overrulings=overrulings)
    if form == "csv":
        host.download("word-report.csv", report.csv())
    else:
        host.print(report.html())


class WordsPlayed:
    def __init__(self, game: Game, view: View, host: Host | None) -> None:
        self._game, self._view, self._host = game, view, host
        self.played = played_words(game)
        self.shows_glossary = False
        # A meaning shown during the challenge window would give the verdict away.
        self._scored = [turn for turn in self.played if not (turn.awaiting or turn.fell)]

    def _do_glossary(self, shown: bool) -> None:
        self.shows_glossary = shown

    def _do_get_meanings(self) -> None:
        preparation().download()

    def _do_report(self, form: str) -> None:
        if self._host and self._game.over:
            deliver_report(self._host, self._game, form)

    def scene(self) -> WordsScene:
        scored, host = self._scored, self._host
        latest = self._entries(scored[-1]) if scored else []
        glossary = self._glossary() if self.shows_glossary else None
        shown = glossary["entries"] if glossary else latest
        wants_meanings = any(not each["senses"] for each in shown)
        return WordsScene(
            latest=latest,
            allWords=button(text("All words"), "glossary", shown=True) if scored else None,
            preparing=preparation().status(host) if host and wants_meanings else None,
            glossary=glossary,
        )

    def receipt(self, turn: Played) -> ReceiptScene:
        title = text("{name}’s word", name=self._game.mover(turn.at))
        total = text("It would pay") if turn.fell or turn.awaiting else text("Earned")
        if turn.fell:
            fell = text("Fell to a challenge")
            return receipt.for_words(title, turn.laid, turn.pay, total, void=fell)
        notes = receipt.royalty_notes(turn.laid, self._view.holdings, turn.seat, self._game.players)
        return receipt.for_words(title, turn.laid, turn.pay, total, notes)

    def _entries(self, turn: Played, whole: bool = False) -> list[GlossaryEntry]:
        return [entry(word.letters, self._view, turn.seat, whole=whole) for word in turn.laid]

    def _glossary(self) -> Glossary:
        return Glossary(
            title=text("Words played"),
            entries=[it for turn in self._scored[::-1] for it in self._entries(turn, whole=True)],
            # The report tells what each hand could have spelled, so it waits for the end.
            actions=list(REPORT_BUTTONS) if self._game.over else [],
        )
