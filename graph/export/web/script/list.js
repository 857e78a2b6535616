// The List tab: the states at a depth, the goals, the dead ends, or those that match a text.

import { button, code, fill, find, html, itemList } from "./dom.js";
import { isDeadEnd, routeTo, UNKNOWN } from "./graph.js";
import { matches } from "./match.js";
import { say } from "./messages.js";
import { statePicture } from "./picture.js";

/** @import { Explorer, Tab } from "./explorer.js" */
/** @import { Place } from "./place.js" */

/**
 * @typedef {object} Filter
 * @property {string} kind One of FILTERS.
 * @property {string} depth As typed: "" for any, "7" or "10-14".
 * @property {string} find A text to match, or "".
 * @property {number} page Counted from 0.
 */

/** @type {Filter} */
export const NO_FILTER = { kind: "all", depth: "", find: "", page: 0 };
export const FILTERS = ["all", "goals", "dead-ends", "illegal", "duplicates"];

const PAGE_SIZE = 60;

/** @implements {Tab} */
export class List {
  #kind = find("#list-kind", HTMLSelectElement);
  #depth = find("#list-depth", HTMLInputElement);
  #explorer;

  /** @param {Explorer} explorer */
  constructor(explorer) {
    this.#explorer = explorer;
    this.#kind.addEventListener("change", () => this.#change({ kind: this.#kind.value }));
    this.#depth.addEventListener("input", () => this.#change({ depth: this.#depth.value }, "depth"));
  }

  /** @param {Place} place */
  render({ filter, node }) {
    const { data, now } = this.#explorer;
    this.#kind.value = filter.kind;
    if (this.#depth.value !== filter.depth) this.#depth.value = filter.depth;
    const nodes = this.#select(filter);
    const page = Math.min(filter.page, Math.max(0, Math.ceil(nodes.length / PAGE_SIZE) - 1));
    const [first, end] = [page * PAGE_SIZE, Math.min(nodes.length, (page + 1) * PAGE_SIZE)];

    const summary = html("p", "summary", html("b", "", data.tree ? say("nodes", nodes.length) : say("states", nodes.length)));
    if (filter.find) summary.append(say("thatMatch", filter.find), button("link", () => this.#change({ find: "" }), say("clear")));
    if (nodes.length > PAGE_SIZE) {
      const turn = (/** @type {number} */ to, /** @type {string} */ label) => {
        const element = button("", () => this.#change({ page: to }, "page"), label);
        element.disabled = to < 0 || to * PAGE_SIZE >= nodes.length;
        return element;
      };
      summary.append(html("span", "pages", turn(page - 1, say("previousPage")), say("listed", first + 1, end), turn(page + 1, say("nextPage"))));
    }
    const cards = nodes.slice(first, end).map((each) => {
      const picture = statePicture(data, each);
      const about = data.depth[each] < 0 ? say("unreachable") : say("atDepth", data.depth[each]);
      const text = picture.textContent === data.texts[each] && picture.matches(".label") ? [] : [code(data.texts[each])];
      const card = button(`card ${now.tag(each)}`, () => this.#explorer.seek(each), picture, ...text, html("small", "", about));
      card.classList.toggle("current", each === node);
      return card;
    });
    const unknown = filter.kind === "dead-ends" && data.distance.subarray(now.first, now.end).includes(UNKNOWN);
    fill(find("#list-panel", HTMLElement), [summary, ...(unknown ? [html("p", "note", say("deadEndsUnknown"))] : []), itemList("cards", cards)]);
    return { route: routeTo(data, node), listed: nodes.length < now.end - now.first ? nodes : [] };
  }

  /** @param {Filter} filter */
  #select({ kind, depth, find: typed }) {
    const { data, now } = this.#explorer;
    const bounds = depth.normalize("NFKC").replaceAll(",", "").match(/\d+/g)?.map(Number) ?? [];
    const [least, most] = [Math.min(...bounds), Math.max(...bounds)];
    const tag = { goals: "goal", illegal: "illegal", duplicates: "duplicate" }[kind];
    const nodes = typed ? matches(data, typed).all.filter((node) => now.has(node)) : now.nodes();
    return nodes.filter(
      (node) =>
        (depth.trim() === "" || (least <= data.depth[node] && data.depth[node] <= most)) &&
        (kind === "dead-ends" ? isDeadEnd(data, node) : !tag || now.tag(node) === tag),
    );
  }

  /** @param {Partial<Filter>} changes @param {string} [run] */
  #change(changes, run) {
    const { history } = this.#explorer;
    history.visit({ filter: { ...history.place.filter, page: 0, ...changes } }, run);
  }
}
