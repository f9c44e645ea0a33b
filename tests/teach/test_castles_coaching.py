from datetime import date
from itertools import islice, product
from random import Random

import pytest

from tycoonkit import IllegalMove, castles, teach
from tycoonkit.castles.options import SECRETS
from tycoonkit.castles.teaching.lessons.tables import table
from tycoonkit.teach.coach import coach_for

COACH = coach_for("castles")


def sentences(items):
    return [str(item.sentence) for item in items]


def every_place(castle, room):
    """Try each cell and turn. Places that look the same are kept once."""
    xs, ys = zip(*(cell for tile in castle.tiles for cell in tile.cells), strict=True)
    reach = 4 if room.kind == "passage" else 8
    across, down = range(min(xs) - reach, max(xs) + 2), range(min(ys) - reach, max(ys) + 2)
    found = {}
    for x, y, turns in product(across, down, range(4)):
        try:
            built = castle.build(room, x, y, turns)
        except IllegalMove:
            continue
        fence = turns if room.kind == "outdoor" else None
        found[frozenset(built.tile.cells), frozenset(built.tile.doors), fence] = built
    return list(found.values())


@pytest.mark.parametrize(("level", "count"), [("easy", 3), ("medium", 3), ("hard", 1)])
def test_a_puzzle_has_one_best_answer_by_brute_force(level, count):
    for puzzle in islice(teach.puzzles(castles, level, seed=1), count):
        view = puzzle.game.view(0)
        [room] = [offer.room for offer in view.market if offer]
        answers = [[built] for built in every_place(view.castle, room)]
        if level == "hard":
            unused = [ware.room for ware in view.wares() if ware.room.kind == "passage"]
            answers += [
                [built, passage]
                for [built] in answers
                for piece in unused
                for passage in every_place(built.castle, piece)
            ]
        scores = [sum(built.points for built in answer) for answer in answers]
        assert scores.count(max(scores)) == 1
        assert str(puzzle.task).startswith(f"Score {max(scores)} with the {room.name}")
        assert ("one passage" in str(puzzle.task)) == (level == "hard")
        assert not puzzle.game.moves
        for answer, score in zip(answers, scores, strict=True):
            attempt = teach.Attempt(puzzle)
            for built in answer:
                if not attempt.verdict:
                    attempt.play(built)
            assert (attempt.verdict is not None and attempt.verdict.stars == 3) == (
                score == max(scores)
            )


def test_a_puzzle_wants_its_own_room():
    puzzle = teach.daily_puzzle(castles, date(2027, 1, 4))
    assert puzzle.game.state == teach.daily_puzzle(castles, date(2027, 1, 4)).game.state
    assert teach.Attempt(puzzle).play("take").rule == "turn.action"


def test_the_callers_rules_override_a_levels():
    puzzle = next(teach.puzzles(castles, "hard", rules=castles.Rules()))
    assert (puzzle.game.rules, len(puzzle.solution)) == (castles.Rules(), 1)


def test_a_review_names_the_bonus_that_was_missed():
    start = {"castles": [["build Lily Salon @-4,-1 r0"]], "market": ["Dumpling Kitchen"]}
    [turn] = teach.review(table("build Dumpling Kitchen @3,0 r1", **start), 0).turns
    assert (turn.played.worth, turn.best.worth) == (1, 6)
    assert [line.rule for line in turn.missed] == ["score.door", "score.door"]
    assert teach.Attempt(turn.again()).play("build Dumpling Kitchen @-4,-3 r0").stars == 3
    assert teach.Attempt(turn.again()).play("take").stars == 0


def test_a_review_sets_a_cheaper_rooms_own_points_against_the_chosen_ones():
    game = table("build Honey Store @0,-2 r0", market=["Amber Snug", "Honey Store"])
    [turn] = teach.review(game, 0).turns
    assert sentences(turn.missed) == [
        "The Amber Snug cost no more.",
        "Its own points are 5, against 2.",
    ]


def test_hints_come_in_stages_and_only_the_last_gives_the_move():
    game = table(castles=[["build Lily Salon @-4,-1 r0"]], market=["Dumpling Kitchen"])
    hints = COACH.hints(game.view(0))
    assert sentences(hints[:3]) == [
        "A good move scores 6 points now.",
        "Look at the Dumpling Kitchen.",
        "Try a door of the Lily Salon.",
    ]
    assert [hint.move is None for hint in hints] == [True, True, True, False]


def guided(game, bot="greedy"):
    """Play it out, and note the phase and round in which each rule is taught."""
    taught, rng = {}, Random(0)
    while True:
        if tip := next((tip for tip in COACH.tips(game, 0) if tip.rule not in taught), None):
            taught[tip.rule] = game.state.phase, game.state.round
        if game.over:
            return taught
        game.play(castles.BOTS[bot](game.view(game.to_move), rng))


def test_the_first_game_teaches_each_rule_when_it_first_matters():
    taught = guided(COACH.first_game()[0])
    assert taught["setup.players"] == ("keep", 0)
    assert (taught["round.price"], taught["place.door"]) == (("price", 1), ("turn", 1))
    assert {"score.door", "score.noise", "end.favors", "end.trigger", "end.money"} <= set(taught)
    assert not any(rule.startswith(("moat", "passage", "swan")) for rule in taught)


def test_secrets_has_tips_too():
    taught = guided(castles.Game(2, seed=1, rules=SECRETS))
    assert {"moat.inside", "moat.score", "passage.when", "swan.trade"} <= set(taught)


def test_a_whole_game_is_reviewed_by_round_and_each_best_turn_can_be_replayed():
    game = castles.Game(2, seed=1, rules=SECRETS)
    guided(game, "expert")
    turns, scores = teach.review(game, 0)
    assert (len(scores), scores[0], scores[-1]) == (game.state.round + 1, (0, 1), game.scores)
    assert any(turn.loss for turn in turns)
    for turn in turns:
        assert teach.Attempt(turn.again()).play(turn.best.move).stars == 3
