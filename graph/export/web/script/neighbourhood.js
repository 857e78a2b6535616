// The neighbourhood of one state: where it came from, and where its moves lead.

import { button, html } from "./dom.js";
import { verdictOf } from "./facts.js";
import { endOf, moveName, movesOf, original, tagOf } from "./graph.js";
import { statePicture } from "./picture.js";

/** @import { Data } from "./data.js" */
/** @import { Focus } from "./viewer.js" */

/** The most cards in a row of a tree. */
const ROW = 10;
/** The most moves that are drawn. The panel lists them all. */
const MOVES_DRAWN = 200;

/**
 * Yields the neighbourhood in ever narrower forms: two moves deep, one move deep,
 * and with the moves in a block of ever fewer columns.
 * @param {Data} data
 * @param {Focus} focus
 * @param {Set<string>} hiddenTags
 * @param {(node: number) => void} choose
 */
export function* neighbourhoods(data, focus, hiddenTags, choose) {
  const step = focus.step ?? Infinity;
  const next = focus.ahead?.[0];

  /** A node that a trace has replaced is valid until then. @param {number} node */
  const tagNow = (node) =>
    tagOf(data, node) === "duplicate" && focus.step !== undefined && step < data.left[node] ? "valid" : tagOf(data, node);

  /** @param {number} node */
  const movesShown = (node) =>
    movesOf(data, node).filter((move) => {
      const target = data.target[move];
      return !hiddenTags.has(tagNow(target)) && (focus.step === undefined || data.generated[target] <= step);
    });

  /** @param {number} node */
  const card = (node) => {
    const element = button(`card ${tagNow(node)}`, () => choose(node), statePicture(data, node, data.pictured));
    const note = data.words[data.rule[node]] || data.words[data.values?.[node]];
    if (note) element.append(html("small", "", note));
    element.title = data.texts[node];
    return element;
  };

  /** @param {number} move @param {HTMLElement[]} below */
  const branch = (move, below = []) => {
    const label = html("span", "move-label", moveName(data, move), ...(focus.noSpoilers ? [] : verdictOf(data, move)));
    return html("li", move === next ? "next" : "", label, card(data.target[move]), ...below);
  };

  /** @param {HTMLElement[]} items */
  const branches = (items) => (items.length === 0 ? [] : [html("ul", "branches", ...items)]);

  /** @param {HTMLElement[]} below */
  const around = (below) => {
    const [tree, current, last] = [html("div", "neighbourhood"), card(focus.node), focus.route.at(-1)];
    if (last !== undefined) {
      const before = focus.step === undefined ? endOf(data, focus.route.slice(0, -1)) : data.parent[focus.node];
      tree.append(card(before), html("span", "move-label came", moveName(data, last)));
    }
    current.classList.add("current");
    tree.append(current, ...below);
    return tree;
  };

  const centre = focus.step === undefined ? original(data, focus.node) : focus.node;
  const moves = movesShown(centre).slice(0, MOVES_DRAWN);
  const onward = moves.map((move) => movesShown(data.target[move]).filter((then) => data.target[then] !== centre));
  if (onward.reduce((leaves, list) => leaves + Math.max(1, list.length), 0) <= ROW) {
    yield around(branches(moves.map((move, i) => branch(move, branches(onward[i].map((then) => branch(then)))))));
  }
  if (moves.length <= ROW) yield around(branches(moves.map((move) => branch(move))));

  const square = Math.ceil(Math.sqrt(moves.length));
  for (const columns of moves.length < 3 ? [] : [Math.ceil(1.5 * square), square]) {
    const block = html("ul", "block", ...moves.map((move) => branch(move)));
    block.style.setProperty("--columns", String(Math.ceil(moves.length / Math.ceil(moves.length / columns))));
    yield around([block]);
  }
}
