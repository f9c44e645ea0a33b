"""The lessons that ask an assignment's questions about words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tycoonkit.core.text import Text, counted, current_language, listed, text
from tycoonkit.letters.game import Game
from tycoonkit.letters.position import Position
from tycoonkit.letters.teaching.goals import SPELLS, acted, words
from tycoonkit.letters.teaching.word_clues import gapped, names_a_form
from tycoonkit.letters.teaching.word_questions import Question, can_lay
from tycoonkit.teach import Attempt, Lesson, Need, Prediction
from tycoonkit.teach.lesson import WordLesson
from tycoonkit.teach.mining import NAMES
from tycoonkit.words import Lexicon
from tycoonkit.words.inflections import all_forms


@dataclass(frozen=True)
class _ByLanguage:
    """Fills a sentence's blank in the language in which the sentence is shown."""

    english: str
    chinese: str

    def __str__(self) -> str:
        return self.chinese if current_language() == "zh-TW" else self.english


def lessons(questions: Sequence[Question]) -> list[Lesson]:
    answers = [word for it in questions if it.hand for word in (it.word, *it.also)]
    lexicon = Lexicon.default().with_words(it for it in answers if it not in Lexicon.default())
    return [
        _spelling(question, number, lexicon) if question.hand else _choosing(question, number)
        for number, question in enumerate(questions, 1)
    ]


def remarks(questions: Sequence[Question]) -> Iterator[Text]:
    if unlaid := [it.word for it in questions if not can_lay(it.word)]:
        sentence = text("The cards cannot spell {words}, so pupils choose among spellings.")
        yield sentence.fill(words=listed(unlaid))
    if unknown := [it.word for it in questions if not it.meaning]:
        sentence = text(
            "No meaning is known for {words}, so pupils only pick the right spelling. "
            "Add a meaning to your list to give them a clue."
        )
        yield sentence.fill(words=listed(unknown))
    for question in questions:
        if question.also:
            sentence = text("For {word}, the same cards spell {others}, which also counts.")
            yield sentence.fill(word=question.word, others=listed(question.also))


def _spelling(question: Question, number: int, lexicon: Lexicon) -> Lesson:
    word, length = question.word.upper(), len(question.word)
    answers = {word, *map(str.upper, question.also)}

    def is_right(attempt: Attempt) -> bool:
        return words(attempt)[0] in answers

    def is_as_long(attempt: Attempt) -> bool:
        return is_right(attempt) or len(words(attempt)[0]) == length

    position = Position(hands=[question.hand], pool=question.pool)
    task = counted("Spell the word: {n} letter.", "Spell the word: {n} letters.", length)
    return WordLesson(
        word=question.word,
        id=f"word-{number}",
        title=text("Which word is it?"),
        intro=_clue(question),
        task=task,
        moral=_moral(question),
        game=Game(NAMES, 0, lexicon=lexicon, position=position),
        solution=[word],
        until=acted,
        needs=[
            SPELLS,
            Need(is_as_long, "", text("The word has {n} letters.", n=length)),
            Need(is_right, "", text("That is not the word with this meaning.")),
        ],
        hints=list(_hints(question)),
        parts=[],
    )


def _choosing(question: Question, number: int) -> Lesson:
    # In capitals like the cards, since a list does not say which words begin with one.
    choices = [spelling.upper() for spelling in question.spellings]
    return WordLesson(
        word=question.word,
        id=f"word-{number}",
        title=text("Which word is it?"),
        intro=_clue(question),
        task=text("Pick the right spelling."),
        moral=_moral(question),
        game=Game(NAMES, 0),
        solution=[],
        prediction=Prediction(choices, lambda attempt: question.word.upper()),
        parts=[],
    )


def _clue(question: Question) -> Text | str:
    if not question.meaning:
        return ""
    both = " — ".join(filter(None, (question.chinese, question.meaning)))
    clue = _asking(question).fill(meaning=_ByLanguage(question.meaning, both))
    return _with_line(clue, gapped(question.example, question.word))


def _asking(question: Question) -> Text:
    """Says which form of the word is wanted, unless the teacher's meaning does."""
    word, lemma = question.word, question.lemma
    if not lemma or names_a_form(question.meaning):
        return Text("{meaning}")
    parts = {form.part for form in all_forms(lemma) if form.word == word and form.usual}
    if parts == {"n"}:
        return text("The plural of the word for: {meaning}")
    if parts == {"v"} and lemma != "be" and not word.endswith(("s", "ing")):
        return text("A past form of the word for: {meaning}")
    return text("A form of the word for: {meaning}")


def _with_line(sentence: Text, line: Text | str) -> Text:
    return Text("{sentence}\n{line}").fill(sentence=sentence, line=line) if line else sentence


def _sound(question: Question) -> _ByLanguage:
    return _ByLanguage(question.ipa, question.kk)


def _hints(question: Question) -> Iterator[Text]:
    word = question.word.upper()
    yield text("It starts with {letter}.", letter=word[0])
    if question.ipa:
        yield text("It is said {sound}.", sound=_sound(question))
    outline = " ".join("_" if at % 2 else letter for at, letter in enumerate(word))
    yield text("Fill the gaps: {outline}", outline=outline)


def _moral(question: Question) -> Text:
    sentence = (
        text("The word is {word}, said {sound}.") if question.ipa else text("The word is {word}.")
    )
    sentence = sentence.fill(word=question.word.upper(), sound=_sound(question))
    if question.lemma:
        lemma = question.lemma.upper()
        sentence = _with_line(sentence, text("It is a form of {lemma}.", lemma=lemma))
    return _with_line(sentence, question.example)
