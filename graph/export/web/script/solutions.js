// The Solutions tab: step through any listed solution.

import { button, fill, find, html, itemList, range } from "./dom.js";
import { heading } from "./facts.js";
import { endOf, moveName, solutionMoves, totalCost } from "./graph.js";
import { number, say } from "./messages.js";
import { statePicture } from "./picture.js";

/** @import { Explorer, Tab } from "./explorer.js" */
/** @import { Place } from "./place.js" */

/** The most moves that the list shows on each side of the current one. */
const REACH = 100;

/** @implements {Tab} */
export class Solutions {
  #choice = find("#solution", HTMLSelectElement);
  #explorer;

  /** @param {Explorer} explorer */
  constructor(explorer) {
    this.#explorer = explorer;
    this.#choice.append(...explorer.data.routes.map((route) => new Option(route.name)));
    this.#choice.addEventListener("change", () => explorer.history.visit({ solution: this.#choice.selectedIndex, step: 0 }));
  }

  /** @param {Place} place */
  render({ solution, step, node }) {
    const { data, now } = this.#explorer;
    const moves = solutionMoves(data, solution);
    const route = moves.slice(0, step);
    this.#choice.selectedIndex = solution;
    const before = step > 0 ? { node: endOf(data, route.slice(0, -1)), move: route.at(-1), go: () => this.#go(step - 1) } : undefined;
    const state = heading(data, now, node, statePicture(data, node, { from: before?.node }));
    if (data.weighted) find(".about", HTMLElement, state).append(html("p", "cost", say("costSoFar", totalCost(data, route))));
    fill(find("#solution-state", HTMLElement), [state]);

    const buttons = range(Math.max(0, step - REACH), Math.min(moves.length, step + REACH) + 1).map((i) => {
      const name = i === 0 ? say("start") : moveName(data, moves[i - 1]);
      return button(i === step ? "step current" : "step", () => this.#go(i), html("span", "count", number(i)), name);
    });
    const list = find("#solution-moves", HTMLElement);
    fill(list, [itemList("", buttons)]);
    const current = find(".current", HTMLElement, list);
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    return { route, before, ahead: moves.slice(step) };
  }

  /** A click on a state of the solution goes to its step. @param {number} node @param {Place} place */
  click(node, { solution }) {
    const { data } = this.#explorer;
    const step = [0, ...solutionMoves(data, solution).map((move) => data.target[move])].indexOf(node);
    if (step >= 0) this.#go(step);
    else this.#explorer.offerState(say("notOnSolution"), node);
  }

  /** @param {number} step */
  #go(step) {
    this.#explorer.stepper?.go(step);
  }
}
