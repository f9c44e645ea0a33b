"""Two servers that share nothing but PostgreSQL."""

from contextlib import closing
from random import Random

from benchmarks.devices import Device
from tests.browser import launch
from tests.serving.visitor import ask
from tycoonkit import letters
from tycoonkit.tables.places import store_at
from tycoonkit.tables.sync import TableSync

PAGE = "letters-play.ipynb"


def test_two_servers_play_one_table_through_a_crash_of_the_database(postgres):
    url = postgres.empty_database()
    with (
        launch.serve(arguments=["--data", url]) as first,
        launch.serve(env={"TYCOONKIT_DATA": url}) as second,
        closing(store_at(url)) as store,
    ):
        ada = Device(first, PAGE).open()
        choices = [option["chosen"] for option in ada.scene["setUp"]["options"]]
        ada.send("start", names=["Ada", ""], bots=["", "*"], choices=choices, seed="")
        code = ada.wait(lambda scene: scene["code"])["code"]
        assert ask(second, f"/{code}").headers["Location"].endswith(f"{PAGE}?table={code}")
        bo = Device(second, PAGE).open(f"table={code}")
        bo.send("join", name="Bo")
        game = TableSync(store, store.table(code), "").game  # the test's own copy

        def send_a_move():
            mover = (ada, bo)[game.to_move]
            move = game.engine.bot_move(letters.BOTS["greedy"], Random(0))
            mover.send("play", move=str(move), stamp=mover.wait_for_move(len(game.moves))["stamp"])
            return mover, move

        def play(count):
            for _ in range(count):
                game.play(send_a_move()[1])
                for device in (ada, bo):
                    device.wait_for_move(len(game.moves))

        play(4)
        with postgres.stopped("immediate"):
            for device in (ada, bo):
                device.wait(lambda scene: scene["notice"])
            refusal = ask(second, f"/{code}")
        assert (refusal.status, "cannot be reached" in refusal.text) == (503, True)
        for device in (ada, bo):
            assert device.wait(lambda scene: not scene["notice"])["moves"] == 4
        play(4)

        assert [step.move for step in store.table(code).steps] == list(map(str, game.moves))
        shown = [first.output, second.output, refusal.text, ada.notices, bo.notices]
        assert "swordfish" not in str(shown)
        assert "Traceback" not in str(shown)
