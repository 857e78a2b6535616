// The left of the page: the picture, the neighbourhood, and the switches for tags.

import { find } from "./dom.js";
import { drawingOf, tagOf } from "./graph.js";
import { neighbourhoods } from "./neighbourhood.js";
import { Drawing } from "./drawing.js";
import { TINY, Viewport } from "./viewport.js";

/** @import { Data } from "./data.js" */

/**
 * @typedef {object} Focus What the viewer points out.
 * @property {number} node
 * @property {number[]} route The moves that led to the node.
 * @property {number[]} [ahead] The moves that are to follow.
 * @property {number} [step] How far a trace has grown.
 * @property {number[]} [waiting] The nodes in OPEN.
 * @property {boolean} [noSpoilers] Whether to keep quiet about which moves are good.
 */

/** @typedef {"stay" | "follow" | "seek"} Scroll How hard the view tries to show the focus. */

export class Viewer {
  #element = find("#viewer", HTMLElement);
  #neighbourhoodPane = find("#neighbourhood", HTMLElement);
  #neighbourhoodSwitch = find("#show-neighbourhood", HTMLInputElement);
  #whole = new Viewport(find("#whole", HTMLElement));
  #neighbourhood = new Viewport(this.#neighbourhoodPane);
  #pictures = [...this.#whole.content.querySelectorAll("svg")];
  #tagSwitches = [...find("#tags", HTMLElement).querySelectorAll("input")];
  /** @type {Drawing[]} */
  #drawings = [];
  #onShow = -1;
  /** @type {Focus} */
  #focus = { node: 0, route: [] };
  #data;
  #choose;

  /**
   * @param {Data} data
   * @param {(node: number) => void} choose is told of a click on a node
   */
  constructor(data, choose) {
    this.#data = data;
    this.#choose = choose;
    document.body.style.setProperty("--figure-font", this.#pictures[0].getAttribute("font-family"));
    this.#whole.content.addEventListener("click", ({ target }) => {
      const first = data.drawings[this.#onShow].first;
      const node = target instanceof Element ? this.#drawings[this.#onShow].nodeAt(target, first) : undefined;
      if (node !== undefined) choose(node);
    });
    const again = () => this.#element.offsetParent && this.show(this.#focus, "stay");
    this.#element.addEventListener("change", again);
    addEventListener("resize", again);
  }

  /** Shows a node's tag again if it was switched off. @param {number} node */
  unhide(node) {
    for (const box of this.#tagSwitches) box.checked ||= box.value === tagOf(this.#data, node);
  }

  /** @param {Focus} focus @param {Scroll} scroll */
  show(focus, scroll) {
    this.#focus = focus;
    const index = drawingOf(this.#data, focus.node);
    const drawn = this.#data.drawings[index].drawn;
    const hiddenTags = new Set(this.#tagSwitches.filter((box) => !box.checked).map((box) => box.value));
    this.#element.dataset.hide = [...hiddenTags].join(" ");
    this.#element.classList.toggle("overview", !drawn);

    const fresh = index !== this.#onShow;
    if (fresh) this.#mount(index);
    this.#neighbourhoodPane.hidden = drawn && !this.#neighbourhoodSwitch.checked;
    if (fresh) this.#whole.fit(false);
    const box = this.#drawings[index].show(focus);
    // The panel shows the state, so the picture need only be a map. A trace's tree must be read.
    if (box && scroll !== "stay") this.#whole.reveal(box, focus.step === undefined ? TINY : 0.55, scroll === "seek");
    if (!this.#neighbourhoodPane.hidden) this.#neighbourhood.showLegibly(neighbourhoods(this.#data, focus, hiddenTags, this.#choose));
  }

  /** @param {number} index */
  #mount(index) {
    this.#whole.content.replaceChildren(this.#pictures[index]);
    this.#drawings[index] ??= new Drawing(this.#data, this.#pictures[index]);
    const roomForTwo = innerWidth > Math.max(1000, innerHeight);
    if (this.#onShow < 0 && !this.#data.stepNode) this.#neighbourhoodSwitch.checked = roomForTwo && this.#whole.isSmall();
    this.#onShow = index;
  }

  /** Pans or zooms the pane that has the keyboard. @param {string} key */
  key(key) {
    const active = document.activeElement;
    const inWhole = active?.closest("#whole") || (this.#data.drawings[this.#onShow].drawn && !active?.closest("#neighbourhood"));
    return (inWhole ? this.#whole : this.#neighbourhood).key(key);
  }
}
