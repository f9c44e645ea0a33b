"""A class answers a quiz at once, and its server is killed: python -m benchmarks.quiz

Bursts: every pupil answers within one second, and a real Chromium is the projector. The baseline
is the same server with one pupil. Kills: pupils answer while kernels and the server are killed.
Then the pages are opened again, and every answer that was acknowledged must be in the marks.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle
from random import Random
from statistics import median

from websockets.exceptions import ConnectionClosed

from benchmarks.devices import Device
from benchmarks.kills import kill
from tests.browser import launch
from tycoonkit import letters
from tycoonkit.tables.codes import device_of
from tycoonkit.tables.sqlite import SqliteStore
from tycoonkit.teach import recipes
from tycoonkit.teach.assignment import TEACHER, Heading, Results

PAGE = "letters-assignment.ipynb"
FOODS = (
    "apple bread butter carrot cheese chicken cookie dinner grape honey "
    "kitchen lemon lunch noodle onion orange peach potato salad sugar"
)
WORDS = FOODS.split()
NOTE_PAINT = """() => {
  window.painted = null;
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(".tk-quiz-bars")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.painted = Date.now() / 1000)));
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}"""


class Quiz:
    """Twenty words with no timer, and pupils who have joined. `teacher` is not open yet."""

    def __init__(self, server: launch.Server, pupils: int, pool: ThreadPoolExecutor) -> None:
        self.server, self.teacher = server, Device(server, PAGE)
        recipe = recipes.recipe_of_words(letters, dict.fromkeys(WORDS, ""))
        self.heading = Heading(letters.Game.kind, "Food", TEACHER, 0, tuple(WORDS), recipe)
        with closing(SqliteStore(server.data)) as store:
            self.code, page = store.unused_code(), f"/voila/render/{PAGE}?assignment="
            host = device_of(self.teacher.key)
            store.journals.open(self.code, host, self.heading.game, page, self.heading.encode())
        self.phones = list(pool.map(self._join, range(pupils)))

    def _join(self, number: int) -> Device:
        phone = self.open(Device(self.server, PAGE))
        phone.send("join", name=f"Pupil {number}")
        phone.wait(lambda scene: scene.get("outcome"))
        return phone

    def open(self, device: Device) -> Device:
        return device.open(f"assignment={self.code}")

    def results(self) -> Results:
        with closing(SqliteStore(self.server.data)) as store:
            results = Results(self.heading)
            for entry in store.journals.entries(self.code):
                results.add(entry)
        return results

    def type_answers(self, number: int) -> dict[Device, str]:
        """Each types the word that is asked. One in three misspells it."""
        for phone in self.phones:
            phone.wait(lambda scene: scene.get("lesson", {}).get("id") == f"question-{number}")
        word = WORDS[self.results().question.item]
        typed = {it: word[::-1] if at % 3 == 2 else word for at, it in enumerate(self.phones)}
        for phone, answer in typed.items():
            for letter in answer.upper():
                phone.send("type", letter=letter)
        for phone in self.phones:
            phone.wait(lambda scene: len(scene["position"]["rows"][0]) == len(word))
        return typed

    def stored(self) -> dict[Device, str]:
        """The answers to the latest question."""
        results = self.results()
        answers = {pupil: it.tried.given for pupil, it in results.question.answers.items()}
        pupils = {phone: results.pupil_at(device_of(phone.key)) for phone in self.phones}
        return {phone: answers[pupil] for phone, pupil in pupils.items() if pupil in answers}


def confirm(phone: Device, at: float) -> bool:
    """Whether the answer was acknowledged."""
    time.sleep(max(0, at - time.time()))
    with suppress(ConnectionError, ConnectionClosed):
        phone.send("confirm")
        return bool(phone.wait(lambda scene: scene.get("outcome")))
    return False


def measure_bursts(pupils: int, questions: int, spread: float) -> None:
    delays, lost = [], 0
    with launch.serve() as server, launch.chromium() as browser, ThreadPoolExecutor(pupils) as pool:
        quiz, projector = Quiz(server, pupils, pool), browser.new_page(**launch.LAPTOP)
        projector.set_default_timeout(120_000)
        projector.add_init_script(
            f"localStorage.setItem('tycoonkit/keys/1/device', '{quiz.teacher.key}')"
        )
        projector.goto(server.page(f"{PAGE}?assignment={quiz.code}"))
        for number in range(1, questions + 1):
            projector.get_by_role("button", name="Next question" if delays else "Start").click()
            typed = quiz.type_answers(number)
            projector.evaluate(NOTE_PAINT)
            times = [time.time() + 0.5 + spread * at / pupils for at in range(pupils)]
            list(pool.map(confirm, quiz.phones, times))
            delays.append(projector.wait_for_function("painted").json_value() - times[-1])
            shown = sum(map(int, projector.locator(".tk-quiz-bars li b").all_inner_texts()))
            assert shown == pupils
            lost += len(typed.items() - quiz.stored().items())
        errors = [notice for phone in quiz.phones for notice in phone.notices]
    print(f"{pupils} pupils answer within {spread:g} s, {questions} times: {lost} answers lost")
    print(f"  errors: {errors or 'none'}")
    middle, worst = median(delays) * 1000, max(delays) * 1000
    print(f"  last answer to all painted: median {middle:.0f} ms, worst {worst:.0f} ms")


def measure_kills(kills: int, pupils: int = 4) -> None:
    rng, tally = Random(0), Counter[str]()
    victims = cycle(["kernel", "kernel", "server", "kernel", "server and kernels"])
    with launch.serve() as server, ThreadPoolExecutor(pupils) as pool:
        while tally["kills"] < kills:
            quiz = Quiz(server, pupils, pool)
            devices = [quiz.open(quiz.teacher), *quiz.phones]
            for number in range(1, min(len(WORDS), kills - tally["kills"]) + 1):
                quiz.teacher.send("ask", question=number)
                typed, now = quiz.type_answers(number), time.time()
                confirming = {it: pool.submit(confirm, it, now + rng.random() / 5) for it in typed}
                time.sleep(rng.uniform(0.05, 0.25))
                bereft = kill(server, devices, victim := next(victims), rng)
                acknowledged = {it: typed[it] for it in typed if confirming[it].result()}
                if victim != "kernel":
                    server.process.wait()
                    server.start()
                list(pool.map(quiz.open, bereft))
                kept = quiz.stored()
                for phone in kept:  # its page must not ask again
                    phone.wait(lambda scene: scene.get("outcome"))
                quiz.teacher.send("reveal_answer", question=number)
                tally.update(["kills", f"kills of the {victim}"])
                tally["answers acknowledged"] += len(acknowledged)
                tally["answers lost"] += len(acknowledged.items() - kept.items())
                tally["answers stored but not yet acknowledged"] += len(kept.keys() - acknowledged)
            tally["errors shown"] += sum(len(device.notices) for device in devices)
            for device in devices:
                device.close()
    for name, count in sorted(tally.items()):
        print(f"{count:6} {name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", nargs="*", type=int, default=[1, 30])
    parser.add_argument("--questions", type=int, default=len(WORDS), choices=range(1, 21))
    parser.add_argument("--spread", type=float, default=1, help="seconds from first to last answer")
    parser.add_argument("--kills", type=int, default=100)
    arguments = parser.parse_args()
    for count in arguments.pupils:
        measure_bursts(count, arguments.questions, arguments.spread)
    if arguments.kills:
        measure_kills(arguments.kills)
