// The Trace tab: step through a search, with OPEN and CLOSED beside the growing tree.

import { button, code, fill, find, html, range, within } from "./dom.js";
import { drawingOf, tagOf, routeTo } from "./graph.js";
import { format, number, say } from "./messages.js";
import { Stepper } from "./stepper.js";

/** @import { Data } from "./data.js" */
/** @import { Host, Mode } from "./main.js" */

/** The most entries that a list shows. */
const LISTED = 100;

/** @implements {Mode} */
export class Trace {
  name = "trace";
  #stepper;
  #data;
  #host;

  /** @param {Data} data @param {Host} host */
  constructor(data, host) {
    this.#data = data;
    this.#host = host;
    this.#stepper = new Stepper(find("#trace-panel .stepper", HTMLElement), () => host.activate(this));
    this.#stepper.last = data.stepNode.length - 1;
  }

  /** @param {URLSearchParams} link */
  open(link) {
    this.#stepper.step = within(link.get("step"), this.#stepper.last);
    return link.has("step");
  }

  /** Goes to a step at which a node is in the tree, and returns it. @param {number} node */
  stepWith(node) {
    const [data, stepper] = [this.#data, this.#stepper];
    if (stepper.step < data.generated[node] || drawingOf(data, node) !== drawingOf(data, data.stepNode[stepper.step])) {
      stepper.step = data.generated[node];
    }
    return stepper.step;
  }

  render() {
    const [data, step] = [this.#data, this.#stepper.step];
    const node = data.stepNode[step];
    const drawing = data.drawings[drawingOf(data, node)];
    const nodes = range(drawing.first, drawing.end);
    const open = nodes.filter((n) => data.generated[n] <= step && step < data.left[n]).sort((a, b) => data.rank[a] - data.rank[b]);
    const closed = nodes.filter((n) => data.closed[n] <= step && step < data.reopened[n]).sort((a, b) => data.closed[a] - data.closed[b]);

    this.#stepper.render();
    find("#iteration", HTMLElement).textContent = drawing.name;
    fill(find("#trace-status", HTMLElement), format(data.words[data.stepText[step]], code(data.texts[node])));
    find("#outcome", HTMLElement).hidden = step < this.#stepper.last;
    this.#list("#open", open, open.slice(0, LISTED), (n) => data.generated[n] === step);
    const list = this.#list("#closed", closed, closed.slice(-LISTED), (n) => data.closed[n] === step);
    list.scrollTop = list.scrollHeight;

    const end = step === this.#stepper.last && data.found >= 0 ? data.found : node;
    const focus = { node: end, route: routeTo(data, end), step, waiting: drawing.drawn ? open : [] };
    return { focus, link: new URLSearchParams({ step: String(step) }) };
  }

  /** @param {string} key */
  key(key) {
    return this.#stepper.key(key);
  }

  leave() {
    this.#stepper.pause();
  }

  /**
   * @param {string} selector
   * @param {number[]} all
   * @param {number[]} shown
   * @param {(node: number) => boolean} isNew
   */
  #list(selector, all, shown, isNew) {
    const data = this.#data;
    const items = shown.map((node) => {
      const entry = button(`entry ${tagOf(data, node) === "goal" ? "reached" : ""}`, () => this.#host.inspect(node));
      entry.append(code(data.texts[node]), html("small", "", data.words[data.values[node]]));
      entry.classList.toggle("new", isNew(node));
      return html("li", "", entry);
    });
    if (all.length > shown.length) {
      const more = html("li", "note", say("more", all.length - shown.length));
      items.splice(all[0] === shown[0] ? items.length : 0, 0, more);
    }
    find(`${selector} .count`, HTMLElement).textContent = number(all.length);
    const list = find(`${selector} ol`, HTMLElement);
    fill(list, items);
    return list;
  }
}
