"""What every game must do."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest

import tycoonkit
from tests.conformance.games import SETUPS, SUBJECTS, play_out


def any_move(view, rng):
    return rng.choice(list(view.legal_moves()))


@pytest.fixture(
    scope="module", params=[(name, seed) for name in SETUPS for seed in (0, 1)], ids=str
)
def played(request):
    """A subject, and a game of it played to the end at random."""
    name, seed = request.param
    subject, setup = SETUPS[name]
    return subject, play_out(subject.module.Game(seed=seed, **setup), [any_move], seed)


def positions(finished, every=1):
    """The game at each of its positions, from the last to the first."""
    game = copy.copy(finished)
    for count in range(len(game.moves), -1, -1):
        if count % every == 0:
            yield game
        if count:
            game.undo()


def test_a_random_game_ends_with_scores_and_a_winner(played):
    _, game = played
    assert (game.over, game.to_move, list(game.legal_moves())) == (True, None, [])
    assert [type(score) for score in game.scores] == [int] * len(game.players)
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}


def test_every_legal_move_is_accepted_and_survives_notation(played):
    rng, most = Random(0), played[0].moves_tried
    for game in positions(played[1], every=5):
        moves = list(game.legal_moves())
        assert moves or game.over
        assert len(set(map(str, moves))) == len(moves)
        for move in moves if len(moves) <= most else rng.sample(moves, most):
            game.play(move)
            after = game.state
            assert game.undo() == move
            game.play(str(move))
            assert (game.state, game.undo()) == (after, move)


def test_only_the_seat_to_move_has_moves(played):
    for game in positions(played[1], every=7):
        for seat in (None, *range(len(game.players))):
            has_moves = next(iter(game.view(seat).legal_moves()), None) is not None
            assert has_moves == (seat is not None and seat == game.to_move)


def test_a_refused_move_names_a_rule_and_changes_nothing(played):
    subject, finished = played
    rng, refused = Random(0), 0
    for game in positions(finished, every=3):
        before = game.state, game.moves
        for move in [*rng.sample(finished.moves, 8), "", "?!", object()]:
            try:
                game.play(move)
            except tycoonkit.IllegalMove as error:
                refusal = pickle.loads(pickle.dumps(error))
            else:
                game.undo()
                continue
            refused += 1
            assert refusal.rule in subject.rule_ids
            assert str(refusal).endswith(".")
            assert (game.state, game.moves) == before
    assert refused > 50


def test_pieces_are_conserved(played):
    subject, finished = played
    for game in positions(finished):
        assert subject.pieces(game.state) == subject.pieces(finished.state)


def test_undo_and_replay_restore_an_equal_state(played):
    _, finished = played
    backwards = [game.state for game in positions(finished)]
    *_, game = positions(finished)
    forwards = [game.state]
    for move in finished.moves:
        game.play(move)
        forwards.append(game.state)
    assert forwards == backwards[::-1]
    assert len(set(forwards)) == len(forwards)


def test_a_state_cannot_be_changed(played):
    with pytest.raises(AttributeError):
        played[1].state.to_move = 0


def test_pickle_and_save_restore_an_equal_game(played, tmp_path):
    for game in positions(played[1], every=20):
        game.save(tmp_path / "game.json")
        assert pickle.loads(pickle.dumps(game.state)) == game.state
        for twin in (tycoonkit.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game))):
            assert (twin.state, twin.moves, twin.log) == (game.state, game.moves, game.log)
            assert (twin.players, twin.rules) == (game.players, game.rules)


def test_views_hold_no_secret(played):
    subject, finished = played
    rng = Random(0)
    for game in positions(finished, every=4):
        for seat in (None, *range(len(game.players))):
            twin = copy.copy(game)
            twin.seed += 1
            twin.timeline.states[-1] = subject.with_other_secrets(game.state, seat, rng)
            assert twin.state != game.state
            assert twin.view(seat) == game.view(seat)
            assert repr(twin.view(seat)) == repr(game.view(seat))


def test_the_log_and_the_score_lines_cite_rules(played):
    subject, game = played
    lines = [*game.log, *game.score_lines(0)]
    assert {line.rule for line in lines} <= subject.rule_ids
    assert not any("{" in str(line) for line in lines)


@pytest.mark.parametrize("name", SETUPS)
def test_the_standard_bots_finish_a_game(name):
    subject, setup = SETUPS[name]
    assert {"random", "greedy", "expert"} <= set(subject.module.BOTS)
    for bot in subject.module.BOTS.values():
        assert play_out(subject.module.Game(seed=2, **setup), [bot], 2).winners


@pytest.mark.parametrize("module", [it.module for it in SUBJECTS], ids=lambda it: it.__name__)
def test_simulate_gives_the_same_results_in_other_processes(module):
    here = tycoonkit.simulate(module, ["greedy", "expert"], games=4, seed=1)
    with ProcessPoolExecutor(2) as pool:
        assert tycoonkit.simulate(module, ["greedy", "expert"], 4, 1, executor=pool) == here
