// The neighbourhood of one state: where it came from, and where its moves lead.

import { button, html } from "./dom.js";
import { verdictOf } from "./facts.js";
import { endOf, moveName, movesOf, original, tagOf } from "./graph.js";
import { portrait } from "./picture.js";

/** @import { Data } from "./data.js" */
/** @import { Focus } from "./stage.js" */

/** The most cards in a row. More moves than this stand in a block, and hide their own. */
const ROW = 8;

/**
 * @param {Data} data
 * @param {Focus} focus
 * @param {Set<string>} hiddenTags
 * @param {(node: number) => void} choose
 */
export function neighbourhood(data, focus, hiddenTags, choose) {
  const step = focus.step ?? Infinity;
  const next = focus.ahead?.[0];

  /** A node that a trace has replaced is valid until then. @param {number} node */
  const tagNow = (node) =>
    tagOf(data, node) === "duplicate" && focus.step !== undefined && step < data.left[node] ? "valid" : tagOf(data, node);

  /** @param {number} node */
  const movesShown = (node) =>
    movesOf(data, node).filter((move) => {
      const target = data.target[move];
      return !hiddenTags.has(tagNow(target)) && (focus.step === undefined || data.born[target] <= step);
    });

  /** @param {number} node */
  const card = (node) => {
    const element = button(`card ${tagNow(node)}`, () => choose(node), portrait(data, node, data.pictured));
    const note = data.words[data.rule[node]] || data.words[data.values?.[node]];
    if (note) element.append(html("small", "", note));
    element.title = data.texts[node];
    return element;
  };

  /** @param {number[]} moves @param {(node: number) => number[]} beyond @returns {HTMLElement[]} */
  const branches = (moves, beyond) => {
    const items = moves.map((move) => {
      const label = html("span", "move-label", moveName(data, move), ...(focus.secret ? [] : verdictOf(data, move)));
      const target = data.target[move];
      return html("li", move === next ? "next" : "", label, card(target), ...branches(beyond(target), () => []));
    });
    const list = html("ul", moves.length > ROW ? "block" : "branches", ...items);
    list.style.setProperty("--columns", String(Math.ceil(Math.sqrt(1.5 * moves.length))));
    return moves.length === 0 ? [] : [list];
  };

  const centre = focus.step === undefined ? original(data, focus.node) : focus.node;
  const moves = movesShown(centre);
  const onward = (/** @type {number} */ node) => movesShown(node).filter((move) => data.target[move] !== centre);
  const leaves = moves.reduce((sum, move) => sum + Math.max(1, onward(data.target[move]).length), 0);

  const tree = html("div", "nearby");
  const last = focus.route.at(-1);
  if (last !== undefined) {
    const before = focus.step === undefined ? endOf(data, focus.route.slice(0, -1)) : data.parent[focus.node];
    tree.append(card(before), html("span", "move-label came", moveName(data, last)));
  }
  const current = card(focus.node);
  current.classList.add("current");
  tree.append(current, ...branches(moves, leaves <= ROW ? onward : () => []));
  return tree;
}
