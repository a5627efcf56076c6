"""Playing a stored match again under the rules: whose turn each was, what it did, and how it all ended."""

from gomoku_async.platform.language import ENGLISH
from gomoku_async.play.opening import check_answer, kind_for, what_is_due
from gomoku_async.rules import OPENINGS, PASS, Answer, Choice, Color, Place, Point, Position, Refusal, Step
from gomoku_async.simulator.history import StoredMatch, StoredTurn, act_of


def fault_in(stored: StoredMatch) -> str | None:
    replay = _Replay(stored)
    for turn in stored.turns:
        try:
            replay.take(turn)
        except Refusal as refusal:
            return f"Turn {turn.number} is illegal: {ENGLISH.say(refusal.phrase)}"
        if replay.position.board.cells != turn.cells:
            return f"Turn {turn.number}'s board is not what its moves give."
    position, outcome = replay.position, stored.outcome
    if (position.board.cells, list(position.moves)) != (stored.cells, stored.moves):
        return "The match's board or moves are not what its turns give."
    if stored.turns and stored.colors and stored.colors[replay.black] != Color.BLACK:
        return "The players' colours are not what their choices give."
    earned = position.ending and (position.ending.reason, position.ending.winner)
    on_the_board = outcome and outcome.reason in ("five", "full_board")
    if earned != ((outcome.reason, outcome.winner) if outcome and on_the_board else None):
        return f"The board does not give the outcome {outcome}."
    return None


class _Replay:
    def __init__(self, stored: StoredMatch) -> None:
        # The opening's zones are judged step by step, so the position needn't know them.
        self.position = Position.start(stored.rule, stored.size)
        # The first seat of the side that holds black.
        self.black = (stored.turns[0].seat or 0) % 2 if stored.turns else 0
        self._opening = OPENINGS[stored.opening]
        self._team_size = len(stored.players) // 2
        self._answers: list[Answer] = []
        self._before_each_move: list[tuple[int | None, Position]] = []

    def take(self, turn: StoredTurn) -> None:
        if turn.kind == "takeback":
            return self._take_back(turn.seat)
        ply = len(self.position.moves)
        step = next(iter(self._opening.steps_left(ply, self._answers)), None)
        side = self.black ^ ((step.by if step else self.position.to_move) is Color.WHITE)
        if turn.seat != side + 2 * (ply // 2 % self._team_size):
            raise Refusal("not_your_turn", "errors.not_your_turn")
        if turn.kind != kind_for(step):
            raise Refusal("not_allowed", what_is_due(step))
        if step:
            self._answer(step, turn.point or "")
        if turn.kind in ("move", "pick"):
            self._before_each_move.append((turn.seat, self.position))
            self.position = self.position.play(turn.point or PASS)
        return None

    def _answer(self, step: Step, text: str) -> None:
        if isinstance(step, Place):
            size = self.position.board.size
            if objection := step.objection(Point.parse(text, size), size):
                raise Refusal("opening_rule", objection)
            return
        act = check_answer(step, self.position, act_of(kind_for(step), text))
        if isinstance(act.value, Choice | int | tuple):
            self._answers.append(act.value)
        self.black ^= act.value == step.by.other.value

    def _take_back(self, asker: int | None) -> None:
        while self._before_each_move:
            seat, self.position = self._before_each_move.pop()
            if seat == asker:
                return
        raise Refusal("not_allowed", "errors.nothing_was_taken_back")
