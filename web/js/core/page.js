/**
 * What the server wrote into the page. `has_cookie` is null in the copy that is kept for offline use.
 * @type {{assets: string, routes: Record<string, string>, strings: Record<string, any>,
 *   all_strings: boolean, has_cookie: boolean | null}}
 */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");

export const language = document.documentElement.lang;

/** @type {Promise<unknown>[]} */
const stylesheets = [];

/**
 * Adds `css/NAME.css`. Call it at the top of a module with a literal name: the server looks for such
 * calls, to link a screen's stylesheets from the page itself.
 * @param {string} name
 */
export function useStyles(name) {
  const href = `${page.assets}/css/${name}.css`;
  if (document.querySelector(`link[href="${href}"]`)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  stylesheets.push(new Promise((done) => (link.onload = link.onerror = done)));
  document.head.append(link);
}

/**
 * Wraps every dynamic import: the module is ready once its stylesheets and strings are there too.
 * @template Module
 * @param {Promise<Module>} loading
 */
export async function lazy(loading) {
  const [module] = await Promise.all([loading, page.all_strings || fetchStrings()]);
  await Promise.all(stylesheets);
  return module;
}

async function fetchStrings() {
  const response = await fetch(`${page.assets}/locales/${language}.json`);
  if (!response.ok) throw new Error(`The catalogue answered ${response.status}`);
  Object.assign(page, { strings: await response.json(), all_strings: true });
}
