// Questions about nodes and moves, answered by looking them up.

import { count, range } from "./dom.js";

/** @import { Data } from "./data.js" */

/** The distances that are not a number of moves, as in Go's analysis package. */
export const NO_GOAL = -1;
export const UNKNOWN = -2;

/** The merit of a move that a hint may name, as in outlook.go. Any merit makes it a cheapest one. */
export const HINTED = 2;

/** @param {Data} data @param {number} node */
export function tagOf(data, node) {
  return data.tags[data.tag[node]];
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
export function wayTo(data, node) {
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
export function sceneOf(data, node) {
  return data.scenes.findIndex((scene) => node < scene.end);
}

/** @param {Data} data @param {number} move */
export function moveName(data, move) {
  const cost = data.words[data.cost[move]];
  return data.words[data.name[move]] + (cost ? ` (cost ${cost})` : "");
}

/**
 * Says how far a goal is.
 * @param {Data} data @param {number} node
 */
export function distanceText(data, node) {
  const distance = data.distance[node];
  if (distance === NO_GOAL) return "cannot be reached";
  if (distance === UNKNOWN) return "unknown: it lies beyond what was explored";
  const cost = data.words[data.remaining[node]];
  return count(distance, "move") + (cost && distance > 0 ? `; least cost ${cost}` : "");
}
