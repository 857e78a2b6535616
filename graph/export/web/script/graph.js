// Questions about nodes and moves, answered by looking them up.

import { range } from "./dom.js";
import { say } from "./messages.js";

/** @import { Data } from "./data.js" */

/** The distances that are not a number of moves, as in Go's reach package. */
export const NO_GOAL = -1;
export const UNKNOWN = -2;

/** The optimality of the move that a hint names, as in distances.go. Any above 0 makes a move a cheapest one. */
export const HINTED = 2;

/** @param {Data} data @param {number} node */
export function tagOf(data, node) {
  return data.tags[data.tag[node]];
}

/** @param {string} tag */
export function tagName(tag) {
  return say(`tag-${tag}`);
}

/** @param {Data} data @param {number} node */
export function movesOf(data, node) {
  return range(data.firstMove[node], data.firstMove[node + 1]);
}

/**
 * Returns the node that stands for a state: the one that a duplicate repeats.
 * @param {Data} data @param {number} node
 */
export function original(data, node) {
  return data.repeats[node] < 0 ? node : data.repeats[node];
}

/**
 * Returns the moves from the start to a node.
 * @param {Data} data @param {number} node
 */
export function routeTo(data, node) {
  const moves = [];
  for (let n = node; data.arrival[n] >= 0; n = data.parent[n]) moves.push(data.arrival[n]);
  return moves.reverse();
}

/**
 * Returns the node at which some moves from the start end.
 * @param {Data} data @param {number[]} moves
 */
export function endOf(data, moves) {
  return moves.length === 0 ? 0 : data.target[moves[moves.length - 1]];
}

/**
 * Returns the index of the picture that holds a node. A trace has one for each iteration.
 * @param {Data} data @param {number} node
 */
export function drawingOf(data, node) {
  return data.drawings.findIndex((drawing) => node < drawing.end);
}

/** @param {Data} data @param {number} move */
export function moveName(data, move) {
  const cost = data.words[data.cost[move]];
  const name = data.words[data.name[move]];
  return cost ? say("moveWithCost", name, cost) : name;
}

/**
 * Says how far a goal is.
 * @param {Data} data @param {number} node
 */
export function distanceText(data, node) {
  const distance = data.distance[node];
  if (distance === NO_GOAL) return say("noRoute");
  if (distance === UNKNOWN) return say("unknownDistance");
  const cost = data.words[data.remaining[node]];
  return cost && distance > 0 ? say("movesAndLeastCost", distance, cost) : say("moves", distance);
}
