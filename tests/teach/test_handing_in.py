"""Homework's order of questions, and results handed in as text."""

import html
import textwrap

import pytest

from tycoonkit.teach.assignment import Try
from tycoonkit.teach.handing_in import HandIn, find_hand_ins
from tycoonkit.teach.homework import right_first_time, still_to_do

RIGHT, WRONG = Try(3), Try(0, "aple")
MEI = HandIn("BCDFGH", "0a1b2c3d", "陳小美", [(0, WRONG), (1, RIGHT), (0, RIGHT)], [1])
ADA = HandIn("BCDFGH", "99887766", "Ada", [(0, RIGHT)], [])
MESSAGE = f"陳小美: 2 of 2\n{MEI.written()}"


def test_a_missed_question_comes_back_after_three_others():
    assert still_to_do(6, [(0, WRONG)]) == [1, 2, 3, 0, 4, 5]
    assert still_to_do(3, [(0, RIGHT), (1, WRONG), (2, WRONG), (1, RIGHT)]) == [2]
    assert still_to_do(2, MEI.tries) == []
    assert right_first_time(MEI.tries) == 1


def wrapped(message, prefix=""):
    return "\r\n".join(prefix + line for line in textwrap.wrap(message, 30))


def full_width(message):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in message)


@pytest.mark.parametrize(
    "message",
    [
        MESSAGE,
        MESSAGE.lower(),
        wrapped(MESSAGE),
        wrapped(MESSAGE, "> > "),
        full_width(MESSAGE),
        MESSAGE.encode("utf-16").decode(errors="replace"),
        "\u200b".join(MESSAGE),
        wrapped(MESSAGE).replace("\r\n", "=\r\n"),
        html.escape(wrapped(MESSAGE, "> ")).replace("\r\n", "<br>"),
        f'20:15\t小美\t"{MESSAGE}"\n20:16\t小美\t[貼圖]',
    ],
)
def test_a_result_survives_what_chat_and_mail_do_to_it(message):
    assert list(find_hand_ins(f"Hello!\n{message}\nThanks\n{ADA.written()}")) == [MEI, ADA]


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (MESSAGE[:-20], "The result after “陳小美: 2 of 2” cannot be read: it is cut off."),
        (MESSAGE[:-30] + MESSAGE[-20:], "it was changed on the way"),
        (MESSAGE.replace("[TK1", "[TK2"), "it is from a newer tycoonkit"),
        (MESSAGE[-40:], "its beginning is missing"),
        (MEI._replace(tries=[(0, Try(99))]).written(), "it was changed on the way"),
    ],
)
def test_a_damaged_result_is_named_and_the_others_are_read(message, cause):
    found = list(find_hand_ins(f"{message}\nAda: 1 of 2\n{ADA.written()}"))
    found.remove(ADA)
    [problem] = found
    assert cause in str(problem)
