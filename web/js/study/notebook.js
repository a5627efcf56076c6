import { api, ignoreApiError } from "../core/api.js";
import { h } from "../core/dom.js";
import { on } from "../core/events.js";
import { recall, remember } from "../core/storage.js";
import { t } from "../core/text.js";
import { field } from "../ui/fields.js";
import { explain } from "../ui/screen.js";

const TYPING_PAUSE_MS = 800;

/**
 * The player's private note and saved variations. Null offline, where saving could overwrite unseen ones.
 * @param {string} id @param {AbortSignal} signal
 */
export async function openNotebook(id, signal) {
  const path = `/matches/${id}/notes`;
  // Typing stays on the device until the server has it.
  const unsavedKey = `own.note.${id}`;
  /** @type {{note: string, variations: {moves: string[]}[]} | undefined} */
  const stored = await api("GET", path).catch(ignoreApiError);
  if (!stored) return null;
  let variations = stored.variations.map(({ moves }) => moves);
  let pause = 0;
  const note = h("textarea", { rows: 3, dir: "auto" }, recall(unsavedKey) ?? stored.note);
  const state = h("span", { role: "status" }, t("study.note_hint"));

  /** @param {string[][]} next */
  async function saveVariations(next) {
    const typed = note.value;
    await api("PUT", path, { note: typed, variations: next.map((moves) => ({ moves })) });
    variations = next;
    if (recall(unsavedKey) === typed) remember(unsavedKey, null);
  }

  async function saveNote() {
    clearTimeout(pause);
    if (recall(unsavedKey) === null) return;
    state.textContent = await saveVariations(variations).then(() => t("study.note_saved"), explain);
  }

  note.oninput = () => {
    remember(unsavedKey, note.value);
    state.textContent = t("study.note_hint");
    clearTimeout(pause);
    pause = setTimeout(saveNote, TYPING_PAUSE_MS);
  };
  on("refresh", saveNote, signal);
  signal.addEventListener("abort", saveNote);
  return { noteField: field(t("study.note"), note, state), variations: () => variations, saveVariations };
}
