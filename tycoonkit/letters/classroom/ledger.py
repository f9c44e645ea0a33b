"""The score of a game that is played with real cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tycoonkit.core.files import MEGABYTE, Format, as_damage, damaged, field
from tycoonkit.core.game import MOST_ROUNDS
from tycoonkit.core.players import Names
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import DECK, HAND_SIZE, POOL_SIZE, without
from tycoonkit.letters.game import Game, LettersEngine
from tycoonkit.letters.moves import Challenge, Discard, Move, Overrule, Pass, Spell
from tycoonkit.letters.options import STANDARD, Rules, read_rules, rules_to_data
from tycoonkit.letters.position import Position
from tycoonkit.letters.spelling import check_shape
from tycoonkit.letters.state import Phase, State
from tycoonkit.letters.word import HAND, POOL, Word
from tycoonkit.words import Lexicon

LEDGER_FORMAT = Format("tycoonkit-ledger", 1, text("a score sheet"), MEGABYTE)


class Ledger(Game):
    """A game whose cards the kit never sees: the engine is lent those that each word needs.

    The table gives every verdict, so a ledger replays the same with any word list.
    """

    def __init__(self, players: Iterable[str], rules: Rules = STANDARD) -> None:
        self.agreed = rules
        # Even under a referee the table has the last word, so every word can be challenged.
        rules = replace(rules, judge="challenge", round_limit=MOST_ROUNDS)
        super().__init__(players, 0, rules=rules, lexicon=Lexicon(()), position=Position())

    def settle(
        self, laid: Sequence[Word], challenger: int | None = None, stands: bool = True
    ) -> None:
        """Lay words, and see them through a challenge if there is one."""
        self.play(Spell(laid))
        while self.state.phase == Phase.CHALLENGE and self.to_move != challenger:
            self.play(Pass())
        if self.state.phase == Phase.CHALLENGE:
            for word in laid:
                self.play(Overrule(word.letters, stands))
            self.play(Challenge())
        if self.state.phase == Phase.PENALTY:
            self.play(Pass())

    def take_back(self) -> None:
        """Undo the latest word, discard or purchase."""
        if self.moves:
            self.undo()
        while self.state.phase not in (Phase.ACT, Phase.BUY):
            self.undo()

    def encode(self) -> bytes:
        moves = [str(move) for move in self.moves]
        return LEDGER_FORMAT.encode(
            {"players": self.players, "rules": rules_to_data(self.agreed), "moves": moves}
        )

    @classmethod
    def decode(cls, data: bytes) -> Ledger:
        document = LEDGER_FORMAT.decode(data)
        with as_damage():
            ledger = cls(field(document, "players", list, of=str), read_rules(document))
            for move in field(document, "moves", list, of=str):
                ledger.play(move)
        if ledger.state.phase in (Phase.CHALLENGE, Phase.PENALTY):
            raise damaged(text("it stops in the middle of a challenge."))
        return ledger

    def _deal(self) -> State:
        return _without_cards(super()._deal())

    @property
    def engine(self) -> LettersEngine:
        return LedgerEngine(self, self._dictionary, self._position, self._deal_list)


class LedgerEngine(LettersEngine):
    def step(self, state: State, move: Move) -> tuple[Move, State]:
        if isinstance(move, Spell) and state.phase == Phase.ACT:
            check_playable(move.laid, state.holdings[state.turn].patents)
            hand, pool = ("".join(it.taken_from(at) for it in move.laid) for at in (HAND, POOL))
            hands = tuple(hand if seat == state.turn else "" for seat in range(len(state.hands)))
            state = state._replace(hands=hands, pool=pool)
        if isinstance(move, Pass) and state.phase == Phase.PENALTY:
            _, after = super().step(state, Discard(state.hands[state.turn][0]))
        else:
            move, after = super().step(state, move)
        return move, after if after.phase == Phase.PENALTY else _without_cards(after)

    def narrate(self, before: State, move: Move, after: State, names: Names) -> Iterable[Line]:
        for line in super().narrate(before, move, after, names):
            if line.rule == rulebook.DISCARD.id:
                sentence = text("{name} discards and draws.", name=names[before.turn])
                yield replace(line, sentence=sentence)
            elif line.rule not in (rulebook.WORD_CARDS.id, rulebook.DICTIONARY.id):
                yield line


def check_playable(laid: Sequence[Word], patents: str) -> None:
    """Refuse words that no hand and pool could hold."""
    check_shape(laid, patents)
    cards = "".join(word.cards for word in laid)
    if len(cards) > HAND_SIZE + POOL_SIZE:
        sentence = text("That takes {count} cards, and a hand and the pool have only ten.")
        raise IllegalMove(rulebook.WORD_CARDS, sentence.fill(count=len(cards)))
    if extra := without(cards, DECK):
        sentence = text("The deck has too few cards for {letters}.")
        raise IllegalMove(rulebook.WORD_CARDS, sentence.fill(letters=listed(sorted(set(extra)))))


def _without_cards(state: State) -> State:
    return state._replace(hands=("",) * len(state.hands), pool="", deck=DECK, discards="")
