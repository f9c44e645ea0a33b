"""A seat at a game of Letter Tycoon."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from types import ModuleType
from typing import Any, ClassVar, TypedDict

from tycoonkit import letters
from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, counted, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import pictures
from tycoonkit.letters.classroom.marking import WordMarker, meant
from tycoonkit.letters.classroom.report import overruling_told
from tycoonkit.letters.components import ALPHABET, SHORTEST_WORD, capitals
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Challenge, Discard, Move, Overrule, Pass, Spell, Swap
from tycoonkit.letters.narration import ending
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View, target_plays
from tycoonkit.letters.word import HAND, POOL, Word
from tycoonkit.widgets.board.controller import BoardController, Standing, Supervision
from tycoonkit.widgets.framework.commands import Button, Refused, Words, button
from tycoonkit.widgets.letters import cards, offer, receipt
from tycoonkit.widgets.letters.cards import CardScene
from tycoonkit.widgets.letters.glossary import GlossaryEntry
from tycoonkit.widgets.letters.market import PatentScene, market
from tycoonkit.widgets.letters.options import BOT_LABELS, OPTIONS
from tycoonkit.widgets.letters.played import WordsPlayed, WordsScene, deliver_report
from tycoonkit.widgets.letters.spelling import SealedSpelling, Spelling
from tycoonkit.widgets.letters.tasks import (
    Buying,
    Challenging,
    Discarding,
    Swapping,
    Task,
    TrayRemark,
)
from tycoonkit.widgets.letters.theme import THEME
from tycoonkit.widgets.scores.receipt import ReceiptScene


class Royalty(TypedDict):
    seat: int
    text: Words


class PlayableCard(CardScene):
    away: bool  # it is in the tray
    marked: bool
    live: bool
    royalty: Royalty | None


class LettersScene(WordsScene, TypedDict):
    seat: int | None
    round: Words
    lastRound: bool
    prompt: Words
    hint: Words | None
    clue: Words | None
    pool: list[PlayableCard]
    deck: Words
    rows: list[list[CardScene]]  # the words in the tray
    row: int  # the one that the next letter joins
    editing: bool
    placeholder: Words | None
    verdict: TrayRemark | None
    chips: Sequence[Button]
    handTitle: Words
    hand: list[PlayableCard]
    faceDown: int
    handTools: list[Button]
    actions: Sequence[Button]
    receipt: ReceiptScene
    meanings: Sequence[GlossaryEntry]
    market: list[PatentScene]
    buying: bool
    mayOverrule: bool


class LettersController(BoardController):
    module: ClassVar[ModuleType] = letters
    theme = THEME
    options = OPTIONS
    bot_labels = BOT_LABELS
    parts = (*BoardController.parts, "receipt", "market", "pool", "tray", "hand", "actions")
    layout = ("players", ("table", ("receipt", "log"), "market"))
    side_parts = ("receipt", "market")
    timeless = ("overrule", "glossary", "get_meanings")
    report = staticmethod(deliver_report)
    marker = WordMarker
    overruling_told = staticmethod(overruling_told)
    has_rounds = True
    game: Game
    view: View

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.words = WordsPlayed(self.game, self.view, self.host)
        holdings = enumerate(self.view.holdings)
        self._owners = {letter: seat for seat, its in holdings for letter in its.patents}
        self._given_up: set[str] = set()
        self._coming: tuple[Word, ...] = ()
        self.hand_order = [f"{HAND}{place}" for place in range(len(self.view.hand))]
        self.task = self._task_for_phase()

    @classmethod
    def needs_secrets(cls, view: View) -> bool:
        return view.phase not in (Phase.CHALLENGE, Phase.BUY)

    @classmethod
    def pause(cls, view: View) -> float:
        # The word stays in view while its patent is chosen, so that is the moment to linger.
        return {Phase.CHALLENGE: 0.5, Phase.ACT: 0.8, Phase.BUY: 1.3}.get(view.phase, 1.0)

    @classmethod
    def idle_move(cls, view: View) -> Move:
        return Discard(view.hand[0]) if view.phase == Phase.PENALTY else Pass()

    @property
    def _is_strict(self) -> bool:
        return self.practice or not self.supervision.overruling

    def supervise(self, supervision: Supervision) -> None:
        super().supervise(supervision)
        self.task.strict = self._is_strict

    def _hinted_items(self, move: Move | None) -> Iterable[str]:
        words = move.words if isinstance(move, Spell) else ()
        return [word.lower() for word in words if word in self.view.targets]

    def note_misspellings(self) -> None:
        """The tray refuses a word as it is typed, so it counts once the pupil gives it up."""
        note, view = self.supervision.note, self.view
        if not (note and isinstance(self.task, Spelling)):
            return
        for laid in self.task.draft.words():
            word = laid.letters.lower()
            if any(longer.startswith(word) for longer in self._given_up):
                continue  # it is being erased
            self._given_up.add(word)
            if len(word) >= SHORTEST_WORD and word not in view.lexicon:
                targets = [play.words[0].lower() for play in target_plays(view)]
                if target := meant(word, targets):
                    note("wrong", target, word)

    def receivers(self) -> Iterable[object]:
        return (self, self.task, self.words)

    def _task_for_phase(self) -> Task:
        view, names = self.view, self.game.players
        if not self.active:
            return Task(view, names)
        if view.phase == Phase.ACT:
            spelling = SealedSpelling if self.sealed else Spelling
            return spelling(view, names, self.check, strict=self._is_strict)
        task = {Phase.BUY: Buying, Phase.CHALLENGE: Challenging}.get(view.phase, Discarding)
        return task(view, names, strict=self._is_strict)

    def _do_tap(self, card: str) -> None:
        if self.task.draft.find(card):
            self.note_misspellings()
        self.task.tap(card)

    def _do_type(self, letter: str) -> None:
        if letter in tuple(ALPHABET):
            self.task.type(letter)

    def _do_erase(self) -> None:
        self.note_misspellings()
        self.task.erase()

    def _do_clear(self) -> None:
        self.note_misspellings()
        self.task.clear()

    def _do_space(self) -> None:
        self.task.draft.other_word()

    def _do_drop(self, card: str, zone: str, at: int) -> None:
        """Dragged to a word of the tray ("0" or "1"), to the hand, or to anywhere else."""
        draft = self.task.draft
        if zone in ("0", "1") and isinstance(self.task, Spelling):
            draft.place(card, int(zone), at)
            return
        self.note_misspellings()
        draft.remove(card)
        if zone == "hand" and card in self.hand_order:
            self.hand_order.remove(card)
            self.hand_order.insert(at, card)

    def _do_shuffle(self) -> None:
        Random().shuffle(self.hand_order)

    def _do_sort(self) -> None:
        self.hand_order.sort()

    def _do_switch(self, task: str) -> None:
        if self.active and self.view.phase == Phase.ACT:
            self.note_misspellings()
            other = {"discard": Discarding, "swap": Swapping}.get(task)
            self.task = other(self.view, self.game.players) if other else self._task_for_phase()

    def chosen_move(self) -> Move | None:
        return self.task.move()

    def suggest(self, move: Move) -> None:
        self._do_switch({Discard: "discard", Swap: "swap"}.get(type(move), "spell"))
        self.task.suggest(move)

    def preview(self, move: Move) -> None:
        self._coming = move.laid if isinstance(move, Spell) else ()

    def _do_confirm(self) -> None:
        self.note_misspellings()
        if move := self.task.move():
            self.play(move)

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
            fallen = self.words.played[-1]
            allowing = [Overrule(word, allowed=True) for word in fallen.refused]
            self.game.engine.amend(fallen.judged_at, [*allowing, Challenge()])

    def inherit(self, earlier: BoardController) -> None:
        if not isinstance(earlier, LettersController) or earlier.game is not self.game:
            return
        earlier.note_misspellings()  # its time may have run out
        self.words.shows_glossary = earlier.words.shows_glossary
        if (earlier.seat, earlier.view.hand) == (self.seat, self.view.hand):
            self.hand_order = earlier.hand_order
            # An overruling leaves the cards where they were, and the word in the tray too.
            both_spelling = isinstance(self.task, Spelling) and isinstance(earlier.task, Spelling)
            if both_spelling and earlier.view.overruled != self.view.overruled:
                self.task.draft = earlier.task.draft

    def scene(self) -> LettersScene:
        view, task, names = self.view, self.task, self.game.players
        parts = task.parts()
        rows, bill = self._on_the_table()
        editing = isinstance(task, Spelling)
        hand_tools = [button(text("Shuffle"), "shuffle"), button(text("Sort"), "sort")]
        return {
            **self.words.scene(),
            "seat": view.to_move,
            "round": self._round(),
            "lastRound": self._is_last_round,
            "prompt": parts.prompt,
            "hint": self.hint,
            "clue": parts.clue,
            "pool": [self._card(f"{POOL}{at}", parts.tappable) for at in range(len(view.pool))],
            "deck": counted("{n} card in the deck", "{n} cards in the deck", view.deck_size),
            "rows": task.rows() if isinstance(task, Spelling) else rows,
            "row": task.draft.row,
            "editing": editing,
            "placeholder": text("Type a word, or tap or drag cards here") if editing else None,
            "verdict": parts.verdict,
            "chips": parts.chips,
            "handTitle": text(
                "{name}’s hand", name=names[view.turn if self.seat is None else self.seat]
            ),
            "hand": [self._card(card_id, parts.tappable) for card_id in self.hand_order],
            "faceDown": view.hand_sizes[view.turn] if self.seat is None else 0,
            "handTools": hand_tools if view.hand else [],
            "actions": parts.actions,
            "receipt": parts.receipt or bill,
            "meanings": parts.meanings,
            "market": market(self._owners, names, parts.offers, task.marked),
            "buying": isinstance(task, Buying),
            "mayOverrule": self.supervision.overruling,
        }

    def picture(self) -> str:
        return pictures.table(self.game.view(), self.game.players, self.game.winners)

    def _on_the_table(self) -> tuple[list[list[CardScene]], ReceiptScene]:
        """The last word stays until its turn ends, or for good if a lesson has stopped there."""
        has_stopped = self.practice and not self.active and not self._spelled_nothing
        if self.words.played and (has_stopped or self.view.phase not in (Phase.ACT, Phase.OVER)):
            last = self.words.played[-1]
            return cards.laid_out(last.laid), self.words.receipt(last)
        prices = receipt.price_list(target_bonus=self.view.rules.target_bonus)
        return cards.laid_out(self._coming) or [[]], prices

    @property
    def _spelled_nothing(self) -> bool:
        """Whether the last move was made in place of a word."""
        moves = self.game.moves
        if not moves or not isinstance(moves[-1], Discard | Swap):
            return False
        return bool(self.game.engine.game_after(len(moves) - 1).view().phase == Phase.ACT)

    def _card(self, card_id: str, tappable: str) -> PlayableCard:
        draft, source = self.task.draft, card_id[0]
        letter = draft.cards[card_id]
        is_away, is_marked = draft.find(card_id) is not None, card_id in self.task.marked
        is_new = card_id in offer.new_cards(self.view) and not (is_away or is_marked)
        return {
            **(cards.new_card if is_new else cards.card)(card_id, letter, source),
            "away": is_away,
            "marked": is_marked,
            "live": source in tappable,
            "royalty": self._royalty(letter),
        }

    def _royalty(self, letter: str) -> Royalty | None:
        owner = self._owners.get(letter)
        if owner is None or self.seat in (owner, None):
            return None
        sentence = text("{name} earns $1 if you play this {letter}.", letter=letter)
        return Royalty(seat=owner, text=sentence.fill(name=self.game.players[owner]))

    @property
    def _is_last_round(self) -> bool:
        return self.game.view().last_round  # a teacher may have called it since `view` was taken

    def _round(self) -> Text:
        if self.game.over:
            return text("Game over")
        return text("Last round") if self._is_last_round else text("Round {n}", n=self.view.round)

    def standing(self, seat: int) -> Standing:
        view, holdings = self.view, self.view.holdings[seat]
        progress = text("Patents ${value} of ${goal}", value=holdings.patent_value, goal=view.goal)
        return {
            "figures": [
                text("${money}", money=holdings.money),
                text("{stock} stock", stock=holdings.stock),
            ],
            "progress": {"value": holdings.patent_value, "goal": view.goal, "label": progress},
            "tokens": list(holdings.patents),
            "latest": self._latest_words(seat),
        }

    def _latest_words(self, seat: int) -> str:
        """Nothing, if an earlier holder of the seat spelled them."""
        turns = [turn for turn in self.words.played if turn.seat == seat and not turn.fell]
        if not turns or self.game.mover(turns[-1].at) != self.game.players[seat]:
            return ""
        return " + ".join(word.letters for word in turns[-1].laid)

    def closing_remarks(self) -> Iterable[Line]:
        game = self.game
        if not self.view.last_round:
            yield ending(self.view)
        if game.scores.count(max(game.scores)) > len(game.winners):
            yield Line(rulebook.TIE.id, text("The tie goes to the higher patent value."))

    def closing_actions(self) -> Iterable[Button]:
        yield button(text("Word report"), "glossary", shown=True)

    @classmethod
    def describe(cls, game: AnyGame, move: Move) -> Words:
        if isinstance(move, Spell):
            return " + ".join(move.words).lower()
        return super().describe(game, move)

    @classmethod
    def caption(cls, game: AnyGame) -> Text:
        view = game.view(game.to_move)
        return text("Hand {hand}, pool {pool}", hand=view.hand, pool=view.pool)

    @classmethod
    def decision_picture(cls, game: AnyGame, move: Move) -> str:
        return pictures.decision(game.view(game.to_move), cls.caption(game))
