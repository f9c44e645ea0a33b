"""A seat at a game of Letter Tycoon."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from random import Random
from types import ModuleType
from typing import Any, ClassVar

from tycoonkit import letters
from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, counted, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import ALPHABET, capitals
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Challenge, Discard, Move, Overrule, Spell, Swap
from tycoonkit.letters.narration import ending
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View
from tycoonkit.letters.word import HAND, POOL
from tycoonkit.widgets.board.controller import BoardController, Standing
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.letters import cards
from tycoonkit.widgets.letters.market import market
from tycoonkit.widgets.letters.options import BOT_LABELS, OPTIONS
from tycoonkit.widgets.letters.played import WordsPlayed, deliver_report
from tycoonkit.widgets.letters.spelling import Spelling
from tycoonkit.widgets.letters.tasks import Buying, Challenging, Discarding, Swapping, Task
from tycoonkit.widgets.letters.theme import THEME


class LettersController(BoardController):
    module: ClassVar[ModuleType] = letters
    theme = THEME
    options = OPTIONS
    bot_labels = BOT_LABELS
    parts = (*BoardController.parts, "receipt", "market", "pool", "tray", "hand", "actions")
    layout = ("players", ("table", ("receipt", "log"), "market"))
    any_time = ("overrule", "glossary", "get_meanings")
    report = staticmethod(deliver_report)
    game: Game

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.view = self.game.view(self.seat)
        self._words = WordsPlayed(self.game, self.view, self.host)
        self._order = [f"{HAND}{place}" for place in range(len(self.view.hand))]
        self._task = self._task_for_phase()

    @classmethod
    def needs_secrets(cls, view: View) -> bool:
        return view.phase not in (Phase.CHALLENGE, Phase.BUY)

    @classmethod
    def pause(cls, view: View) -> float:
        # The word stays in view while its patent is chosen, so that is the moment to linger.
        return {Phase.CHALLENGE: 0.5, Phase.ACT: 0.8, Phase.BUY: 1.3}.get(view.phase, 1.0)

    def receivers(self) -> Iterable[object]:
        return (self, self._task, self._words)

    def _task_for_phase(self) -> Task:
        view, names = self.view, self.game.players
        if not self.active:
            return Task(view, names)
        if view.phase == Phase.ACT:
            check = partial(self.game.engine.step, self.game.state)
            return Spelling(view, names, check, strict=self.practice)
        task = {Phase.BUY: Buying, Phase.CHALLENGE: Challenging}.get(view.phase, Discarding)
        return task(view, names, strict=self.practice)

    def _do_tap(self, card: str) -> None:
        self._task.tap(card)

    def _do_type(self, letter: str) -> None:
        if letter in tuple(ALPHABET):
            self._task.type(letter)

    def _do_erase(self) -> None:
        self._task.erase()

    def _do_clear(self) -> None:
        self._task.clear()

    def _do_space(self) -> None:
        self._task.draft.other_word()

    def _do_drop(self, card: str, zone: str, at: int) -> None:
        """Dragged to a word of the tray ("0" or "1"), to the hand, or to anywhere else."""
        draft = self._task.draft
        if zone in ("0", "1") and isinstance(self._task, Spelling):
            draft.place(card, int(zone), at)
            return
        draft.remove(card)
        if zone == "hand" and card in self._order:
            self._order.remove(card)
            self._order.insert(at, card)

    def _do_shuffle(self) -> None:
        Random().shuffle(self._order)

    def _do_sort(self) -> None:
        self._order.sort()

    def _do_switch(self, task: str) -> None:
        if self.active and self.view.phase == Phase.ACT:
            other = {"discard": Discarding, "swap": Swapping}.get(task)
            self._task = other(self.view, self.game.players) if other else self._task_for_phase()

    def suggest(self, move: Move) -> None:
        self._do_switch({Discard: "discard", Swap: "swap"}.get(type(move), "spell"))
        self._task.suggest(move)

    def foreshadow(self, move: Move) -> None:
        self._words.coming = move.laid if isinstance(move, Spell) else ()

    def _do_confirm(self) -> None:
        if move := self._task.move():
            self.game.play(move)

    def _do_overrule(self, word: str, allowed: bool) -> None:
        try:
            overruling = Overrule(capitals(word), allowed)
        except ValueError as error:
            raise Refused(*error.args) from error
        if not overruling.word:
            raise Refused(text("Type the word to overrule."))
        self.game.play(overruling)

    def _do_appeal(self) -> None:
        """Hear the challenge again, with the word that fell allowed."""
        if self.active and self.view.phase == Phase.PENALTY:
            fallen = self._words.played[-1]
            accepts, then = (
                self.game.engine.dictionary.accepts,
                self.game.timeline.states[fallen.judged_at],
            )
            refused = {
                word.letters: None for word in fallen.laid if not accepts(word.letters, then)
            }
            allowing = [Overrule(word, allowed=True) for word in refused]
            self.game.engine.amend(fallen.judged_at, [*allowing, Challenge()])

    def inherit(self, earlier: BoardController) -> None:
        if not isinstance(earlier, LettersController) or earlier.game is not self.game:
            return
        self._words.listing = earlier._words.listing
        if (earlier.seat, earlier.view.hand) == (self.seat, self.view.hand):
            self._order = earlier._order
            # An overruling leaves the cards where they were, and the word in the tray too.
            both_spelling = isinstance(self._task, Spelling) and isinstance(earlier._task, Spelling)
            if both_spelling and earlier.view.overruled != self.view.overruled:
                self._task.draft = earlier._task.draft

    def scene(self) -> Scene:
        view, task = self.view, self._task
        scene = self._words.scene(stopped=self.practice and not self.active) | task.scene()
        owners = {letter: seat for seat, it in enumerate(view.holdings) for letter in it.patents}
        live = scene.pop("live", "")

        def card(card_id: str) -> Scene:
            letter = task.draft.cards[card_id]
            state: dict[str, Any] = {
                "away": task.draft.find(card_id) is not None,
                "marked": card_id in task.marked,
                "live": card_id[0] in live,
                "royalty": self._royalty(letter, owners.get(letter)),
            }
            return cards.card(card_id, letter, card_id[0], **state)

        holder = self.game.players[view.turn if self.seat is None else self.seat]
        return scene | {
            "seat": view.to_move,
            "round": self._round(),
            "lastRound": view.last_round,
            "hint": self.hint,
            "pool": [card(f"{POOL}{place}") for place in range(len(view.pool))],
            "deck": counted("{n} card in the deck", "{n} cards in the deck", view.deck_size),
            "handTitle": text("{name}’s hand", name=holder),
            "hand": [card(card_id) for card_id in self._order],
            "faceDown": view.hand_sizes[view.turn] if self.seat is None else 0,
            "handTools": [button(text("Shuffle"), "shuffle"), button(text("Sort"), "sort")]
            * bool(view.hand),
            "market": market(owners, self.game.players, scene.pop("lit", ()), task.marked),
        }

    def _royalty(self, letter: str, owner: int | None) -> Scene | None:
        if owner is None or self.seat in (owner, None):
            return None
        sentence = text("{name} earns $1 if you play this {letter}.", letter=letter)
        return {"seat": owner, "text": sentence.fill(name=self.game.players[owner])}

    def _round(self) -> object:
        if self.game.over:
            return text("Game over")
        return text("Last round") if self.view.last_round else text("Round {n}", n=self.view.round)

    def standing(self, seat: int) -> Standing:
        view, holdings = self.view, self.view.holdings[seat]
        words = [played for played in self._words.played if played.seat == seat and not played.fell]
        words = [it for it in words[-1:] if self.game.mover(it.at) == self.game.players[seat]]
        progress = text("Patents ${value} of ${goal}", value=holdings.patent_value, goal=view.goal)
        return {
            "figures": [
                text("${money}", money=holdings.money),
                text("{stock} stock", stock=holdings.stock),
            ],
            "progress": {"value": holdings.patent_value, "goal": view.goal, "label": progress},
            "tokens": list(holdings.patents),
            "latest": " + ".join(word.letters for word in words[-1].laid) if words else "",
        }

    def closing_remarks(self) -> Iterable[Line]:
        game = self.game
        if not self.view.last_round:
            yield ending(game.state)
        if game.scores.count(max(game.scores)) > len(game.winners):
            yield Line(rulebook.TIE.id, text("The tie goes to the higher patent value."))

    def closing_actions(self) -> Iterable[Scene]:
        yield button(text("Word report"), "glossary", shown=True)

    @classmethod
    def caption(cls, game: AnyGame) -> Text:
        view = game.view(game.to_move)
        return text("Hand {hand}, pool {pool}", hand=view.hand, pool=view.pool)
