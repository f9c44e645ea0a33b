"""A guide for a first game: each rule, at the moment when it first matters."""

from collections.abc import Iterator

from tycoonkit.core.rule import Line, Rule
from tycoonkit.core.text import Text, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.game import Game
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View

_AS_IT_HAPPENS = {
    rulebook.ROYALTY.id: text(
        "{event} The bank pays a patent’s owner $1 for each of its cards in a rival’s word."
    ),
    rulebook.RESHUFFLE.id: text("{event} That happens whenever the deck runs out."),
    rulebook.GOAL.id: text("{event} Everyone gets as many turns, and then the richest wins."),
    rulebook.WORD_STANDS.id: text("{event} A wrong challenge costs $1."),
    rulebook.WORD_FALLS.id: text("{event} A word that falls is taken back."),
}


def tips(game: Game, seat: int) -> Iterator[Line]:
    """Most urgent first. Those that have been given are skipped, so the rest follow in turn."""
    for line in game.engine.log_of(len(game.moves)):
        if line.rule in _AS_IT_HAPPENS:
            yield Line(line.rule, _AS_IT_HAPPENS[line.rule].fill(event=line.sentence))
    if game.over:
        yield Line(rulebook.FINAL_SCORE.id, rulebook.FINAL_SCORE.statement)
        if game.scores.count(max(game.scores)) > 1:
            yield Line(rulebook.TIE.id, rulebook.TIE.statement)
    elif game.to_move == seat:
        for rule, sentence in _on_your_turn(game.view(seat), game.players[seat]):
            yield Line(rule.id, sentence)


def _on_your_turn(view: View, name: str) -> Iterator[tuple[Rule, Text]]:
    if view.phase == Phase.BUY:
        yield (
            rulebook.BUY,
            text(
                "You may buy the patent on one letter of your word. Its price still counts in "
                "your score, so buying is nearly always good."
            ),
        )
    elif view.phase == Phase.REFILL:
        yield (
            rulebook.REFILL,
            text("Now you draw back to seven. First throw away any awkward or repeated letters."),
        )
    elif view.phase == Phase.CHALLENGE:
        yield rulebook.CHALLENGE_WHO, rulebook.CHALLENGE_WHO.statement
    elif view.phase == Phase.ACT:
        yield from _before_spelling(view, name)


def _before_spelling(view: View, name: str) -> Iterator[tuple[Rule, Text]]:
    first = text(
        "You are {name}. Spell a word of three letters or more, with at least one card from your "
        "hand and any from the pool."
    )
    yield rulebook.WORD_CARDS, first.fill(name=name)
    for letter in filter(rulebook.POWERS.__contains__, view.patents):
        power = rulebook.POWERS[letter]
        owned = text("Your {letter} patent has a power. {power}", power=power.statement)
        yield power, owned.fill(letter=letter)
    cards = view.hand + view.pool
    if not view.best_plays(1):
        yield rulebook.DISCARD, text("Stuck? Instead of a word, discard any cards and draw anew.")
    if "Q" in cards:
        yield rulebook.Q_CARD, text("There is a Q. Any word that uses it pays double.")
    if "Y" in cards and set(view.patents) & set("BJK"):
        yield rulebook.Y_CARD, text("A Y can be a vowel or a consonant, whichever pays you more.")
    if len(set(view.patents) & set("BJK")) + ("Q" in cards) > 1:
        yield rulebook.DOUBLING, text("Two doublers can serve one word, and they multiply.")
    yield (
        rulebook.PAY_LENGTH,
        text("Longer words pay more, and from six letters they earn stock. Hint helps for free."),
    )
    yield rulebook.DICTIONARY, text("Plurals and past tenses count. Try adding S, ED or ING.")
