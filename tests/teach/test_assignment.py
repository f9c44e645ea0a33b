"""What follows from an assignment's entries."""

import pytest

from tycoonkit.core.files import BadFile
from tycoonkit.tables.journals import Entry
from tycoonkit.teach.assignment import Heading, Results

QUIZ = Heading("letter-tycoon", "Food", "teacher", 20, ("rice", "soup"), {"version": 1})
HOMEWORK = Heading("letter-tycoon", "Food", "pupil", 0, ("rice", "soup"), {"version": 1})


def results_of(*entries, heading=QUIZ):
    """Each entry is a device, a record, and perhaps a time."""
    results = Results(heading)
    for number, (device, record, *time) in enumerate(entries, 1):
        results.add(Entry(number, device, time[0] if time else 0, record))
    return results


def join(device, name=None, returning=False):
    return device, {"do": "join", "name": name or device, "returning": returning}


def ask(item):
    return "host", {"do": "ask", "item": item}


def reveal(question):
    return "host", {"do": "reveal", "question": question}


def answer(device, stars, given="", at=0, question=1, item=0):
    record = {"do": "try", "question": question, "item": item, "stars": stars, "given": given}
    return device, record, at


def scores(results):
    return {name: pupil.score for name, pupil in results.pupils.items()}


def test_a_right_answer_earns_900_and_up_to_100_for_speed_once_it_is_revealed():
    entries = [*map(join, "ABC"), ask(0), answer("A", 3, at=5), answer("B", 1, at=20.3)]
    entries.append(answer("C", 0))
    assert scores(results_of(*entries)) == {"A": 0, "B": 0, "C": 0}
    assert scores(results_of(*entries, reveal(1))) == {"A": 975, "B": 300, "C": 0}


def test_only_a_first_answer_before_the_reveal_counts():
    results = results_of(
        *map(join, "AB"), ask(0), answer("A", 0), answer("A", 3), reveal(1), answer("B", 3)
    )
    assert scores(results) == {"A": 0, "B": 0}


def test_a_late_answer_does_not_count_when_its_word_is_asked_again():
    results = results_of(join("A"), ask(0), reveal(1), ask(0), answer("A", 3), reveal(1))
    assert results.open_question.number == 2
    assert not results.open_question.answers


def test_only_the_host_asks_and_reveals():
    results = results_of(join("A"), ("A", ask(1)[1]), ask(0), ask(1), ("A", reveal(1)[1]))
    assert [(it.item, it.revealed) for it in results.questions] == [(0, False)]


def test_mistakes_come_commonest_first():
    wrong = [answer("A", 0, "rise"), answer("B", 0, "rcie"), answer("C", 0, "rcie")]
    results = results_of(*map(join, "ABCD"), ask(0), *wrong, answer("D", 3, "rice"))
    assert [(it.given, n) for it, n in results.question.mistakes()] == [("rcie", 2), ("rise", 1)]


def test_a_late_joiner_is_marked_only_from_then_on():
    results = results_of(
        join("A"), ask(0), answer("A", 0, "rise"), reveal(1), ask(1), join("B"), reveal(2)
    )
    assert [tuple(mark[:4]) for mark in results.marks("Quiz", {"rice": "a grain"})] == [
        ("", "rice", "listed", "a grain"),
        ("", "soup", "listed", ""),
        ("A", "", "joined", ""),
        ("A", "rice", "chance", ""),
        ("A", "rice", "wrong", "rise"),
        ("A", "soup", "chance", ""),
        ("B", "", "joined", ""),
        ("B", "soup", "chance", ""),
    ]


def test_a_name_is_shared_only_with_the_teachers_consent_or_at_home():
    entries = [join("old", "Amy"), join("rival", "AMY"), join("new", "amy", returning=True)]
    results = results_of(*entries)
    assert (results.pupil_at("rival"), results.pupil_at("new")) == (None, None)
    admit = "host", {"do": "admit", "name": "Amy", "allowed": True}
    for results in results_of(*entries, admit), results_of(*entries, heading=HOMEWORK):
        assert results.pupil_at("new") is results.pupil_at("old")
        assert list(results.pupils) == ["Amy"]


def test_a_removed_name_takes_its_answers_and_cannot_come_back():
    remove = "host", {"do": "remove", "name": "Rude"}
    results = results_of(
        join("A", "Rude"), ask(0), answer("A", 0, "bum"), remove, join("B", "rude"), join("A")
    )
    assert list(results.pupils) == ["A"]
    assert not results.question.mistakes()


def test_homework_counts_every_try_until_it_is_closed():
    entries = [join("A"), answer("A", 0), answer("A", 3), ("host", {"do": "end"})]
    pupil = results_of(*entries, answer("A", 3, item=1), heading=HOMEWORK).pupils["A"]
    assert (len(pupil.tries), pupil.solved) == (2, {0})


def test_a_heading_from_a_newer_kit_says_so():
    assert Heading.decode(QUIZ.encode()) == QUIZ
    with pytest.raises(BadFile, match="newer tycoonkit"):
        Heading.decode(QUIZ.encode().replace(b'"version": 1', b'"version": 2', 1))


@pytest.mark.parametrize(
    "entry",
    [
        ("B", {"do": "join"}),
        ("A", {"do": "try", "item": 0}),
        ("A", {"do": "hint", "item": 2}),
        ("A", {"do": "sing"}),
        ("host", {"do": "remove", "name": []}),
        ask(2),
    ],
)
def test_an_entry_that_makes_no_sense_changes_nothing(entry):
    results = results_of(join("A"), entry, heading=HOMEWORK)
    assert results.marks() == results_of(join("A"), heading=HOMEWORK).marks()
    assert not results.questions
