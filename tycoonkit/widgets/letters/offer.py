"""How the board tells a player of the target word that was dealt to them."""

from tycoonkit.core.text import Text, counted, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.state import Phase
from tycoonkit.letters.teaching.meanings import clue
from tycoonkit.letters.view import View, offered_play
from tycoonkit.letters.word import HAND, POOL
from tycoonkit.widgets.letters.tasks import TrayRemark


def target_clue(view: View) -> Text | None:
    """The word's length, and its meaning if that is known."""
    if not (play := offered_play(view)):
        return None
    [word] = play.words
    meaning = clue(word, view.glosses) or text("It starts with {letter}.", letter=word[0])
    sentence = text("You can spell a target word of {count} letters. {meaning}")
    return sentence.fill(count=len(word), meaning=meaning)


def exchange_remark(view: View) -> TrayRemark | None:
    if not (count := len(new_cards(view))):
        return None
    sentence = counted(
        "{n} card was exchanged for a new one.", "{n} cards were exchanged for new ones.", count
    )
    return TrayRemark(text=sentence, rule=rulebook.DEAL_TARGETS.id)


def new_cards(view: View) -> set[str]:
    """The ids of the cards that came by the exchange, until the player acts."""
    if not view.offer or view.phase != Phase.ACT or view.swapped:
        return set()
    places = ((HAND, view.hand, view.offer.to_hand), (POOL, view.pool, view.offer.to_pool))
    return {
        f"{source}{at}"
        for source, cards, new in places
        for at, letter in enumerate(cards)
        if cards[:at].count(letter) < new.count(letter)
    }
