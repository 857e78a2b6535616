// What the panel says about one state.

import { button, code, html, number } from "./dom.js";
import { distanceText, moveName, movesOf, NO_GOAL, original, tagOf } from "./graph.js";
import { portrait } from "./picture.js";

/** @import { Data } from "./data.js" */

const WAY_LISTED = 200;

/**
 * Returns a state's picture beside its text, its tag and the rule that it breaks.
 * @param {Data} data
 * @param {number} node
 */
export function heading(data, node) {
  const tag = tagOf(data, node);
  const about = html("div", "about", code(data.texts[node]), html("span", `chip ${tag}`, tag));
  if (data.hasGoal && tag !== "illegal" && data.distance[node] === NO_GOAL) about.append(html("span", "chip lost", "dead end"));
  const rule = data.words[data.rule[node]];
  if (rule) about.append(html("p", "rule", `Breaks a rule: ${rule}`));
  return html("div", "heading", html("div", `card ${tag}`, portrait(data, node)), about);
}

/**
 * Returns a state's depth and distance, and a link to what it repeats.
 * @param {Data} data
 * @param {number} node
 * @param {(node: number) => void} choose
 */
export function measures(data, node, choose) {
  const list = html("dl", "facts");
  /** @type {(name: string, value: Node | string) => void} */
  const add = (name, value) => list.append(html("dt", "", name), html("dd", "", value));
  const depth = data.depth[node];
  add(data.centred ? "From the centre" : "Depth", depth < 0 ? "unreachable" : number(depth));
  if (data.hasGoal && tagOf(data, node) !== "illegal") add("To the goal", distanceText(data, node));
  if (data.words[data.values?.[node]]) add("Search", data.words[data.values[node]]);
  const first = original(data, node);
  if (first !== node) add("Repeats", button("link", () => choose(first), `the node at depth ${number(data.depth[first])}`));
  return list;
}

/**
 * Returns the last moves of a way from the start, each a button for the node that it reaches.
 * @param {Data} data
 * @param {number[]} route
 * @param {(node: number) => void} choose
 */
export function wayList(data, route, choose) {
  if (route.length === 0) return [];
  const shown = route.slice(-WAY_LISTED);
  const items = shown.map((move) => html("li", "", button("", () => choose(data.target[move]), data.words[data.name[move]])));
  if (shown.length < route.length) items.unshift(html("li", "note", `${number(route.length - shown.length)} earlier …`));
  return [html("h2", "", `The way from the ${data.centred ? "centre" : "start"}`), html("ol", "way", ...items)];
}

/**
 * Returns the chip that says what a move does, if anything is known.
 * @param {Data} data
 * @param {number} move
 */
export function verdictOf(data, move) {
  const verdict = data.verdicts[data.verdict[move]];
  return verdict ? [html("span", `verdict ${verdict.replace(" ", "-")}`, verdict)] : [];
}

/**
 * Returns a button for each move from a node, and a note if any are missing.
 * @param {Data} data
 * @param {number} node
 * @param {(move: number) => void} make
 * @param {(move: number) => Node[]} remarks
 */
export function moveList(data, node, make, remarks) {
  const items = movesOf(data, node).map((move, i) => {
    const key = html("kbd", "", i < 9 ? String(i + 1) : "");
    const element = button("move", () => make(move), key, html("span", "name", moveName(data, move)), ...remarks(move));
    element.dataset.move = String(move);
    return html("li", "", element);
  });
  const list = html("ul", "moves");
  for (const item of items) list.append(item);
  const note = noteOnMoves(data, node, items.length);
  return note ? [list, html("p", "note", note)] : [list];
}

/** @param {Data} data @param {number} node @param {number} shown */
function noteOnMoves(data, node, shown) {
  const tag = tagOf(data, node);
  if (data.cut[node]) return `Cut: ${shown > 0 ? "some of its" : "its"} moves are not on this page.`;
  if (shown > 0) return "";
  if (tag === "illegal") return "An illegal state is not expanded.";
  if (data.tree && tag !== "valid") return `A ${tag} is a leaf of the tree.`;
  return "No move can be made.";
}

/**
 * Returns the move that a digit key stands for.
 * @param {Data} data @param {number} node @param {string} key
 * @returns {number | undefined}
 */
export function moveByKey(data, node, key) {
  return /^[1-9]$/.test(key) ? movesOf(data, node)[Number(key) - 1] : undefined;
}
