"""Several devices press whatever their pages offer, in a seeded order, and no page may break."""

import secrets
from random import Random

import pytest

from tests.widgets.pages import send
from tests.widgets.visitors import arrive, key_of, look
from tycoonkit import castles, letters
from tycoonkit.tables.codes import device_of
from tycoonkit.widgets import Board, Classroom
from tycoonkit.widgets.framework import host as widget_host
from tycoonkit.widgets.multiplayer.at_table import AtTable

PEOPLE = ("host", "ada", "bo", "cy")
SLOW = {"hint", "review", "picture", "get_meanings", "report"}
STEPS = 200
GAMES = {
    "referee": (letters, letters.Rules(round_limit=3)),
    "challenge": (letters, letters.Rules(round_limit=3, judge="challenge")),
    "castles": (castles, castles.Rules(round_limit=2)),
}


def commands(node):
    if isinstance(node, dict) and "command" in node:
        if node.get("on", True) and node["command"]["do"] not in SLOW:
            yield node["command"]
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from commands(child)


class Monkey:
    def __init__(self, module, rules, in_class, rng, timers):
        self.module, self.rng, self.timers = module, rng, timers
        if in_class:
            host = arrive(Classroom(module, page="play", rules=rules), "host")
        else:
            host = arrive(Board(module, rules=rules), "host")
        choices = [option["chosen"] for option in host._scene["setUp"]["options"]]
        if in_class:
            send(host, "open_class", pupils=6, seats=3, bot="greedy", choices=choices)
        else:
            bots = ["", "*", "*", "greedy"]
            send(host, "start", names=[""] * 4, bots=bots, choices=choices, seed="")
        self.code, self.store, self.pages = host._scene["code"], host._visit.store, {}
        for person in PEOPLE:
            self.reload(person, self.code)

    def reload(self, person, code):
        if old := self.pages.get(person):
            old.close()
            old._visit.store.close()
        self.pages[person] = arrive(Board(self.module), person, code)

    def step(self):
        rng, person = self.rng, self.rng.choice(PEOPLE)
        page, dice = self.pages[person], rng.random()
        scene, before = page._scene, self.store.find(page._scene["code"] or self.code)
        if dice < 0.03 or not scene["code"]:
            self.reload(person, rng.choice([scene["code"] or self.code, self.code]))
        elif dice < 0.15:
            self.run_timers()
        elif dice < 0.35:
            look(page)
        else:
            if dice < 0.85:
                look(page)
                self.check_moves(person, before, "look")
                before = [self.store.table(it.code) for it in before]  # it may have taken a seat
            command = self.choose(person, page)
            stamp = page._scene["stamp"] - (rng.random() < 0.1)
            for _ in range(1 + (rng.random() < 0.2)):  # a double click
                send(page, **command, stamp=stamp)
                self.check_page(person, command)
            self.check_moves(person, before, command)
        self.check_page(person, "after")

    def choose(self, person, page):
        rng, scene, screen = self.rng, page._scene, page._stack.top
        if scene.get("joining") and rng.random() < 0.8:
            return {"do": "join", "name": person}
        if isinstance(screen, AtTable) and screen.controller.active and rng.random() < 0.8:
            bot = self.module.BOTS[rng.choice(["greedy", "random"])]
            return {"do": "play", "move": str(screen.game.engine.bot_move(bot, rng))}
        if isinstance(screen, AtTable) and self.module is letters and rng.random() < 0.1:
            return {
                "do": "overrule",
                "word": rng.choice(["ZZ", "AT"]),
                "allowed": rng.random() < 0.5,
            }
        return rng.choice([*commands(scene), {"do": "dismiss"}])

    def run_timers(self):
        due, self.timers[:] = list(self.timers), []
        for act in due:
            act()

    def check_page(self, person, why):
        page = self.pages[person]
        assert "cause" not in (page._scene["notice"] or {}), (why, page._scene["notice"]["details"])
        if isinstance(screen := page._stack.top, AtTable):
            table, device = screen._table, device_of(key_of(person))
            assert list(map(str, screen.game.moves)) == [step.move for step in table.steps], why
            assert screen.game.to_move == table.standing.to_move, why
            if (seat := screen.controller.seat) is not None:
                assert table.seats[seat].device == device, why

    def check_moves(self, person, before, command):
        """One command makes one move at most, for the seat's own device, unless all agreed."""
        device = device_of(key_of(person))
        for old in before:
            if not self.store.find(old.code):
                assert (old.host, old.steps, old.devices) == (device, (), set()), command
                continue
            new = self.store.table(old.code)
            granted = old.request and new.steps == old.after(old.request.change).steps
            if new.steps != old.steps and not granted and old.devices - {device}:
                assert new.steps[:-1] == old.steps, command
                assert old.seats[old.standing.to_move].device == device, command

    def check_bots_go_on(self):
        for _ in range(300):
            look(*self.pages.values())
            if not self.timers:
                break
            self.run_timers()
        for page in self.pages.values():
            if isinstance(screen := page._stack.top, AtTable):
                table = self.store.table(screen.code)
                assert screen._table == table
                assert table.over or table.pending or not table.seats[table.standing.to_move].bot


@pytest.mark.usefixtures("web_app")
@pytest.mark.parametrize("in_class", [False, True])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0])
def test_no_order_of_presses_breaks_a_table(monkeypatch, seed, game, in_class):
    rng, timers = Random(f"{seed}{game}{in_class}"), []
    monkeypatch.setattr(secrets, "randbits", rng.getrandbits)
    monkeypatch.setattr(widget_host, "later", lambda seconds, act: timers.append(act))
    monkey = Monkey(*GAMES[game], in_class, rng, timers)
    for _ in range(STEPS):
        monkey.step()
    monkey.check_bots_go_on()
