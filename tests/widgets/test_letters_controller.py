from tests.letters.positions import position, purse
from tests.widgets.pages import controller, keys, press, receipt, send, tray
from tycoonkit.widgets import Board


def board_at(*args, **options):
    game = position(*args, **options)
    return Board(game, dict.fromkeys(game.players[1:], "greedy"))


def hand(board):
    return "".join(card["letter"] for card in controller(board)["hand"])


def test_the_receipt_shows_pay_doublers_and_royalties_before_the_move():
    board = board_at("QUIE", "TBD", "J", rivals=["ET", "Z"])
    scene = keys(board, "QUIET")
    assert receipt(scene) == [
        "QUIET: 5 letters $3",
        "The Q card doubles $3",
        "J doubles: 3 of 5 are vowels $6",
        "2 doublers together: ×4",
        "You earn $12",
        "Bo gets $2 from the bank for E and T.",
        "Patents within reach afterwards: I, Q and U.",
    ]
    assert [stall["letter"] for stall in scene["market"] if stall["lit"]] == ["I", "Q", "U"]
    assert board.game.moves == ()
    press(board, "Play QUIET")
    assert purse(board.game) == (12, 0)


def test_the_verdict_follows_each_key():
    board = board_at("CATB")
    assert [keys(board, key)["verdict"]["text"] for key in "CATBZ"][1:] == [
        "CA is too short: a word needs at least three letters.",
        "Good for $1.",
        "CATB is not in the dictionary.",
        "Your hand and the pool have no card left for Z.",
    ]
    assert send(board, "confirm")["notice"]["rule"] == "word.cards"
    send(board, "erase")
    assert tray(board) == ["C A T B"]


def test_with_challenges_the_receipt_does_not_look_the_word_up():
    board = board_at("CATB", judge="challenge")
    real = keys(board, "CAB")["verdict"]
    send(board, "clear")
    assert keys(board, "CBA")["verdict"] == real


def test_tapping_dragging_and_the_choice_of_copy():
    board = board_at("ACTBDHI", "TUU")
    for card in ("h0", "h2", "p0"):
        send(board, "tap", card=card)
    send(board, "drop", card="h2", zone="0", at=0)
    assert tray(board) == ["C A Tpool"]
    press(board, "Use my own T")
    assert tray(board) == ["C A T"]
    press(board, "Use the pool’s T")
    press(board, "Play CAT")
    assert str(board.game.moves[0]) == "spell CA(T)"


def test_the_hand_can_be_reordered_shuffled_and_sorted():
    board = board_at("ABCDEHI")
    send(board, "drop", card="h6", zone="hand", at=0)
    assert hand(board) == "IABCDEH"
    assert len({press(board, "Shuffle") and hand(board) for _ in range(9)}) > 1
    press(board, "Sort")
    assert hand(board) == "ABCDEHI"


def test_y_takes_its_best_reading_until_it_is_switched():
    board = board_at("PARTY", patents="K")
    assert keys(board, "PARTY")["verdict"]["text"] == "Good for $6."
    press(board, "Y is a consonant")
    assert controller(board)["verdict"]["text"] == "Good for $3."
    press(board, "Play")
    assert str(board.game.moves[0]) == "spell PARTY:v"


def test_typing_reaches_for_x_and_z():
    board = board_at("ASET", patents="XZ")
    keys(board, "ASS")
    assert tray(board) == ["A S SZ"]
    keys(board, "ETS")
    assert tray(board) == ["A S SX E T SZ"]
    press(board, "Play ASSETS")
    assert purse(board.game) == (4, 1)


def test_x_and_z_have_buttons():
    board = board_at("BELL", "SUU", "XZ")
    keys(board, "BEL")
    press(board, "X: use")
    send(board, "tap", card=controller(board)["rows"][0][2]["id"])
    press(board, "Z: add")
    assert tray(board) == ["B E L LX SZ"]


def test_space_starts_the_second_word_and_hand_cards_are_shared_out():
    board = board_at("BEDCHIK", "ERA", "V")
    keys(board, "BED ERA")
    assert tray(board) == ["B Epool D", "E Rpool Apool"]
    press(board, "Play BED and ERA")
    assert purse(board.game) == (2, 0)


def test_q_swaps_a_card():
    board = board_at("ABCDEHI", patents="Q", top="Z")
    press(board, "Q: swap")
    keys(board, "B")
    press(board, "Swap B")
    assert hand(board) == "ACDEHIZ"
    assert controller(board)["chips"] == []


def test_a_patent_is_previewed_and_then_bought():
    board = board_at("JOKER")
    keys(board, "JOKER")
    press(board, "Play")
    assert receipt(keys(board, "EJ"))[:3] == ["You have $3", "Price −$2", "Left $1"]
    press(board, "Buy J for $2")
    assert board._scene["players"][0]["progress"]["label"] == "Patents $2 of $45"
    assert controller(board)["market"][9]["status"] == "owned by Ada"


def test_a_discard():
    board = board_at("AABCDEH", top="YZ")
    press(board, "Discard instead")
    assert keys(board, "AA")["verdict"]["text"] == "You will draw 2 new cards."
    press(board, "Discard 2")
    assert hand(board) == "BCDEHYZ"


def test_overruling_keeps_the_word_in_the_tray():
    board = board_at("BLORP")
    keys(board, "BLORP")
    press(board, "The table allows BLORP")
    press(board, "Play BLORP")
    assert [str(move) for move in board.game.moves] == ["allow BLORP", "spell BLORP"]


def test_the_table_can_overturn_a_challenge():
    board = board_at("BLORP", judge="challenge")
    board.game.play("BLORP")
    board.game.play("challenge")
    assert controller(board)["receipt"]["void"] == "Fell to a challenge"
    press(board, "The table allows the word")
    assert purse(board.game) == (3 + 1, 0)


def test_hints_come_in_stages_and_the_last_lays_the_word():
    board = board_at("PLANT", words=["plan", "plant"])
    assert [press(board, "Hint")["position"]["hint"] for _ in range(4)] == [
        "There is a word worth $3.",
        "Look for 5 letters, starting with P.",
        "Its meaning (noun): a living thing with leaves that grows in the ground",
        "Try PLANT, for $3.",
    ]
    assert tray(board) == ["P L A N T"]
