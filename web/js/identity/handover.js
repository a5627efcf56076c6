// The link code that carries a player out of this browser. It is kept in a cookie because the server
// puts it into the manifest's start address, which is all that a new Home Screen app is sure to be given.

import { api } from "../core/api.js";

const COOKIE = "gomoku_handover";
// Less than the code lives, so that one which is still offered has time left to be used.
const SECONDS = 7 * 60;

export const handoverCode = () => document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1];

export async function newHandover() {
  /** @type {LinkCode} */
  const { code } = await api("POST", "/me/link-codes");
  setCookie(code, SECONDS);
  return code;
}

export const forgetHandover = () => setCookie("", 0);

/** @param {string} code @param {number} seconds */
function setCookie(code, seconds) {
  document.cookie = `${COOKIE}=${code}; Max-Age=${seconds}; Path=/; SameSite=Lax${location.protocol === "https:" ? "; Secure" : ""}`;
}

export const codeInAddress = () => new URLSearchParams(location.hash.slice(1)).get("code");
