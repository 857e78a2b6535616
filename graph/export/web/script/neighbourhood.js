// The neighbourhood of one state: where the user came from, and where its moves lead.

import { button, html } from "./dom.js";
import { verdictOf } from "./facts.js";
import { moveName, original } from "./graph.js";
import { say } from "./messages.js";
import { statePicture } from "./picture.js";

/** @import { Explorer } from "./explorer.js" */
/** @import { Marks } from "./viewer.js" */

/** The size of the text in a neighbourhood, as the style sheet sets it. */
export const NEIGHBOURHOOD_TEXT = 12;

/** The most cards in a row of a tree. */
const ROW = 10;
/** The most moves that are drawn. The panel lists them all. */
const MOVES_DRAWN = 200;

/**
 * Yields the neighbourhood in ever more compact forms: a tree two moves deep, a tree
 * one move deep, and blocks of moves below the state or beside it.
 * @param {Explorer} explorer @param {number} node @param {Marks} marks
 * @param {(node: number) => boolean} isShown
 */
export function* neighbourhoods(explorer, node, { before, ahead, hint, noSpoilers }, isShown) {
  const { data, now } = explorer;
  const movesShown = (/** @type {number} */ from) => now.moves(from).filter((move) => isShown(data.target[move]));

  /**
   * A player is not told which states break a rule.
   * @param {number} shown @param {{from?: number, to?: number}} [pieces] @param {() => void} [action]
   */
  const card = (shown, pieces, action = () => explorer.click(shown)) => {
    const secret = noSpoilers && shown !== node && now.tag(shown) === "illegal";
    const element = button(`card ${secret ? "valid" : now.tag(shown)}`, action, statePicture(data, shown, { ...pieces, pictured: data.pictured }));
    const note = secret ? "" : data.words[data.rule[shown]] || data.words[data.values?.[shown]];
    if (note) element.append(html("small", "", note));
    element.title = data.texts[shown];
    return element;
  };

  /** @param {number} move @param {number} [from] @param {HTMLElement[]} [below] */
  const branch = (move, from = node, below = []) => {
    const label = html("span", "move-label", moveName(data, move), ...(noSpoilers ? [] : verdictOf(data, move)));
    return html("li", move === ahead?.[0] ? "next" : "", label, card(data.target[move], { from }), ...below);
  };

  /** @param {HTMLElement[]} items */
  const branches = (items) => (items.length === 0 ? [] : [html("ul", "branches", ...items)]);

  /** @param {HTMLElement[]} below @param {string} direction */
  const around = (below, direction = "down") => {
    const pieces = { from: before?.move === undefined ? undefined : before.node, to: hint === undefined ? undefined : data.target[hint] };
    const [tree, current] = [html("div", `neighbourhood ${direction}`), card(node, pieces)];
    if (before) {
      const earlier = card(before.node, {}, before.go);
      earlier.classList.add("before");
      const how = before.move === undefined ? html("span", "came jumped", say("cameFrom")) : html("span", "came", moveName(data, before.move));
      tree.append(earlier, how);
    }
    current.classList.add("current");
    tree.append(current, ...below);
    return tree;
  };

  const centre = now.traced ? node : original(data, node);
  const moves = movesShown(centre).slice(0, MOVES_DRAWN);
  const onward = moves.map((move) => movesShown(data.target[move]).filter((then) => data.target[then] !== centre));
  if (!noSpoilers && onward.reduce((leaves, list) => leaves + Math.max(1, list.length), 0) <= ROW) {
    yield around(branches(moves.map((move, i) => branch(move, node, branches(onward[i].map((then) => branch(then, data.target[move])))))));
  }
  if (moves.length <= ROW) yield around(branches(moves.map((move) => branch(move))));

  /** @param {number} most the most columns */
  const block = (most) => {
    const list = html("ul", "block", ...moves.map((move) => branch(move)));
    list.style.setProperty("--columns", String(Math.ceil(moves.length / Math.ceil(moves.length / most))));
    return moves.length === 0 ? [] : [list];
  };
  const square = Math.ceil(Math.sqrt(moves.length));
  for (const direction of ["down", "across"]) {
    for (const columns of new Set([Math.min(moves.length, ROW), Math.ceil(1.5 * square), square])) yield around(block(columns), direction);
  }
}
