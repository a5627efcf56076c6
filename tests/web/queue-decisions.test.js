import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterFailure,
  afterSuccess,
  backOff,
  isPending,
  isSameMove,
  needsPlayer,
} from "../../web/js/core/queue-decisions.js";

const move = { match: "m", body: { point: "h8", expected_turn: 4 }, state: "sending" };
const match = { turn: 4, outcome: null, needs_you: true };

test("a move is kept for another try unless the server clearly refused it", () => {
  for (const status of [0, 408, 429, 500, 502, 503]) {
    assert.deepEqual(afterFailure(move, { status, code: "any", message: "" }), { ...move, state: "unsent" });
  }
});

test("a refused move keeps the reason, to tell the player", () => {
  for (const status of [401, 403, 404, 409, 422]) {
    const { state, refusal } = afterFailure(move, { status, code: "stale_turn", message: "Too late." });
    assert.deepEqual([state, refusal], ["refused", { code: "stale_turn", detail: "Too late." }]);
  }
});

const planned = { ...move, body: { ...move.body, message: "Hi", plan: [["i9", "g8"]] } };
const illegal = { status: 422, code: "opening_rule", message: "Line 1. Too near." };

test("a refusal that may be the plan's sends the move once more, without the plan", () => {
  const bare = afterFailure(planned, illegal);
  assert.deepEqual([bare.state, bare.body], ["sending", { ...move.body, message: "Hi" }]);
  assert.equal(afterFailure(bare, illegal).state, "refused");
});

test("a failure that can't be the plan's leaves the plan on the move", () => {
  for (const [status, code, state] of [
    [409, "stale_turn", "refused"],
    [403, "not_seated", "refused"],
    [503, "unavailable", "unsent"],
  ]) {
    const failed = afterFailure(planned, { status, code, message: "" });
    assert.deepEqual([failed.state, failed.body], [state, planned.body]);
  }
});

test("a move that was played without its plan needs the player, even if it took several tries", () => {
  const delayed = afterFailure(afterFailure(planned, illegal), { status: 0, code: "offline", message: "" });
  const played = afterSuccess(delayed);
  assert.deepEqual([played.state, played.planFault], ["plan_refused", illegal.message]);
  assert.equal(needsPlayer(played, { ...match, needs_you: false }), true);
  assert.equal(isPending(played, match), false);
  assert.equal(afterSuccess(planned), null);
});

test("a queued stone is drawn only on the position that it was chosen for", () => {
  assert.equal(isPending(move, match), true);
  assert.equal(isPending(move, { ...match, turn: 5 }), false);
  assert.equal(isPending(move, { ...match, outcome: { result: "win" } }), false);
  assert.equal(isPending({ ...move, state: "refused" }, match), false);
  assert.equal(isPending(null, match), false);
});

test("a match with a move on its way no longer needs the player, until that move is refused", () => {
  assert.equal(needsPlayer(null, match), true);
  assert.equal(needsPlayer({ ...move, state: "unsent" }, match), false);
  assert.equal(needsPlayer({ ...move, state: "refused" }, match), true);
  assert.equal(needsPlayer(null, { ...match, needs_you: false }), false);
  assert.equal(needsPlayer({ ...move, state: "refused" }, { ...match, needs_you: false }), true);
});

test("a late answer about one move says nothing about the next", () => {
  assert.equal(isSameMove({ ...move, state: "unsent" }, move), true);
  assert.equal(isSameMove({ ...move, body: { point: "h8", expected_turn: 6 } }, move), false);
  assert.equal(isSameMove({ ...move, body: { pass: true, expected_turn: 4 } }, move), false);
  assert.equal(isSameMove(null, move), false);
});

test("waits double, are spread by chance, and never pass half a minute", () => {
  assert.deepEqual(
    [0, 1, 2].map((failures) => backOff(failures, 1)),
    [500, 1000, 2000],
  );
  assert.equal(backOff(2, 0), 1000);
  assert.equal(backOff(5000, 1), 30000);
});
