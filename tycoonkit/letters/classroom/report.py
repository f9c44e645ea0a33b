"""The words of one game or of a whole class, to print or to open in a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from tycoonkit.core.handovers import holders
from tycoonkit.core.interventions import Overruled
from tycoonkit.core.output.paper import Markup, Paper, sheet, table, tag
from tycoonkit.core.output.spreadsheet import csv_bytes
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.letters.art.paper import emblem
from tycoonkit.letters.classroom.word_uses import Outcome, Sighting, sightings
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Overrule, parse
from tycoonkit.letters.narration import amount
from tycoonkit.letters.targets import headwords
from tycoonkit.letters.teaching.meanings import labelled, listed_as
from tycoonkit.words import Definitions
from tycoonkit.words.definitions import Sense
from tycoonkit.words.spelling import fold

MOST_UNPLAYED = 100  # target words on the page that nobody played; the CSV has them all
_STYLE = """
.tk-paper .sheet .tally { display: flex; flex-wrap: wrap; gap: 1mm 8mm; }
.tk-paper .sheet .words thead th:nth-child(1) { width: 22%; }
.tk-paper .sheet .words thead th:nth-child(2) { width: 24%; }
.tk-paper .sheet .sense { display: block; }
@container paper (width < 480px) {
  .tk-paper .sheet .words { font-size: 9pt; }
  .tk-paper .sheet .words thead th:nth-child(1) { width: 30%; }
}
"""


class WordReport:
    """Who played what, what it means, and which target words were played or missed.

    games: a list, whose games are numbered, or a dict from a title to each game.
    definitions: gives meanings in English and Chinese.
    glosses: the teacher's own meaning for a word, which is shown first. By default, the games'.
    overrulings: by a game's title, a class's record of who overruled the dictionary. Without it,
        the report has those that were not undone, as the table's.
    The report is of the games as they stand when it is made.
    """

    def __init__(
        self,
        games: Game | Iterable[Game] | Mapping[Any, Game],
        definitions: Definitions | None = None,
        glosses: Mapping[str, str] | None = None,
        *,
        overrulings: Mapping[Any, Sequence[Overruled]] | None = None,
    ) -> None:
        self._titles = list(games) if isinstance(games, Mapping) else []
        if isinstance(games, Mapping):
            games = games.values()
        self._games = list(games) if isinstance(games, Iterable) else [games]
        if not all(isinstance(game, Game) for game in self._games):
            raise TypeError(text("Give a game of Letter Tycoon, or a list of them."))
        self._definitions = definitions
        self._overrulings = [
            (number, each)
            for number, game in enumerate(self._games)
            for each in _overrulings(game, (overrulings or {}).get(self._title(number), ()))
        ]
        sources = [game.glosses for game in self._games] if glosses is None else [glosses]
        self._glosses = {fold(word): gloss for each in sources for word, gloss in each.items()}
        heads = cache(lambda targets: headwords(targets, self._glosses))
        self._seats = [
            (number, seat, score, holders(seat, game.players, game.timeline.handovers))
            for number, game in enumerate(self._games)
            for seat, score in enumerate(game.scores)
        ]
        self._seen = [sightings(game, heads(game.targets)) for game in self._games]
        self._targets: dict[str, list[tuple[int, Sighting]]] = {}
        for targets in {game.targets for game in self._games}:
            self._targets |= {word: [] for word in heads(targets).values()}
        for number, seen in enumerate(self._seen):
            for each in seen:
                if each.listed:
                    self._targets[each.listed].append((number, each))

    def html(self) -> str:
        """A page to print, which needs no other file."""
        return self._paper().page()

    def csv(self) -> bytes:
        """A row for each word played or missed, in a file that Excel opens safely."""
        return csv_bytes(self._rows())

    def _repr_html_(self) -> str:
        return self._paper().fragment()

    def _rows(self) -> Iterator[list[object]]:
        yield [
            *(text("Game"), text("Round"), text("Player"), text("Word"), text("Target word")),
            *(text("Outcome"), text("Money"), text("Stock")),
            *(text("Teacher’s meaning"), text("Meaning"), text("Chinese")),
        ]
        for number, seen in enumerate(self._seen):
            for each in seen:
                pay = (None, None) if each.outcome == Outcome.MISSED else (each.money, each.stock)
                where = self._title(number), each.round, each.player
                what = each.word, each.listed, each.outcome.value
                yield [*where, *what, *pay, *self._meaning(each.word, each.listed)]
        for number, ruling in self._overrulings:
            where, word = (self._title(number), ruling.round, ruling.name), _move(ruling).word
            yield [*where, word.lower(), None, _outcome(ruling), *[None] * 5]
        unseen = sorted(word for word, seen in self._targets.items() if not seen)
        for word in unseen:
            what = word, word, self._why_unseen()
            yield [None, None, None, *what, None, None, *self._meaning(word, word)]

    def _why_unseen(self) -> Text:
        if any(game.timeline.interventions.timed_out for game in self._games):
            return text("Nobody had the cards in a turn that they played")
        return text("Nobody had the cards")

    def _title(self, number: int) -> object:
        return self._titles[number] if self._titles else number + 1

    def _sense(self, word: str, head: str) -> Sense | None:
        """A target's form is explained as that word: "saw" as "see", if "see" was listed."""
        if self._definitions and (meaning := self._definitions.lookup(word)):
            return next((each for each in meaning.senses if each.lemma == head), meaning.senses[0])
        return None

    def _meaning(self, word: str, head: str) -> tuple[str, str, str]:
        """The teacher's gloss, and the likeliest sense in English and in Chinese."""
        gloss = self._glosses.get(listed_as(word, self._glosses) or head, "")
        if not (sense := self._sense(word, head)):
            return gloss, "", ""
        gloss = gloss or self._glosses.get(sense.lemma, "")
        return gloss, str(labelled(word, sense, sense.definition)), "、".join(sense.chinese)

    def _paper(self) -> Paper:
        title = text("Word report")
        content = [
            self._tally(),
            *self._overruling_table(),
            *self._target_tables(),
            *self._player_tables(),
            self._credit(),
        ]
        return Paper(title, [sheet(emblem(), title, content)], _STYLE)

    def _tally(self) -> Markup:
        words = [each.word for seen in self._seen for each in seen if _scored(each)]
        figures = [
            counted("{n} game", "{n} games", len(self._games)),
            counted("{n} word played", "{n} words played", len(words)),
            counted("{n} different word", "{n} different words", len(set(words))),
        ]
        if self._targets:
            played = text("Target words played: {count} of {total}", total=len(self._targets))
            figures.append(played.fill(count=len(self._hits())))
        return tag("p.tally", [tag("span", figure) for figure in figures])

    def _overruling_table(self) -> Iterator[Markup]:
        rows = [
            [_move(each).word.lower(), self._name(number, each.name), _outcome(each)]
            for number, each in self._overrulings
        ]
        if rows:
            yield tag("h2", text("Overrulings"))
            yield table([text("Word"), text("Who"), text("Outcome")], rows, "words")

    def _hits(self) -> list[str]:
        targets = self._targets.items()
        return sorted(word for word, seen in targets if any(_scored(each) for _, each in seen))

    def _target_tables(self) -> Iterator[Markup]:
        hits = self._hits()
        rest = sorted(self._targets.keys() - hits, key=lambda word: (not self._targets[word], word))
        for title, words in (
            (text("Target words played"), hits),
            (text("Target words missed"), rest[:MOST_UNPLAYED]),
        ):
            if words:
                rows = [[word, self._who(word), self._explained(word, word)] for word in words]
                yield tag("h2", title)
                yield table([text("Word"), text("Who"), text("Meaning")], rows, "words")
        if (more := len(rest) - MOST_UNPLAYED) > 0:
            sentence = counted(
                "The CSV file lists {n} more target word.",
                "The CSV file lists {n} more target words.",
                more,
            )
            yield tag("p", sentence)

    def _who(self, word: str) -> list[Markup]:
        played: dict[Text, None] = {}
        missed = []
        for number, each in self._targets[word]:
            name = self._name(number, each.player)
            if _scored(each):
                form = text("{name}: {word}", name=name, word=each.word)
                played[form if each.word != word else name] = None
            elif each.outcome == Outcome.FELL:
                missed.append(text("{name} played it, and it fell.", name=name))
            else:
                sentence = text("{name} could have spelled {word} in round {round}.")
                missed.append(sentence.fill(name=name, word=each.word.upper(), round=each.round))
        notes = missed if played or missed else [self._why_unseen()]
        return [tag("span", listed(played) if played else None), *(tag("small", n) for n in notes)]

    def _player_tables(self) -> Iterator[Markup]:
        columns = [text("Word"), text("Pay"), text("Meaning")]
        for number, seat, score, players in self._seats:
            laid = [it for it in self._seen[number] if it.outcome != Outcome.MISSED]
            for player in players:
                yield from _heading(self._name(number, player), score, players)
                rows = [self._play(it) for it in laid if (it.seat, it.player) == (seat, player)]
                yield table(columns, rows, "words") if rows else tag("p", text("No words yet."))

    def _play(self, seen: Sighting) -> list[object]:
        word = tag("s" if seen.outcome == Outcome.FELL else "span", seen.word)
        star = tag("small", text("★ target word")) if seen.listed else None
        pay = seen.outcome.value if seen.outcome == Outcome.FELL else amount(seen.money, seen.stock)
        doubt = tag("small", seen.outcome.value) if seen.outcome == Outcome.UNLISTED else None
        return [[word, star], [pay, doubt], self._explained(seen.word, seen.listed)]

    def _explained(self, word: str, head: str) -> list[Markup | None]:
        gloss, english, chinese = self._meaning(word, head)
        sense = self._sense(word, head)
        return [
            tag("b.sense", gloss) if gloss else None,
            tag("span.sense.sound", sense.pronunciation) if sense and sense.pronunciation else None,
            tag("span.sense", english) if english else None,
            tag("span.sense", chinese, lang="zh-TW") if chinese not in ("", gloss) else None,
            tag("i.sense", sense.example, lang="en") if sense and sense.example else None,
        ]

    def _name(self, number: int, name: str) -> Text:
        if self._titles:
            return text("{name} ({game})", name=name, game=self._titles[number])
        if len(self._games) == 1:
            return listed([name])
        return text("{name} (game {number})", name=name, number=number + 1)

    def _credit(self) -> Markup | None:
        if not self._definitions:
            return None
        own = text("Everyday words’ meanings are from the kit’s model-written dictionary.")
        if self._definitions.ready:
            others = text("Others are from Princeton’s WordNet and the Chinese Open Wordnet.")
        else:
            others = text("Others are left out, as WordNet is not installed.")
        return tag("small", own, " ", others)


def overruling_told(overruled: Overruled) -> Text:
    move = _move(overruled)
    sentence = text("{name} allowed {word}.") if move.allowed else text("{name} forbade {word}.")
    return sentence.fill(name=overruled.name, word=move.word)


def _overrulings(game: Game, on_record: Sequence[Overruled]) -> list[Overruled]:
    """Those on record, and any others among the game's moves."""
    known, found = {each.move for each in on_record}, list(on_record)
    for at, move in enumerate(game.moves):
        if isinstance(move, Overrule) and str(move) not in known:
            number = game.timeline.states[at].round
            found.append(Overruled(str(move), at, number, str(text("The table"))))
    return found


def _move(overruled: Overruled) -> Overrule:
    move = parse(overruled.move)
    assert isinstance(move, Overrule)
    return move


def _outcome(overruled: Overruled) -> Text:
    outcome = text("Allowed by overruling")
    if not _move(overruled).allowed:
        outcome = text("Forbidden by overruling")
    return text("{outcome}, then undone", outcome=outcome) if overruled.undone else outcome


def _heading(name: Text, score: int, players: list[str]) -> list[Markup]:
    """A seat's score is no one player's if several had the seat."""
    if len(players) == 1:
        return [tag("h2", counted("{name}: {n} point", "{name}: {n} points", score, name=name))]
    sharing = counted(
        "{names} had this seat in turn. It has {n} point.",
        "{names} had this seat in turn. It has {n} points.",
        score,
        names=listed(players),
    )
    return [tag("h2", name), tag("p", sharing)]


def _scored(seen: Sighting) -> bool:
    return seen.outcome in (Outcome.PAID, Outcome.UNLISTED)
