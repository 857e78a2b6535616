// What the panel says about one state.

import { button, code, html } from "./dom.js";
import { distanceText, moveName, movesOf, NO_GOAL, original, tagName, tagOf } from "./graph.js";
import { number, say } from "./messages.js";
import { statePicture } from "./picture.js";

/** @import { Data } from "./data.js" */

const ROUTE_LISTED = 200;

/**
 * Returns a state's picture beside its text, its tag and the rule that it breaks.
 * @param {Data} data
 * @param {number} node
 */
export function heading(data, node) {
  const tag = tagOf(data, node);
  const about = html("div", "about", code(data.texts[node]), html("span", `chip ${tag}`, tagName(tag)));
  if (data.hasGoal && tag !== "illegal" && data.distance[node] === NO_GOAL) about.append(html("span", "chip lost", say("deadEnd")));
  const rule = data.words[data.rule[node]];
  if (rule) about.append(html("p", "rule", say("breaksRule", rule)));
  return html("div", "heading", html("div", `card ${tag}`, statePicture(data, node)), about);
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
  add(data.centred ? say("fromCentre") : say("depth"), depth < 0 ? say("unreachable") : number(depth));
  if (data.hasGoal && tagOf(data, node) !== "illegal") add(say("toGoal"), distanceText(data, node));
  if (data.words[data.values?.[node]]) add(say("scores"), data.words[data.values[node]]);
  const first = original(data, node);
  if (first !== node) add(say("repeats"), button("link", () => choose(first), say("nodeAtDepth", data.depth[first])));
  return list;
}

/**
 * Returns the last moves of a route from the start, each a button for the node that it reaches.
 * @param {Data} data
 * @param {number[]} route
 * @param {(node: number) => void} choose
 */
export function routeList(data, route, choose) {
  if (route.length === 0) return [];
  const shown = route.slice(-ROUTE_LISTED);
  const items = shown.map((move) => html("li", "", button("", () => choose(data.target[move]), data.words[data.name[move]])));
  if (shown.length < route.length) items.unshift(html("li", "note", say("earlier", route.length - shown.length)));
  return [html("h2", "", data.centred ? say("routeFromCentre") : say("routeFromStart")), html("ol", "route", ...items)];
}

/**
 * Returns the chip that says what a move does, if anything is known.
 * @param {Data} data
 * @param {number} move
 */
export function verdictOf(data, move) {
  const verdict = data.verdicts[data.verdict[move]];
  return verdict ? [html("span", `verdict ${verdict}`, say(`verdict-${verdict}`))] : [];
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
  if (data.cut[node]) return shown > 0 ? say("someMovesCut") : say("movesCut");
  if (shown > 0) return "";
  if (tag === "illegal") return say("illegalLeaf");
  if (data.tree && tag !== "valid") return tag === "goal" ? say("goalLeaf") : say("duplicateLeaf");
  return say("noMoves");
}

/**
 * Returns the move that a digit key stands for.
 * @param {Data} data @param {number} node @param {string} key
 * @returns {number | undefined}
 */
export function moveByKey(data, node, key) {
  return /^[1-9]$/.test(key) ? movesOf(data, node)[Number(key) - 1] : undefined;
}
