"""A companion for people who play with the real box."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, cast

from tycoonkit.core.files import BadFile
from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.players import default_name
from tycoonkit.core.text import text
from tycoonkit.letters.classroom.ledger import Ledger
from tycoonkit.letters.components import PRICES, in_order
from tycoonkit.letters.dictionary import checked_lexicon
from tycoonkit.letters.moves import Buy, Discard, Pass
from tycoonkit.letters.options import Judge, Rules, checked_rules
from tycoonkit.letters.state import Phase
from tycoonkit.tables.seats import LONGEST_NAME
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.board.log import Log
from tycoonkit.widgets.framework.commands import Button, Refused, Words, button
from tycoonkit.widgets.framework.storage import Stored
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.letters.classroom import turns
from tycoonkit.widgets.letters.classroom.entry import Entry
from tycoonkit.widgets.letters.classroom.pending import Pending
from tycoonkit.widgets.letters.controller import LettersController
from tycoonkit.widgets.letters.options import OPTIONS
from tycoonkit.widgets.letters.theme import THEME
from tycoonkit.words import Lexicon

_JUDGE = next(option for option in OPTIONS if option.name == "judge")
_THEME = replace(
    THEME,
    script=Path(__file__).parent / "js" / "companion.js",
    phrases={
        **THEME.phrases,
        "controls": "",
        "keepScore": text("Keep the score"),
        "seatingHelp": text("Name two to five players clockwise, from the one who starts."),
        "start": text("Start scoring"),
    },
)


class CompanionSeating(TypedDict):
    names: Sequence[str]
    usualNames: list[str]
    fewest: int
    longestName: int
    judge: str
    judgeLabel: Words
    judges: Mapping[str, Words]
    warning: Words | None


class CheckerScene(TypedDict):
    turn: turns.CompanionTurn
    tools: list[Button]
    seating: CompanionSeating
    trouble: Words | None


class LedgerScene(frame.GameScene, TypedDict):
    turn: turns.CompanionTurn | None
    tools: list[Button]
    round: Words
    lastRound: bool
    sheet: frame.ScoreSheet | None


class TableCompanion(SceneWidget):
    """For people with the real box: it judges words, works out pay, and keeps the score.

    lexicon: the words that count.
    rules: a `letters.Rules`. By default, words are judged by challenge.
    """

    def __init__(
        self, lexicon: Lexicon | None = None, rules: Rules | None = None, **traits: Any
    ) -> None:
        self._lexicon = checked_lexicon(lexicon, Lexicon.default)
        self._rules = checked_rules(rules or Rules(judge="challenge"))
        self._ledger: Ledger | None = None
        self._scoring = False
        self._trouble: object = None  # why the stored game cannot be opened
        self._patents = ""  # those switched on while no score is kept
        self._names: list[str] = []  # those typed for a game that has yet to start
        self._judge = ""  # chosen for that game
        self._begin_word("")
        super().__init__(_THEME, "companion", _keeps="table/1/letter-tycoon", **traits)

    def _clear(self) -> None:
        self._host.remember("word", None)
        self._begin_word("")

    def _begin_word(self, word: str) -> None:
        self._entry, self._chosen = Entry(word), ""
        self._challenger: int | None = None
        self._host.new_position()

    def _obey(self, message: dict[str, Any]) -> None:
        before = self._pending()
        super()._obey(message)
        if self._pending() != before:
            self._host.remember("pending", self._pending().encode().decode())

    def _pending(self) -> Pending:
        challenger = -1 if self._challenger is None else self._challenger
        return Pending(self._entry.marked, challenger, self._chosen, self._scoring, self._judge)

    def _resume(self, pending: Pending) -> None:
        self._entry = Entry(self._entry.typed, pending.marked)
        self._scoring = pending.scoring and self._ledger is not None
        self._do_judge(pending.judge)
        if self._scoring:
            self._do_challenge(pending.challenger)
            self._do_type(pending.patent)

    def _recall(self, stored: Stored) -> None:
        if "game" in stored:
            try:
                self._ledger = Ledger.decode(str(stored["game"]).encode(errors="replace"))
            except BadFile as error:
                self._ledger, self._scoring, self._trouble = None, False, error.args[0]
            else:
                self._scoring, self._trouble = True, None
        if stored:
            word, patents, names = (str(stored.get(it, "")) for it in ("word", "patents", "names"))
            self._patents = "".join(letter for letter in turns.SWITCHABLE if letter in patents)
            self._names = names.split("\n")[: Ledger.seats[-1]] if "\n" in names else []
            self._begin_word(word)
        with suppress(BadFile):  # the page shows what is marked, and the score is not at stake
            self._resume(Pending.decode(str(stored.get("pending", "")).encode(errors="replace")))

    def _do_judge(self, judge: str) -> None:
        self._judge = judge if judge in dict(_JUDGE.choices) else ""

    def _do_name(self, names: list[str]) -> None:
        self._names = names
        self._host.remember("names", "\n".join(names) or None)

    def _do_start(self, names: list[str], judge: str) -> None:
        names = [name.strip() or default_name(seat) for seat, name in enumerate(names)]
        if len({name.casefold() for name in names}) < len(names):
            raise Refused(text("Give each player a different name."))
        try:
            self._ledger = Ledger(names, replace(self._rules, judge=cast(Judge, judge)))
        except ValueError as error:
            raise Refused(*error.args) from error
        self._scoring, self._trouble, self._judge = True, None, ""
        self._keep()
        self._do_name([])

    def _do_show(self, scoring: bool) -> None:
        self._scoring = scoring and self._ledger is not None
        self._clear()

    def _do_write(self, word: str) -> None:
        self._entry, self._challenger = Entry(word, self._entry.marked), None
        self._host.remember("word", self._entry.typed or None)

    def _do_mark(self, source: str, row: int, place: int) -> None:
        self._entry.mark(source, row, place)

    def _do_read_y(self, row: int, place: int) -> None:
        self._entry.read_y(row, place)

    def _do_type(self, letter: str) -> None:
        """A patent was tapped."""
        if self._scoring:
            self._chosen = letter if letter in PRICES and letter != self._chosen else ""
        elif letter in tuple(turns.SWITCHABLE):
            self._patents = in_order("".join(set(self._patents) ^ {letter}))
            self._entry.unmark(letter)
            self._host.remember("patents", self._patents or None)

    def _do_challenge(self, seat: int) -> None:
        game = self._game()
        rival = seat in range(len(game.players)) and seat != game.to_move
        self._challenger = seat if rival else None

    def _do_settle(self, stands: bool) -> None:
        self._game().settle(self._entry.laid(), self._challenger, stands)
        self._keep()

    def _do_buy(self, letter: str) -> None:
        if self._game().state.phase == Phase.BUY:
            self._game().play(Buy(letter) if letter else Pass())
            self._keep()

    def _do_discard(self) -> None:
        self._game().play(Discard())
        self._keep()

    def _do_undo(self) -> None:
        self._game().take_back()
        self._keep()

    def _game(self) -> Ledger:
        if not self._ledger or not self._scoring:
            raise Refused(text("Start a game first."))
        return self._ledger

    def _keep(self) -> None:
        self._host.remember("game", self._game().encode().decode())
        self._clear()

    def _picture(self) -> str:
        if self._scoring:
            return str(LettersController(self._game(), None, False).picture())
        return text_picture(_THEME.phrases["title"], [("", turns.CHECKING_PROMPT)])

    def _draw(self) -> CheckerScene | LedgerScene:
        return self._score() if self._scoring else self._checker()

    def _checker(self) -> CheckerScene:
        ledger = self._ledger
        trouble = text(
            "The score that this browser kept cannot be opened. {reason} It stays as it is "
            "until you start scoring a new game.",
            reason=self._trouble,
        )
        return CheckerScene(
            turn=turns.checking(self._entry, self._patents, self._lexicon, self._rules),
            trouble=trouble if self._trouble else None,
            tools=[button(text("Back to the game"), "show", scoring=True)] if ledger else [],
            seating=CompanionSeating(
                names=self._names or (ledger.players if ledger else ["", ""]),
                usualNames=[default_name(seat) for seat in range(Ledger.seats[-1])],
                fewest=Ledger.seats[0],
                longestName=LONGEST_NAME,
                judge=self._judge or (ledger.agreed if ledger else self._rules).judge,
                judgeLabel=_JUDGE.label,
                judges=dict(_JUDGE.choices),
                warning=text("Starting replaces the score that is being kept.") if ledger else None,
            ),
        )

    def _score(self) -> LedgerScene:
        game = self._game()
        controller, state = LettersController(game, None, False), game.state
        number = text("Last round") if state.last_round else text("Round {n}", n=state.round)
        undo = button(text("Undo"), "undo", on=bool(game.moves))
        return LedgerScene(
            players=frame.players(controller, {}),
            log=Log().scene(game),
            position=None,  # the cards are on the real table
            turn=None if game.over else self._turn(game),
            tools=[undo, button(text("New game"), "show", scoring=False)],
            round=text("Game over") if game.over else number,
            lastRound=state.last_round and not game.over,
            sheet=frame.score_sheet(controller, seeded=False) if game.over else None,
        )

    def _turn(self, game: Ledger) -> turns.CompanionTurn:
        if game.state.phase == Phase.BUY:
            return turns.buying(game, self._chosen)
        return turns.spelling(game, self._entry, self._challenger, self._lexicon)
