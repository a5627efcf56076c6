import { h } from "../core/dom.js";
import { useStyles } from "../core/page.js";
import { me } from "../core/session.js";
import { t } from "../core/text.js";
import { explain } from "./screen.js";

useStyles("fields");

/** @param {string} label @param {HTMLElement} control @param {Child} [hint] */
export const field = (label, control, hint) =>
  h(
    "div",
    { class: "field" },
    h("label", {}, h("span", {}, label), control),
    hint && h("p", { class: "hint" }, hint),
  );

/** @param {string} name @param {[string | number, string][]} options Values and their labels. @param {unknown} chosen */
export const select = (name, options, chosen) =>
  h(
    "select",
    { name },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** Radio buttons drawn side by side. */
export function segments(
  /** @type {string} */ legend,
  /** @type {string} */ name,
  /** @type {[string | number, Child][]} */ options,
  /** @type {unknown} */ chosen,
) {
  const choices = options.map(([value, label]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen }),
      h("span", {}, label),
    ),
  );
  return h("fieldset", { class: "field" }, h("legend", {}, legend), h("div", { class: "segments" }, choices));
}

/** @param {string} label @param {import("../core/dom.js").Props} props For the checkbox. @param {string} [hint] */
export const toggle = (label, props, hint) =>
  h(
    "label",
    { class: "toggle" },
    h("span", {}, label, hint && h("small", { class: "hint" }, hint)),
    h("input", { type: "checkbox", role: "switch", ...props }),
  );

/** True until the player has chosen a name. */
export const isNameless = () => !me || me.name === "Guest";

export const nameField = () =>
  field(
    t("common.your_name"),
    h("input", {
      name: "name",
      autocomplete: "nickname",
      placeholder: t("common.name_example"),
      dir: "auto",
    }),
  );

/**
 * A form that submits once at a time, and shows a refusal above its last child.
 * @param {(values: Record<string, string>) => unknown} submit @param {Child[]} children
 */
export function form(submit, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  const element = h("form", { class: "stack" }, children.slice(0, -1), problem, children.at(-1));
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    problem.textContent = "";
    try {
      await submit(valuesOf(element));
    } catch (error) {
      problem.textContent = explain(error);
      problem.scrollIntoView({ block: "center" });
    } finally {
      element.removeAttribute("aria-busy");
    }
  };
  return element;
}

/** @param {HTMLFormElement} element */
export const valuesOf = (element) =>
  Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));
