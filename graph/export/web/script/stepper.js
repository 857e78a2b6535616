// Buttons, a slider and keys that step through a solution or a trace.

import { find } from "./dom.js";
import { say } from "./messages.js";

const PAUSE = 900; // milliseconds between steps

export class Stepper {
  step = 0;
  last = 0;
  #timer = 0;
  #element;
  #slider;
  #play;
  #changed;

  /**
   * @param {HTMLElement} element
   * @param {() => void} changed
   */
  constructor(element, changed) {
    this.#element = element;
    this.#changed = changed;
    this.#slider = find("input", HTMLInputElement, element);
    this.#play = find(".play", HTMLButtonElement, element);
    this.#play.setAttribute("aria-label", say("autoplay"));
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    for (const control of element.querySelectorAll("button")) {
      control.addEventListener("click", () => this.key(control.value));
    }
  }

  /** Goes to a step at the user's wish, which ends playing. @param {number} step */
  go(step) {
    this.pause();
    this.step = Math.max(0, Math.min(this.last, step));
    this.#changed();
  }

  /** Page Up and Page Down are what a presenter's clicker sends. @param {string} key */
  key(key) {
    if (key === "ArrowRight" || key === "PageDown") this.go(this.step + 1);
    else if (key === "ArrowLeft" || key === "PageUp") this.go(this.step - 1);
    else if (key === "Home") this.go(0);
    else if (key === "End") this.go(this.last);
    else if (key === " " && this.#timer) this.go(this.step);
    else if (key === " ") this.#start();
    else return false;
    return true;
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  render() {
    this.#slider.max = String(this.last);
    this.#slider.valueAsNumber = this.step;
    this.#play.classList.toggle("playing", this.#timer !== 0);
    this.#play.setAttribute("aria-label", this.#timer ? say("pause") : say("autoplay"));
    find("output", HTMLOutputElement, this.#element).value = say("stepOf", this.step, this.last);
  }

  #start() {
    const advance = (/** @type {number} */ step) => {
      this.step = step;
      if (step === this.last) this.pause();
      this.#changed();
    };
    this.#timer = setInterval(() => advance(this.step + 1), PAUSE);
    advance(this.step < this.last ? this.step + 1 : 0);
  }
}
