"""Runs a rule's example on the engine, and draws what happens."""

from collections.abc import Iterator

from tycoonkit.core.output import svg
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import cards as art
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Buy, Discard, Spell, Swap, parse
from tycoonkit.letters.narration import amount
from tycoonkit.letters.scoring import Pay, pay_for, score
from tycoonkit.letters.teaching.examples import EXAMPLES, NAMES, Played, Priced
from tycoonkit.letters.word import Word
from tycoonkit.widgets.framework.commands import Scene
from tycoonkit.widgets.framework.examples import example, picture, refused, step, told
from tycoonkit.widgets.letters import cards

_SEED = 1
_PITCH, _SCALE = art.CARD_WIDTH + 6, 0.56


def worked(rule: str) -> Scene:
    case = EXAMPLES[rule]
    return example(case.story, _priced(case) if isinstance(case, Priced) else _played(case, rule))


def _priced(case: Priced) -> Iterator[Scene]:
    caption = case.patents and text("With patents: {patents}", patents=listed(case.patents))
    for word in case.words:
        try:
            pay = score(word, case.patents)
        except IllegalMove as refusal:
            lines = [refused(refusal)]
        else:
            lines = _receipt(pay)
            if len(lines) > 1:
                lines.append({"text": text("It pays"), "amount": amount(pay.money, pay.stock)})
        yield step([_row(caption, word)], lines)


def _receipt(pay: Pay) -> list[Scene]:
    return [
        told(line, amount(line.money, line.stock) if line.points else None) for line in pay.lines
    ]


def _played(case: Played, rule: str) -> Iterator[Scene]:
    game = Game(NAMES[: case.players], _SEED, rules=case.rules, position=case.position)
    for move in case.earlier:
        game.play(move)
    if not case.position:
        yield step(lines=map(told, game.log))
    elif not case.earlier:
        shown = [_hand(game, 0, text("{name}’s hand")), _row(text("Pool"), game.state.pool)]
        yield step(shown, _standing(game, rule))
    for move in case.moves:
        yield _tried(game, move, rule)
    if game.over and rule != rulebook.GOAL.id:
        yield from _scored(game)


def _standing(game: Game, rule: str) -> Iterator[Scene]:
    view = game.view()
    for seat, (name, holdings) in enumerate(zip(game.players, view.holdings, strict=True)):
        if rule == rulebook.DEAL.id:
            sentence = text("{name} has {cards} cards and ${money}.", cards=view.hand_sizes[seat])
            yield told(Line(rule, sentence.fill(name=name, money=holdings.money), seat=seat))
        elif holdings.patents:
            owns = counted(
                "{name} owns the {patents} patent.",
                "{name} owns the {patents} patents.",
                len(holdings.patents),
                name=name,
                patents=listed(holdings.patents),
            )
            yield {"text": owns, "seat": seat}


def _tried(game: Game, notation: str, rule: str) -> Scene:
    move, before, said = parse(notation), game.state, len(game.log)
    name = game.players[before.to_move or 0]
    try:
        game.play(move)
    except IllegalMove as refusal:
        match move:
            case Spell():
                shown = [_row(text("{name} tries to spell", name=name), *move.words)]
            case Buy(letter):
                shown = [_row(text("{name} tries to buy", name=name), letter)]
            case Swap(card):
                shown = [_row(text("{name} tries to swap", name=name), card)]
            case _:
                shown = []
        return step(shown, [refused(refusal)])
    lines = list(game.log[said:])
    if rule == rulebook.TURN_ORDER.id and (seat := game.state.turn) != before.turn:
        lines.append(Line(rule, text("It is {name}’s turn.", name=game.players[seat]), seat=seat))
    receipt = []
    match game.moves[-1]:
        case Spell(laid):
            shown = [_row(text("{name} spells", name=name), *laid)]
            if len(laid) > 1:
                patents = before.holdings[before.turn].patents
                receipt = _receipt(pay_for(laid, patents, game.rules.doubling))
        case Discard() | Swap() if isinstance(move, Discard | Swap):
            shown = [_hand(game, before.turn, text("{name}’s hand afterwards"))]
            if rule == rulebook.REFILL.id:
                shown.append(_row(text("Pool"), game.state.pool))
        case _:
            shown = []
    return step(shown, [*receipt, *map(told, lines)])


def _scored(game: Game) -> Iterator[Scene]:
    for seat, (name, total) in enumerate(zip(game.players, game.scores, strict=True)):
        parts = [told(line, str(line.points)) for line in game.score_lines(seat)]
        sentence = text("{name}’s score", name=name)
        yield step(lines=[*parts, {"text": sentence, "seat": seat, "amount": str(total)}])
    winners = [game.players[seat] for seat in game.winners]
    won = counted("{names} wins", "{names} share the win", len(winners), names=listed(winners))
    tied = game.scores.count(max(game.scores)) > 1
    yield step(lines=[told(Line((rulebook.TIE if tied else rulebook.FINAL_SCORE).id, won))])


def _hand(game: Game, seat: int, caption: Text) -> Scene:
    return _row(caption.fill(name=game.players[seat]), game.state.hands[seat])


def _row(caption: object, *words: Word | str) -> Scene:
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


def _tile(tile: Scene) -> str:
    if not tile["tag"]:
        return art.card(tile["letter"])
    return (
        f'<g opacity="{0.7 if tile["ghost"] else 1}">{art.card(tile["letter"])}</g>'
        f'<rect x="6" y="73" width="52" height="23" rx="4" fill="{art.INK}"/>'
    ) + svg.words(tile["tag"], 32, 90, 18, 'font-weight="bold" fill="#fff" text-anchor="middle"')
