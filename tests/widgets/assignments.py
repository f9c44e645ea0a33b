"""The pages of an assignment, with no browser."""

from tests.widgets.pages import keys, press, send
from tests.widgets.visitors import arrive
from tycoonkit import letters
from tycoonkit.widgets import Assignment

WORDS = {"kitchen": "the room for cooking", "noodle": "a long strip of dough"}


def page(person, code="", module=letters, chapters=None, **keywords):
    return arrive(Assignment(module, chapters, **keywords), person, code)


def pupil(name, teacher, person=None, **keywords):
    phone = page(person or name, teacher._scene["code"], teacher._stack.module, **keywords)
    send(phone, "join", name=name)
    look(teacher)
    return phone


def quiz(*names, **keywords):
    """The teacher's page and each pupil's, at the first question."""
    teacher = page("teacher", **keywords or {"words": WORDS})
    press(teacher, "Quiz the class now")
    phones = [pupil(name, teacher, chapters=keywords.get("chapters")) for name in names]
    press(teacher, "Start the quiz")
    look(*phones)
    return teacher, *phones


def look(*widgets):
    """Let each page notice what the others have done."""
    for widget in widgets:
        widget._stack._poller.poll()
        assert not widget._scene["notice"], widget._scene["notice"]


def asked(teacher):
    sync = teacher._stack.sync
    return sync.heading.items[sync.results.question.item]


def spell(phone, word):
    keys(phone, word.upper())
    return send(phone, "confirm")
