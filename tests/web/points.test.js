import assert from "node:assert/strict";
import { test } from "node:test";
import { placeOf, pointAt, starPoints, stonesOf } from "../../web/js/board/points.js";

test("a1 is at the bottom left, and the column after h is i", () => {
  assert.deepEqual([pointAt(0, 14, 15), pointAt(8, 0, 15), pointAt(19, 0, 20)], ["a1", "i15", "t20"]);
  assert.deepEqual(placeOf("i15", 15), { column: 8, row: 0 });
});

test("a pass places no stone but takes its turn", () => {
  assert.deepEqual(Object.fromEntries(stonesOf(["h8", "pass", "i9"])), {
    h8: { color: "black", number: 1 },
    i9: { color: "black", number: 3 },
  });
});

test("only a board of odd size has a star point in the centre", () => {
  assert.deepEqual(starPoints(15).sort(), ["d12", "d4", "h8", "l12", "l4"]);
  assert.deepEqual(starPoints(10).sort(), ["c3", "c8", "h3", "h8"]);
});
