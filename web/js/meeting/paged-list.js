import { api } from "../core/api.js";
import { t } from "../core/text.js";
import { button } from "../ui/screen.js";
import { listOr } from "./parts.js";

/**
 * A list's first page, and a button for the next.
 * @param {string} path With a query. @param {(item: any) => Node} row @param {string} otherwise
 */
export async function pagedList(path, row, otherwise) {
  let page = await api("GET", path);
  const list = listOr(page.items.map(row), otherwise);

  async function showMore() {
    page = await api("GET", `${path}&cursor=${page.next}`);
    list.append(...page.items.map(row));
    more.hidden = !page.next;
  }

  const more = button(t("lobby.more"), showMore, { class: "quiet", hidden: !page.next });
  return [list, more];
}
