"""The pictures of Letter Tycoon's worked examples."""

from collections.abc import Iterator

from tycoonkit.core.output import svg
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import cards as art
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Buy, Discard, Move, Spell, Swap
from tycoonkit.letters.narration import amount
from tycoonkit.letters.scoring import Pay, pay_for, score
from tycoonkit.letters.teaching.examples import EXAMPLES, Priced
from tycoonkit.letters.word import Word
from tycoonkit.widgets.framework.examples import (
    ExampleLine,
    ExamplePicture,
    ExampleStep,
    RuleExample,
    example,
    picture,
    refused,
    step,
    told,
)
from tycoonkit.widgets.letters import cards
from tycoonkit.widgets.teaching.worked import ExampleRunner

_PITCH, _SCALE = art.CARD_WIDTH + 6, 0.56


def worked(rule: str) -> RuleExample:
    case = EXAMPLES[rule]
    if isinstance(case, Priced):
        return example(case.story, (_priced(word, case.patents) for word in case.words))
    return _Runner(rule, case).run()


class _Runner(ExampleRunner[Game, Move]):
    def opening(self) -> Iterator[ExampleStep]:
        game = self.game
        if self.rule == rulebook.FIRST_PLAYER.id:
            yield step(lines=map(told, game.log))
        elif not game.moves:
            shown = [self._hand(0, text("{name}’s hand")), self._pool()]
            yield step(shown, [*map(told, self._exchange()), *self._holdings()])

    def _exchange(self) -> list[Line]:
        return [line for line in self.game.log if line.rule == rulebook.DEAL_TARGETS.id]

    def closing(self) -> Iterator[ExampleStep]:
        game = self.game
        if not game.over or self.rule == rulebook.GOAL.id:
            return
        for seat, (name, total) in enumerate(zip(game.players, game.scores, strict=True)):
            parts = [told(line, str(line.points)) for line in game.score_lines(seat)]
            sentence = text("{name}’s score", name=name)
            yield step(lines=[*parts, ExampleLine(text=sentence, seat=seat, amount=str(total))])
        winners = [game.players[seat] for seat in game.winners]
        won = counted("{names} wins", "{names} share the win", len(winners), names=listed(winners))
        tied = game.scores.count(max(game.scores)) > 1
        yield step(lines=[told(Line((rulebook.TIE if tied else rulebook.FINAL_SCORE).id, won))])

    def refused_pictures(self, move: Move, refusal: IllegalMove) -> list[ExamplePicture]:
        name = self.game.players[self.game.to_move or 0]
        match move:
            case Spell():
                return [_row(text("{name} tries to spell", name=name), *move.words)]
            case Buy(letter):
                return [_row(text("{name} tries to buy", name=name), letter)]
            case Swap(card):
                return [_row(text("{name} tries to swap", name=name), card)]
        return []

    def played_pictures(self, move: Move, before: Game) -> list[ExamplePicture]:
        seat = before.state.turn
        if laid := self._just_laid():
            return [_row(text("{name} spells", name=before.players[seat]), *laid)]
        if isinstance(move, Discard | Swap):
            hand = self._hand(seat, text("{name}’s hand afterwards"))
            return [hand, self._pool()] if self.rule == rulebook.REFILL.id else [hand]
        return []

    def played_lines(self, before: Game) -> list[ExampleLine]:
        game, lines = self.game, super().played_lines(before)
        if len(laid := self._just_laid()) > 1:  # the log does not say what each word pays
            patents = before.state.holdings[before.state.turn].patents
            return [*_receipt(pay_for(laid, patents, game.rules.doubling)), *lines]
        if self.rule == rulebook.TURN_ORDER.id and (seat := game.state.turn) != before.state.turn:
            sentence = text("It is {name}’s turn.", name=game.players[seat])
            return [*lines, told(Line(self.rule, sentence, seat=seat))]
        return lines

    def _just_laid(self) -> tuple[Word, ...]:
        """The last move's words, with the cards that the engine chose for them."""
        move = self.game.moves[-1]
        return move.laid if isinstance(move, Spell) else ()

    def _holdings(self) -> Iterator[ExampleLine]:
        view = self.game.view()
        for seat, (name, held) in enumerate(zip(self.game.players, view.holdings, strict=True)):
            if self.rule == rulebook.DEAL.id:
                has = text("{name} has {cards} cards and ${money}.", cards=view.hand_sizes[seat])
                yield told(Line(self.rule, has.fill(name=name, money=held.money), seat=seat))
            elif held.patents:
                owns = counted(
                    "{name} owns the {patents} patent.",
                    "{name} owns the {patents} patents.",
                    len(held.patents),
                )
                yield ExampleLine(
                    text=owns.fill(name=name, patents=listed(held.patents)), seat=seat
                )

    def _hand(self, seat: int, caption: Text) -> ExamplePicture:
        return _row(caption.fill(name=self.game.players[seat]), self.game.state.hands[seat])

    def _pool(self) -> ExamplePicture:
        return _row(text("Pool"), self.game.state.pool)


def _priced(word: str, patents: str) -> ExampleStep:
    caption = text("With patents: {patents}", patents=listed(patents)) if patents else ""
    try:
        pay = score(word, patents)
    except IllegalMove as refusal:
        return step([_row(caption, word)], [refused(refusal)])
    lines = _receipt(pay)
    if len(lines) > 1:
        lines.append(ExampleLine(text=text("It pays"), amount=amount(pay.money, pay.stock)))
    return step([_row(caption, word)], lines)


def _receipt(pay: Pay) -> list[ExampleLine]:
    return [
        told(line, amount(line.money, line.stock) if line.points else None) for line in pay.lines
    ]


def _row(caption: object, *words: Word | str) -> ExamplePicture:
    """Cards in a row, with a gap between words, tagged as they are in the board's tray."""
    laid = tuple(Word.plain(word) if isinstance(word, str) else word for word in words)
    parts, x = [], 0
    for tiles in cards.laid_out(laid):
        for tile in tiles:
            parts.append(svg.at(x, 0, _tile(tile)))
            x += _PITCH
        x += _PITCH // 3
    width = x - _PITCH // 3
    drawn = (
        f'<svg viewBox="-3 0 {width} {art.CARD_HEIGHT + 8}" style="width:{width * _SCALE:.0f}px" '
        f'aria-hidden="true">{"".join(parts)}</svg>'
    )
    return picture(caption, drawn, " ".join(word.letters for word in laid))


def _tile(tile: cards.CardScene) -> str:
    if not tile["tag"]:
        return art.card(tile["letter"])
    return (
        f'<g opacity="{0.7 if tile["ghost"] else 1}">{art.card(tile["letter"])}</g>'
        f'<rect x="6" y="73" width="52" height="23" rx="4" fill="{art.INK}"/>'
    ) + svg.words(tile["tag"], 32, 90, 18, 'font-weight="bold" fill="#fff" text-anchor="middle"')
