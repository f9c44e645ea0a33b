import json
from random import Random

import pytest

from tests.widgets.pages import controller, press, send
from tycoonkit import castles, teach
from tycoonkit.castles.options import SECRETS
from tycoonkit.widgets import Board
from tycoonkit.widgets.castles.held import HeldTile


def board_at(rules=None, **position):
    game = castles.Game(["Ada", "Bo"], 0, rules=rules, position=castles.Position(**position))
    return Board(game, {1: "greedy"})


def tap(board, *cards):
    for card in cards:
        assert not send(board, "tap", card=card)["notice"]
    return controller(board)


def offered(board):
    return [(choice["terms"]["price"], choice["name"]) for choice in controller(board)["choices"]]


def test_the_set_up_screen_switches_modules_on():
    board = Board(castles)
    send(board, "start", names=[""], bots=[""], choices=[1, 0, 1, 1, 0, 0, 0, 0, 0], seed="1")
    assert board.game.rules == castles.Rules(moats=True, new_rooms=True, swans=True)
    assert board.game.players == ("Player 1",)


def test_the_held_tile_carries_the_engines_verdict_on_every_spot():
    board = board_at(market=["Page’s Bunk"], castles=[["build Hallway @3,1 r0"]])
    held, game = tap(board, "Page’s Bunk")["held"], board.game
    [cost] = controller(board)["receipt"]["notes"]
    assert cost["text"] == "You pay Bo 4,000, and keep 11,000."
    assert {spot["legal"] for spot in held["spots"]} == {True, False}
    for at, spot in enumerate(held["spots"]):
        verdict = held["verdicts"][spot["verdict"]]
        notice = send(board, "confirm", spot=at)["notice"]
        if spot["legal"]:
            assert verdict["receipt"]["totals"][0]["amounts"] == [f"+{game.scores[0]}"]
            assert verdict["receipt"]["notes"][-1] == cost
            game.undo()
            tap(board, "Page’s Bunk")
        else:
            refusal = verdict["refusal"]
            assert (notice["text"], notice["rule"]) == (refusal["text"], refusal["rule"])
            assert spot["faults"]
    assert held["unjoined"]["refusal"]["rule"] == "place.door"


def test_a_room_that_cannot_be_had_says_why():
    board = board_at(market=["Ice Pit", "Boot Room"], money=[5000])
    assert [choice["note"] for choice in controller(board)["choices"]] == [
        "Too dear",
        "No place for it",
    ]
    assert tap(board, "Boot Room")["remark"]["rule"] == "turn.pay"
    assert tap(board, "Ice Pit")["remark"]["text"] == "The Ice Pit fits nowhere yet."


def test_prices_are_set_by_tapping_two_rooms_or_dragging_one():
    board = board_at(market=["Ice Pit", "Boot Room", "Bell Loft"], builder=0, pricing=True)
    tap(board, "Ice Pit", "Bell Loft")
    send(board, "drop", card="Boot Room", zone="market", at=0)
    wanted = [("8,000", "Boot Room"), ("6,000", "Ice Pit"), ("4,000", "Bell Loft")]
    assert offered(board) == wanted
    press(board, "Set these prices")
    assert (board.game.to_move, offered(board)) == (1, wanted)


def test_a_sale_of_swans_shows_its_price_and_its_cost_in_points():
    board = board_at(SECRETS, swans=[["red", "red", "blue"]])
    press(board, "Sell swans")
    assert (
        "worth 4 points. After this sale they would be worth 1."
        in tap(board, "0", "1")["remark"]["text"]
    )
    press(board, "Sell for 3,000")
    assert board.game.state.players[0][1::2] == (18_000, ("red",))


@pytest.mark.parametrize("players", [1, 3])
def test_hints_alone_play_a_whole_game_through_every_kind_of_prompt(players):
    board = Board(castles.Game(players, seed=players, rules=SECRETS))
    game = board.game
    while not game.over:
        before = len(game.moves)
        if board._scene["curtain"]:
            send(board, "reveal")
        for _ in range(4):
            assert not send(board, "hint")["notice"]
        assert not send(board, "confirm")["notice"]
        assert len(game.moves) == before + 1
    sheet = board._scene["sheet"]
    assert [step["title"] for step in sheet["steps"]] == sheet["columns"][2:-1]
    for row in sheet["rows"]:
        told = [
            sum(it["points"] for it in step["lines"] if it["seat"] == row["seat"])
            for step in sheet["steps"]
        ]
        assert told == row["points"][1:-1]


def test_several_people_need_no_curtain_for_a_turn_and_cards_stay_hidden_until_asked():
    start = castles.Position(bonus=[["all-sizes"], ["all-kinds"]])
    board = Board(castles.Game(2, position=start))
    assert board._scene["curtain"] is None
    assert "all ten sizes" not in json.dumps(board.get_state()["_scene"])
    sent = json.dumps(press(board, "Show my bonus cards"))
    assert ("all ten sizes" in sent, "all eight kinds" in sent) == (True, False)
    assert "all ten sizes" not in json.dumps(press(board, "Take 5,000"))


def test_a_rivals_castle_is_a_tap_away_and_downloads():
    board, sent = board_at(castles=[[], ["build Hallway @3,1 r0"]]), []
    board.send = lambda message, buffers: sent.append(buffers[0].decode())
    assert len(press(board, "Bo’s castle")["position"]["plan"]["tiles"]) == 2
    press(board, "Download a picture")
    assert "Bo’s castle" in sent[0]
    assert press(board, "Back to my castle")["position"]["plan"]["seat"] == 0


def test_a_review_compares_only_with_what_was_as_cheap():
    game = board_at(market=["Amber Snug", "Page’s Bunk", "Opera for One"]).game
    game.play(game.view(0).options(castles.TileSet.default()["Page’s Bunk"])[0])
    [turn] = teach.review(game, 0).turns
    assert (str(turn.best.sentence), turn.loss) == ("Amber Snug, for 5 points", 3)
    assert str(turn.missed[0]) == "The Amber Snug cost no more."
    assert teach.Attempt(turn.again()).play(turn.best.move).stars == 3


def test_nothing_sent_to_the_page_depends_on_a_rivals_secret():
    game, rng = castles.Game(3, seed=2, rules=SECRETS), Random(0)
    for _ in range(60):
        game.play(castles.BOTS["random"](game.view(game.to_move), rng))
        real, sent = game.state, []
        piles = real.supply._replace(deck=real.supply.deck[::-1], swans=real.supply.swans[::-1])
        hands = (real.bonus[0], *(("money",) * len(hand) for hand in real.bonus[1:]))
        drawn = real.drawn if game.to_move == 0 else ("round",) * len(real.drawn)
        for state in (real._replace(supply=piles, bonus=hands, drawn=drawn), real):
            game.timeline.states[-1] = state
            board = Board(game, {1: "greedy", 2: "greedy"})
            sent.append(json.dumps(board._scene))
            board.close()
        assert sent[0] == sent[1]


def test_a_suggested_place_is_the_one_that_is_set_out_fence_and_all():
    doors = [(0, 0, "W"), (0, 1, "W"), (3, 0, "E"), (3, 1, "E")]  # the same after a half turn
    lawn = castles.Room(name="Lawn", kind="outdoor", size=200, doors=doors)
    castle = castles.Castle.with_foyer()
    held = HeldTile(castle, lawn, castles.Rules())
    for tile in castle.placements(lawn):
        held.choose(tile.x, tile.y, tile.turns)
        assert held.spots[held.chosen] == tile
