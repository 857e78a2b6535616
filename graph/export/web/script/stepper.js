// Buttons, a slider and keys that step through a solution or a trace.

import { find } from "./dom.js";
import { solutionMoves } from "./graph.js";
import { say } from "./messages.js";

/** @import { Data } from "./data.js" */
/** @import { History } from "./history.js" */
/** @import { Place } from "./place.js" */

const AUTOPLAY_PAUSE = 900; // milliseconds

export class Stepper {
  #element = find("#stepper", HTMLElement);
  #slider = find("input", HTMLInputElement, this.#element);
  #autoplay = find(".autoplay", HTMLButtonElement, this.#element);
  /** While it plays, the timer for the next step. Going anywhere else clears it. */
  #timer = 0;
  #data;
  #history;

  /** @param {Data} data @param {History} history */
  constructor(data, history) {
    this.#data = data;
    this.#history = history;
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    for (const control of this.#element.querySelectorAll("button")) {
      control.addEventListener("click", () => this.key(control.value));
    }
  }

  /** A trace is stepped on any tab, and a solution on its own. @param {number} step */
  go(step) {
    const within = Math.max(0, Math.min(this.#last(), step));
    this.#history.visit(this.#data.stepNode ? { step: within } : { step: within, tab: "solutions" }, "step");
  }

  /** Page Up and Page Down are what a presenter's clicker sends. @param {string} key */
  key(key) {
    const { step } = this.#history.place;
    if (this.#element.hidden && !key.startsWith("Page")) return false;
    if (key === "ArrowRight" || key === "PageDown") this.go(step + 1);
    else if (key === "ArrowLeft" || key === "PageUp") this.go(step - 1);
    else if (key === "Home") this.go(0);
    else if (key === "End") this.go(this.#last());
    else if (key === " " && this.#timer) this.pause();
    else if (key === " ") this.#play(step < this.#last() ? step + 1 : 0);
    else return false;
    return true;
  }

  /** @param {Place} place */
  render({ tab, step }) {
    this.#element.hidden = !this.#data.stepNode && tab !== "solutions";
    this.#slider.max = String(this.#last());
    this.#slider.valueAsNumber = step;
    find("output", HTMLOutputElement, this.#element).value = say("stepOf", step, this.#last());
  }

  pause() {
    this.#schedule(0);
  }

  #last() {
    return this.#data.stepNode ? this.#data.stepNode.length - 1 : solutionMoves(this.#data, this.#history.place.solution).length;
  }

  /** @param {number} step */
  #play(step) {
    this.go(step);
    if (step < this.#last()) this.#schedule(setTimeout(() => this.#play(step + 1), AUTOPLAY_PAUSE));
  }

  /** @param {number} timer */
  #schedule(timer) {
    clearTimeout(this.#timer);
    this.#timer = timer;
    this.#autoplay.classList.toggle("playing", timer !== 0);
    this.#autoplay.setAttribute("aria-label", timer ? say("pause") : say("autoplay"));
  }
}
