/** @typedef {Record<string, any>} Props Attributes, plus `on…` handlers and a `style` object. */

/** @type {WeakMap<Element, string[]>} */
const handlerNames = new WeakMap();

/**
 * Builds an element. Strings become text nodes, so nothing that a player wrote is ever parsed.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {Child[]} children
 */
export function h(tag, props, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {Child[]} children
 */
export function svg(tag, props, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/**
 * Like `fill`, but keeps the elements already there, and with them focus and a press under way.
 * An element whose `data-key` differs is replaced. Handlers must not hold on to the new elements.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = nodes(children);
  const keys = new Set(wanted.map(keyOf));
  for (const node of [...parent.childNodes]) if (keyOf(node) && !keys.has(keyOf(node))) node.remove();
  wanted.forEach((next, index) => {
    const present = parent.childNodes[index];
    if (present?.nodeName === next.nodeName && keyOf(present) === keyOf(next)) update(present, next);
    else parent.insertBefore(next, present ?? null);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/** @param {any} present @param {any} next */
function update(present, next) {
  if (present === next) return;
  if (present instanceof Text) {
    if (present.data !== next.data) present.data = next.data;
    return;
  }
  // A field that the player has touched ignores its attributes.
  if (present.defaultSelected !== next.defaultSelected) present.selected = next.defaultSelected;
  if (present.defaultChecked !== next.defaultChecked) present.checked = next.defaultChecked;
  // Only the action that is under way sets and clears this.
  if (present.hasAttribute("aria-busy")) next.setAttribute("aria-busy", "true");
  for (const name of present.getAttributeNames()) if (!next.hasAttribute(name)) present.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    if (name === "style") present.style.cssText = value;
    else if (present.getAttribute(name) !== value) present.setAttribute(name, value);
  }
  const handlers = handlerNames.get(next) ?? [];
  for (const name of [...(handlerNames.get(present) ?? []), ...handlers]) present[name] = next[name];
  handlerNames.set(present, handlers);
  patch(present, ...next.childNodes);
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element @param {Props | undefined} props @param {Child[]} children
 */
function build(element, props = {}, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value == null) continue;
    if (name.startsWith("on")) {
      Object.assign(element, { [name]: value });
      handlerNames.set(element, [...(handlerNames.get(element) ?? []), name]);
    } else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children @param {Node[]} [found] */
function nodes(children, found = []) {
  for (const child of children) {
    if (Array.isArray(child)) nodes(child, found);
    else if (child instanceof Node) found.push(child);
    else if (child != null && child !== false && child !== "") found.push(new Text(String(child)));
  }
  return found;
}
