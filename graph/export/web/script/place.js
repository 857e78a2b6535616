// Where the user is, as one value, and its form in the address.

import { endOf, movesOf, original, solutionMoves } from "./graph.js";
import { FILTERS, NO_FILTER } from "./list.js";
import { matches } from "./match.js";
import { say } from "./messages.js";
import { snapshotAt } from "./snapshot.js";

/** @import { Data } from "./data.js" */
/** @import { Filter } from "./list.js" */

/**
 * @typedef {object} Place It is never changed. Each tab's fields stay while another tab is shown.
 * @property {string} part The ID of a section: the explorer, a figure or a report.
 * @property {"state" | "play" | "solutions" | "trace" | "list"} tab
 * @property {number} node The current node.
 * @property {number[]} game The moves that were played.
 * @property {number} solution An index into routes.
 * @property {number} step Of that solution, or of the trace.
 * @property {Filter} filter What the List tab lists.
 */

/** @typedef {{changes: Partial<Place>, fault?: string}} Reading A fault says what could not be followed. */

/**
 * Returns the place at which a page opens.
 * @param {Data} [data] is absent if the page has no explorer
 * @returns {Place}
 */
export function firstPlace(data) {
  const part = document.querySelector("section")?.id ?? "";
  return { part, tab: data?.stepNode ? "trace" : "state", node: 0, game: [], solution: 0, step: 0, filter: NO_FILTER };
}

/**
 * Returns a place with some changes, and with the current node that follows from them.
 * @param {Data | undefined} data @param {Place} from @param {Partial<Place>} changes
 * @returns {Place}
 */
export function moved(data, from, changes) {
  const place = { ...from, ...changes };
  return data ? { ...place, node: currentNode(data, place) } : place;
}

/** @param {Data} data @param {Place} place */
function currentNode(data, { tab, node, game, solution, step }) {
  if (tab === "play") return endOf(data, game);
  if (tab === "solutions") return endOf(data, solutionMoves(data, solution).slice(0, step));
  if (tab !== "trace" && snapshotAt(data, step).has(node)) return node;
  return step === data.stepNode.length - 1 && data.found >= 0 ? data.found : data.stepNode[step];
}

/**
 * Returns the fragment that opens on what a place shows.
 * @param {Data | undefined} data @param {Place} place
 */
export function linkTo(data, place) {
  if (!data || place.part !== "explorer") return `#${place.part}`;
  const fields = { ...linkFields(data, place), ...(data.stepNode && { step: place.step }) };
  const escaped = (/** @type {string | number} */ value) => encodeURIComponent(value).replace(/%(2C|2F|3D)/g, decodeURIComponent);
  return `#${Object.entries(fields).map(([name, value]) => `${name}=${escaped(value)}`).join("&")}`;
}

/** @param {Data} data @param {Place} place @returns {Record<string, string | number>} */
function linkFields(data, { tab, node, game, solution, step, filter }) {
  if (tab === "trace") return {};
  if (tab === "solutions") return { solution: solution + 1, step };
  if (tab === "state") return data.tree ? { node } : { state: data.texts[node] }; // in a tree, many nodes have one state
  if (tab === "list") {
    const { kind, depth, find, page } = filter;
    return { list: kind, ...(depth && { depth }), ...(find && { find }), ...(page > 0 && { page: page + 1 }) };
  }
  const positions = [0, ...game.map((move) => original(data, data.target[move]))];
  return { play: game.map((move, i) => move - data.firstMove[positions[i]] + 1).join(".") };
}

/**
 * Reads a fragment, as far as it can be followed.
 * @param {Data | undefined} data @param {string} fragment
 * @returns {Reading}
 */
export function readLink(data, fragment) {
  const part = [...document.querySelectorAll("section")].find(({ id }) => fragment === `#${id}`);
  if (part) return { changes: { part: part.id } };
  if (!data || fragment === "") return { changes: { part: firstPlace(data).part } };
  const { changes, fault } = readExplorerLink(data, new URLSearchParams(fragment.slice(1)));
  return { changes: { part: "explorer", ...changes }, fault };
}

/** @param {Data} data @param {URLSearchParams} link @returns {Reading} */
function readExplorerLink(data, link) {
  /** @type {string | undefined} */
  let fault;
  /** Reads a whole number, and brings it within bounds. @type {(name: string, least: number, most: number) => number} */
  const whole = (name, least, most) => {
    const written = Number(link.get(name) ?? least);
    const nearest = Math.max(least, Math.min(most, Math.trunc(written) || least));
    if (nearest !== written) fault = say("linkBeyondPage");
    return nearest;
  };
  const traced = data.stepNode ? { step: whole("step", 0, data.stepNode.length - 1) } : undefined;
  /** In a trace, a node is shown at a step when it exists. @param {number} node @returns {Reading} */
  const atNode = (node) => {
    const later = traced && !snapshotAt(data, traced.step).has(node) ? { step: data.generated[node] } : traced;
    return { changes: { tab: "state", node, ...later }, fault };
  };

  const [text, turns, kind] = ["state", "play", "list"].map((name) => link.get(name));
  if (text !== null) {
    const named = matches(data, text).whole;
    const now = snapshotAt(data, traced?.step ?? 0);
    if (named.length > 0) return atNode(named.find((node) => now.has(node)) ?? named[0]);
    return { changes: {}, fault: say("linkToNoState", text) };
  }
  if (link.has("node")) return atNode(whole("node", 0, data.texts.length - 1));
  if (kind !== null && FILTERS.includes(kind)) {
    const filter = { kind, depth: link.get("depth") ?? "", find: link.get("find") ?? "", page: whole("page", 1, data.texts.length) - 1 };
    return { changes: { tab: "list", filter, ...traced }, fault };
  }
  if (traced && link.has("step")) return { changes: { tab: "trace", ...traced }, fault };
  if (!traced && turns !== null) return readGame(data, turns);
  if (data.routes.length > 0 && link.has("solution")) {
    const solution = whole("solution", 1, data.routes.length) - 1;
    const step = whole("step", 0, solutionMoves(data, solution).length);
    return { changes: { tab: "solutions", solution, step }, fault };
  }
  return { changes: {}, fault: say("linkUnknown") };
}

/**
 * @param {Data} data
 * @param {string} turns says which move was made at each turn, counted from 1
 * @returns {Reading}
 */
function readGame(data, turns) {
  /** @type {number[]} */
  const game = [];
  for (const turn of turns ? turns.split(".") : []) {
    const move = movesOf(data, original(data, endOf(data, game)))[Number(turn) - 1];
    if (move === undefined) return { changes: { tab: "play", game }, fault: say("linkToNoMove", game.length + 1) };
    game.push(move);
  }
  return { changes: { tab: "play", game } };
}
