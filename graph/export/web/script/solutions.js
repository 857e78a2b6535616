// The Solutions tab: step through any listed solution.

import { button, fill, find, html, range, within } from "./dom.js";
import { heading } from "./facts.js";
import { endOf, moveName } from "./graph.js";
import { number, say } from "./messages.js";
import { Stepper } from "./stepper.js";

/** @import { Data } from "./data.js" */
/** @import { Host, Mode } from "./main.js" */

/** The most moves that the list shows on each side of the current one. */
const REACH = 100;

/** @implements {Mode} */
export class Solutions {
  name = "solutions";
  #choice = find("#solution", HTMLSelectElement);
  #stepper;
  #data;

  /** @param {Data} data @param {Host} host */
  constructor(data, host) {
    this.#data = data;
    this.#stepper = new Stepper(find("#solutions-panel .stepper", HTMLElement), () => host.activate(this));
    this.#choice.append(...data.routes.map((route) => new Option(route.name)));
    this.#choice.addEventListener("change", () => this.#stepper.go(0));
  }

  /** @param {URLSearchParams} link */
  open(link) {
    if (!link.has("solution")) return false;
    this.#choice.selectedIndex = Math.max(0, within(link.get("solution"), this.#data.routes.length) - 1);
    this.#stepper.step = within(link.get("step"), this.#moves().length);
    return true;
  }

  render() {
    const [data, moves, step] = [this.#data, this.#moves(), this.#stepper.step];
    this.#stepper.last = moves.length;
    this.#stepper.render();
    const route = moves.slice(0, step);
    const node = endOf(data, route);
    fill(find("#solution-state", HTMLElement), [heading(data, node)]);

    const list = find("#solution-moves", HTMLElement);
    const steps = range(Math.max(0, step - REACH), Math.min(moves.length, step + REACH) + 1);
    fill(list, steps.map((i) => this.#item(i, i === 0 ? say("start") : moveName(data, moves[i - 1]))));
    list.scrollTop = find(".current", HTMLElement, list).offsetTop - list.clientHeight / 2.5;

    const link = new URLSearchParams({ solution: String(this.#choice.selectedIndex + 1), step: String(step) });
    return { focus: { node, route, ahead: moves.slice(step) }, link };
  }

  /** @param {string} key */
  key(key) {
    return this.#stepper.key(key);
  }

  leave() {
    this.#stepper.pause();
  }

  #moves() {
    const { first, end } = this.#data.routes[this.#choice.selectedIndex];
    return [...this.#data.routeMove.subarray(first, end)];
  }

  /** @param {number} step @param {string} name */
  #item(step, name) {
    const className = step === this.#stepper.step ? "step current" : "step";
    return html("li", "", button(className, () => this.#stepper.go(step), html("span", "count", number(step)), name));
  }
}
