import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { me, setMe } from "../core/session.js";
import { t } from "../core/text.js";
import { field, toggle, valuesOf } from "../ui/fields.js";
import { explain, smallButton, toast } from "../ui/screen.js";

const USUAL = { start: "22:00", end: "08:00" };

/** Saved as they are changed. @param {Me} player */
export function quietHours(player) {
  const { start, end } = player.quiet_hours ?? USUAL;
  const time = (/** @type {string} */ name, /** @type {string} */ value) =>
    field(t(`settings.quiet.${name}`), h("input", { type: "time", name, value }));
  const zone = h("div", { class: "contents" });
  const hours = h(
    "div",
    { class: "stack" },
    h("div", { class: "pairs" }, time("start", start), time("end", end)),
    zone,
  );
  const problem = h("p", { class: "problem", role: "alert" });
  const element = h(
    "form",
    { class: "card" },
    toggle(
      t("settings.quiet.title"),
      { name: "quiet", checked: !!player.quiet_hours },
      t("settings.quiet.hint"),
    ),
    hours,
    problem,
  );
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  let saving = Promise.resolve();

  /** @param {Partial<Me>} changes */
  async function save(changes) {
    try {
      setMe(await api("PATCH", "/me", changes));
      problem.textContent = "";
      toast(t("settings.saved"));
    } catch (error) {
      problem.textContent = t("settings.not_saved", { reason: explain(error) });
    }
    render();
  }

  function render() {
    hours.hidden = !valuesOf(element).quiet;
    const adopt = smallButton(t("settings.quiet.use_zone", { zone: spoken(ownZone) }), () =>
      save({ timezone: ownZone }),
    );
    const saved = me?.timezone ?? "UTC";
    fill(
      zone,
      h("p", { class: "hint" }, t("settings.quiet.zone", { zone: spoken(saved) })),
      saved !== ownZone && adopt,
    );
  }

  element.onsubmit = (event) => event.preventDefault();
  element.onchange = () => {
    const { quiet, start, end } = valuesOf(element);
    render();
    if (quiet && !(start && end)) problem.textContent = t("settings.quiet.incomplete");
    // One after another, so that the last change is the one that stays.
    else saving = saving.then(() => save({ quiet_hours: quiet ? { start, end } : null }));
  };
  render();
  return element;
}

/** @param {string} zone */
const spoken = (zone) => zone.replaceAll("_", " ");
