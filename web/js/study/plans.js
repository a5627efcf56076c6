import { api } from "../core/api.js";
import { amend } from "../core/matches.js";

export const MOST_LINES = 30;
export const LONGEST_LINE = 30;

/** @param {Match} match @returns {Promise<string[][]>} */
export const fetchPlan = async (match) => (await api("GET", `/matches/${match.id}/plan`)).lines;

/** @param {Match} match As it stood when the lines were made. @param {string[][]} lines */
export async function savePlan({ id, turn }, lines) {
  if (lines.length) await api("PUT", `/matches/${id}/plan`, { expected_turn: turn, lines });
  else await api("DELETE", `/matches/${id}/plan`);
  amend(id, { planned: lines.length > 0 });
}
