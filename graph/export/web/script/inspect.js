// The State tab: one state, its facts and its moves.

import { fill, find, html, within } from "./dom.js";
import { heading, measures, moveByKey, moveList, verdictOf, routeList } from "./facts.js";
import { routeTo } from "./graph.js";
import { say } from "./messages.js";

/** @import { Data } from "./data.js" */
/** @import { Host, Mode } from "./main.js" */
/** @import { Trace } from "./trace.js" */

/** @implements {Mode} */
export class Inspect {
  name = "state";
  node = 0;
  #data;
  #host;
  #trace;

  /** @param {Data} data @param {Host} host @param {Trace} [trace] */
  constructor(data, host, trace) {
    this.#data = data;
    this.#host = host;
    this.#trace = trace;
  }

  /** A graph's link names the state; in a tree many nodes may have one state. @param {URLSearchParams} link */
  open(link) {
    const [text, node] = [link.get("state"), link.get("node")];
    const found = text === null ? -1 : this.#data.texts.indexOf(text);
    if (found < 0 && node === null) return false;
    this.node = found < 0 ? within(node, this.#data.texts.length - 1) : found;
    this.#trace?.open(link);
    return true;
  }

  render() {
    const [data, node] = [this.#data, this.node];
    const route = routeTo(data, node);
    const remarks = (/** @type {number} */ move) => [
      ...(data.optimality[move] && data.words[data.remaining[node]] ? [html("span", "verdict cheapest", say("cheapest"))] : []),
      ...verdictOf(data, move),
    ];
    fill(find("#state-panel", HTMLElement), [
      heading(data, node),
      measures(data, node, this.#host.inspect),
      html("h2", "", say("movesHeading")),
      ...moveList(data, node, (move) => this.#host.inspect(data.target[move]), remarks),
      ...routeList(data, route, this.#host.inspect),
    ]);
    const step = this.#trace?.stepWith(node);
    const link = new URLSearchParams(data.tree ? { node: String(node) } : { state: data.texts[node] });
    if (step !== undefined) link.set("step", String(step));
    return { focus: { node, route, step }, link };
  }

  /** @param {string} key */
  key(key) {
    const move = moveByKey(this.#data, this.node, key);
    if (move !== undefined) this.#host.inspect(this.#data.target[move]);
    else if (key === "Backspace" && this.#data.parent[this.node] >= 0) this.#host.inspect(this.#data.parent[this.node]);
    else return this.#trace?.key(key) ?? false;
    return true;
  }
}
