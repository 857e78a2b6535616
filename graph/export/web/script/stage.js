// The left of the page: the picture, the neighbourhood, and the switches for tags.

import { find } from "./dom.js";
import { sceneOf, tagOf } from "./graph.js";
import { neighbourhoods } from "./nearby.js";
import { Scene } from "./scene.js";
import { MINUTE, Viewport } from "./viewport.js";

/** @import { Data } from "./data.js" */

/**
 * @typedef {object} Focus What the stage points out.
 * @property {number} node
 * @property {number[]} route The moves that led to the node.
 * @property {number[]} [ahead] The moves that are to follow.
 * @property {number} [step] How far a trace has grown.
 * @property {number[]} [waiting] The nodes in OPEN.
 * @property {boolean} [secret] Whether to keep quiet about which moves are good.
 */

/** @typedef {"stay" | "follow" | "seek"} Camera How hard the view tries to show the focus. */

export class Stage {
  #element = find("#stage", HTMLElement);
  #nearbyPane = find("#nearby", HTMLElement);
  #nearbySwitch = find("#show-nearby", HTMLInputElement);
  #whole = new Viewport(find("#whole", HTMLElement));
  #nearby = new Viewport(this.#nearbyPane);
  #pictures = [...this.#whole.content.querySelectorAll("svg")];
  #tagSwitches = [...find("#tags", HTMLElement).querySelectorAll("input")];
  /** @type {Scene[]} */
  #scenes = [];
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
      const first = data.scenes[this.#onShow].first;
      const node = target instanceof Element ? this.#scenes[this.#onShow].nodeAt(target, first) : undefined;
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

  /** @param {Focus} focus @param {Camera} camera */
  show(focus, camera) {
    this.#focus = focus;
    const index = sceneOf(this.#data, focus.node);
    const drawn = this.#data.scenes[index].drawn;
    const hiddenTags = new Set(this.#tagSwitches.filter((box) => !box.checked).map((box) => box.value));
    this.#element.dataset.hide = [...hiddenTags].join(" ");
    this.#element.classList.toggle("overview", !drawn);

    const fresh = index !== this.#onShow;
    if (fresh) this.#mount(index);
    this.#nearbyPane.hidden = drawn && !this.#nearbySwitch.checked;
    if (fresh) this.#whole.fit(false);
    const box = this.#scenes[index].show(focus);
    // The panel shows the state, so the picture need only be a map. A trace's tree must be read.
    if (box && camera !== "stay") this.#whole.reveal(box, focus.step === undefined ? MINUTE : 0.55, camera === "seek");
    if (!this.#nearbyPane.hidden) this.#nearby.showLegibly(neighbourhoods(this.#data, focus, hiddenTags, this.#choose));
  }

  /** @param {number} index */
  #mount(index) {
    this.#whole.content.replaceChildren(this.#pictures[index]);
    this.#scenes[index] ??= new Scene(this.#data, this.#pictures[index]);
    const roomForTwo = innerWidth > Math.max(1000, innerHeight);
    if (this.#onShow < 0 && !this.#data.stepNode) this.#nearbySwitch.checked = roomForTwo && this.#whole.wantsCompany();
    this.#onShow = index;
  }

  /** Pans or zooms the pane that has the keyboard. @param {string} key */
  key(key) {
    const active = document.activeElement;
    const inWhole = active?.closest("#whole") || (this.#data.scenes[this.#onShow].drawn && !active?.closest("#nearby"));
    return (inWhole ? this.#whole : this.#nearby).key(key);
  }
}
