import { emit } from "./events.js";
import { recall, remember } from "./storage.js";

/** How this device shows the app. They outlast a sign-out. */
export const preferences = {
  theme: "auto",
  numbers: false,
  sound: false,
  vibration: true,
  auto_next: false,
  .../** @type {{}} */ (recall("preferences")),
};

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
  applyTheme();
  emit("preferences");
}

export function applyTheme() {
  const system = darkSystem.matches ? "dark" : "light";
  document.documentElement.dataset.theme = preferences.theme === "auto" ? system : preferences.theme;
  const background = getComputedStyle(document.body).backgroundColor;
  for (const tag of document.querySelectorAll("[name=theme-color]")) tag.setAttribute("content", background);
}

darkSystem.addEventListener("change", applyTheme);
