/**
 * What a failed send means for a queued move. Sending it again is always safe, because it carries
 * its turn, so only a clear refusal by the server ends the attempts.
 * @param {QueuedMove} move @param {{status: number, code: string, message: string}} error
 * @returns {QueuedMove}
 */
export function afterFailure(move, { status, code, message }) {
  const passing = status === 0 || status === 408 || status === 429 || status >= 500;
  return passing
    ? { ...move, state: "unsent" }
    : { ...move, state: "refused", refusal: { code, detail: message } };
}

/** Whether the move's stone belongs on this board. @param {QueuedMove | null} move @param {Match} match */
export function isPending(move, match) {
  return !!move && move.state !== "refused" && move.body.expected_turn === match.turn && !match.outcome;
}

/**
 * Whether the player still has to answer this match, or to learn that their move was not played.
 * @param {QueuedMove | null} move @param {Match} match
 */
export function needsPlayer(move, match) {
  if (move?.state === "refused") return true;
  return match.needs_you && !isPending(move, match);
}

/** Whether an answer about `sent` says anything about the move now stored. */
export function isSameMove(/** @type {QueuedMove | null} */ stored, /** @type {QueuedMove} */ sent) {
  return stored?.body.expected_turn === sent.body.expected_turn && stored.body.point === sent.body.point;
}

/** Milliseconds to wait after this many failures running. @param {number} failures @param {number} chance 0 to 1 */
export function backOff(failures, chance) {
  return Math.min(30000, 500 * 2 ** failures) * (0.5 + chance / 2);
}
